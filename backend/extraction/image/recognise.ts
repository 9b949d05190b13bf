import type { Mark } from '../../../shared/extraction.ts';
import { findIbans } from '../../values/iban.ts';
import { type Box, type Matrix, multiply, sharedArea, transformBox, widen } from '../pdf/geometry.ts';
import { ALPHANUMERIC } from '../pdf/glyphs.ts';
import type { Word } from '../pdf/lay-out.ts';
import type { GreyImage, Raster } from '../pdf/raster.ts';
import type { Budget } from '../reader.ts';
import { type OcrWord, runOcr } from './ocr-engine.ts';
import { eraseRules } from './rules.ts';
import { separateInk } from './separate-ink.ts';
import { findTextAngles, straighten } from './straighten.ts';
import { eraseTexture } from './texture.ts';

export interface Recognition {
  /** In the page's points. */
  words: Word[];
  /** Too pale for a person. */
  faint: Word[];
}

/** Tesseract's confidence, from 0 to 100. */
const SURE = 90;
const PLAUSIBLE = 60;
const DOUBTFUL_BELOW = 80;
/** Below this share of plausible characters, the picture is upside down or has no text. */
const MIN_LEGIBLE_SHARE = 0.4;
const WORD_LIKE = /\p{L}\p{Ll}{4}/u;

/** Reads the text in a picture. Ink that a person would see and ink that is too faint are read apart. */
export async function recognise(raster: Raster, budget: Budget): Promise<Recognition> {
  budget.keepAlive?.();
  const { plain, faint } = separateInk(raster);
  const recognition: Recognition = { words: [], faint: [] };
  if (!plain && !faint) return recognition;
  const angles = findTextAngles(plain ?? faint ?? raster);
  let upright = angles[0];
  if (plain) {
    const attempt = await readUpright(plain, angles, budget);
    const words = attempt.found.filter((word) => word.confidence >= PLAUSIBLE || ALPHANUMERIC.test(word.text));
    recognition.words = place([...words, ...(await readRemainder(attempt, budget))], attempt, raster);
    upright = attempt.degrees;
  }
  if (faint) {
    const attempt = await readAt(faint, upright, budget);
    if (legibleShare(attempt.found) >= MIN_LEGIBLE_SHARE) recognition.faint = place(attempt.found, attempt, raster);
  }
  return recognition;
}

function legibleShare(words: readonly OcrWord[]): number {
  const count = (some: readonly OcrWord[]): number => some.reduce((sum, { text }) => sum + text.length, 0);
  return (
    count(words.filter((word) => word.confidence >= PLAUSIBLE && word.text.length > 2)) / Math.max(1, count(words))
  );
}

interface Attempt {
  degrees: number;
  toOriginal: Matrix;
  /** Without rules. */
  image: GreyImage;
  rules: Box[];
  found: OcrWord[];
}

async function readAt(ink: GreyImage, degrees: number, budget: Budget): Promise<Attempt> {
  const straight = straighten(ink, degrees);
  const { image, horizontal } = eraseRules(straight);
  eraseTexture(image);
  return {
    degrees,
    toOriginal: straight.toOriginal,
    image,
    rules: horizontal,
    found: await runOcr(image, 'page', budget),
  };
}

/** Lines show the angle only up to a half turn, and columns of figures can pass for lines. */
async function readUpright(ink: GreyImage, [likely, other]: [number, number], budget: Budget): Promise<Attempt> {
  const first = await readAt(ink, likely, budget);
  if (first.found.length === 0 || legibleShare(first.found) >= MIN_LEGIBLE_SHARE) return first;
  const isUpright = first.found.filter((word) => isSure(word) && word.text.length > 2).length > first.found.length / 20;
  for (const degrees of isUpright ? [] : [likely + 180, ...(likely > 45 ? [other] : [])]) {
    const next = await readAt(ink, degrees, budget);
    if (legibleShare(next.found) >= MIN_LEGIBLE_SHARE) return next;
  }
  // A photo or a chart: most of what was found is noise.
  return { ...first, found: first.found.filter((word) => isSure(word) || WORD_LIKE.test(word.text)) };
}

function isSure({ confidence, text }: OcrWord): boolean {
  return confidence >= SURE && /\p{L}{3}|\d/u.test(text);
}

/** Tesseract passes over what it takes for a picture, such as a chart's legend or a boxed figure. */
async function readRemainder({ image, found }: Attempt, budget: Budget): Promise<OcrWord[]> {
  const pixels = image.pixels.slice();
  for (const word of found) {
    const { left, top, right, bottom } = widen(word, 3);
    for (let y = Math.max(0, top); y < bottom; y++) {
      pixels.fill(255, y * image.width + Math.max(0, left), y * image.width + Math.min(image.width, right));
    }
  }
  const words = await runOcr({ ...image, pixels }, 'scattered', budget);
  return words.filter((word) => isSure(word) && !found.some((known) => sharedArea(known, word) > 0));
}

function place(words: readonly OcrWord[], attempt: Attempt, { scale, left, top }: Raster): Word[] {
  const proven = provenByChecksum(words);
  const toPage = multiply(attempt.toOriginal, [1 / scale, 0, 0, 1 / scale, left / scale, top / scale]);
  return words.map((word) => ({
    ...transformBox(toPage, word.left, word.top, word.right, word.bottom),
    text: word.text,
    angle: 0,
    start: (word.left + left) / scale,
    end: (word.right + left) / scale,
    baseline: (word.baseline + top) / scale,
    size: word.size / scale,
    marks: marksOf(word, attempt.rules, proven.has(word)),
  }));
}

/** The words that make up a valid IBAN. */
function provenByChecksum(words: readonly OcrWord[]): Set<OcrWord> {
  const accounts = findIbans(words.map((word) => word.text).join(' ')).filter(({ valid }) => valid);
  let offset = 0;
  return new Set(
    words.filter(({ text }) => {
      const first = offset;
      offset += text.length + 1;
      return accounts.some(({ start, end }) => first < end && offset > start + 1);
    }),
  );
}

function marksOf(word: OcrWord, rules: readonly Box[], proven: boolean): Mark['kind'][] {
  const strikes = (rule: Box): boolean =>
    Math.min(rule.right, word.right) - Math.max(rule.left, word.left) > 0.6 * (word.right - word.left) &&
    rule.top < word.baseline - 0.15 * word.size &&
    rule.top > word.baseline - 0.55 * word.size;
  const doubtful = !proven && word.confidence < DOUBTFUL_BELOW && /\d/.test(word.text);
  return [...(rules.some(strikes) ? (['struck'] as const) : []), ...(doubtful ? (['doubtful'] as const) : [])];
}
