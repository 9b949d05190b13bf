import { enclose, median } from './geometry.ts';
import type { Glyph, TextRun } from './glyphs.ts';
import { COLUMN_GAP, groupIntoLines, type Word } from './lay-out.ts';

export interface GlyphWord extends Word {
  glyphs: Glyph[];
}

/** In ems: wider than kerning, narrower than the thinnest space. */
const WORD_GAP = 0.14;
/** In ems: a space character that moves the pen less than this leaves no gap to be seen. */
const MIN_SPACE = 0.04;
/** Fewer glyphs in a row do not show whether their gaps are letter spacing. */
const MIN_SPACED_GLYPHS = 4;
const MIN_STRUCK_GLYPHS = 3;
const STRUCK = ['struck'] as const;
const LETTER = /\p{L}/u;
const SINGLE_LETTER = /^\p{L}$/u;
const LIGATURES = /[\ufb00-\ufb06]/g;
const RIGHT_TO_LEFT = /[\u05d0-\u05f2\u0620-\u064a\u066e-\u06d3\ufb1d-\ufdfc\ufe70-\ufefc]/;

/** Lines of words in reading order, whatever order the glyphs were drawn in. */
export function formWords(glyphs: readonly Glyph[]): GlyphWord[][] {
  const spacings = new Map<TextRun, number>();
  return groupIntoLines(glyphs).map((line) => {
    const cells = splitWhere(withoutDoubles(line), (previous, glyph) => gap(previous, glyph) > COLUMN_GAP);
    return cells.flatMap((cell) => inLogicalOrder(joinSpacedLetters(splitCell(cell, spacings)).map(toWord)));
  });
}

function splitWhere<T>(items: readonly T[], isBreak: (previous: T, item: T) => boolean): T[][] {
  const groups: T[][] = [];
  let previous: T | undefined;
  for (const item of items) {
    if (previous === undefined || isBreak(previous, item)) groups.push([item]);
    else groups.at(-1)?.push(item);
    previous = item;
  }
  return groups;
}

function gap(previous: Glyph, glyph: Glyph): number {
  return (glyph.start - previous.end) / Math.max(previous.run.width, glyph.run.width);
}

/** Bold type and shadows are often made by drawing a glyph twice. */
export function isDouble(one: Glyph, other: Glyph): boolean {
  return one.text === other.text && Math.abs(one.start - other.start) < 0.4 * (one.end - one.start);
}

function withoutDoubles(line: Glyph[]): Glyph[] {
  return line.filter((glyph, index) => {
    const previous = line[index - 1];
    return !previous || !isDouble(previous, glyph);
  });
}

function letterSpacing(glyphs: readonly Glyph[]): number {
  const gaps: number[] = [];
  let previous: Glyph | undefined;
  for (const glyph of glyphs) {
    if (previous && !previous.spaceAfter) gaps.push(gap(previous, glyph));
    previous = glyph;
  }
  const spaced = gaps.filter((width) => width > MIN_SPACE).length;
  return spaced >= MIN_SPACED_GLYPHS - 1 && spaced > 0.7 * gaps.length ? median(gaps) : 0;
}

function splitCell(cell: Glyph[], spacings: Map<TextRun, number>): Glyph[][] {
  // Digits placed one by one may be a row of numbers, so only text with letters counts as spaced out.
  const ofCell = cell.some((glyph) => LETTER.test(glyph.text)) ? letterSpacing(cell) : 0;
  return splitWhere(cell, (previous, glyph) => {
    const width = gap(previous, glyph);
    if (width < MIN_SPACE) return false;
    if (previous.spaceAfter) return true;
    if (previous.run !== glyph.run) return width > ofCell + WORD_GAP;
    const ofRun = spacings.get(glyph.run) ?? letterSpacing(glyph.run.glyphs);
    spacings.set(glyph.run, ofRun);
    return width > Math.max(ofRun, ofCell) + WORD_GAP;
  });
}

/** Headings typed as "R E C H N U N G". */
function joinSpacedLetters(words: Glyph[][]): Glyph[][] {
  if (words.length < MIN_SPACED_GLYPHS) return words;
  const isLetter = (word: Glyph[]): boolean => word.length === 1 && SINGLE_LETTER.test(word[0]?.text ?? '');
  return splitWhere(words, (previous, word) => !isLetter(previous) || !isLetter(word)).flatMap((row) => {
    if (row.length < MIN_SPACED_GLYPHS) return row;
    const letters = row.flat();
    const usual = median(letters.slice(1).map((glyph, index) => gap(letters[index] ?? glyph, glyph)));
    return splitWhere(letters, (previous, glyph) => gap(previous, glyph) > usual + WORD_GAP);
  });
}

function toWord(glyphs: Glyph[]): GlyphWord {
  const { angle, start, baseline, size } = glyphs[0] as Glyph;
  const { left, top, right, bottom } = enclose(glyphs);
  let text = '';
  for (const glyph of glyphs) text += glyph.text;
  if (RIGHT_TO_LEFT.test(text)) text = glyphs.reduceRight((reversed, glyph) => reversed + glyph.text, '');
  text = text.replace(LIGATURES, (ligature) => ligature.normalize('NFKC'));
  const end = glyphs.at(-1)?.end ?? start;
  const marks = isStruck(glyphs) ? STRUCK : undefined;
  return { text, left, top, right, bottom, angle, start, end, baseline, size, marks, glyphs };
}

/** A table's rule or a signature may cross a glyph by chance. */
function isStruck(glyphs: readonly Glyph[]): boolean {
  let crossed = 0;
  for (const glyph of glyphs) if (glyph.crossed) crossed++;
  return crossed >= Math.min(MIN_STRUCK_GLYPHS, glyphs.length / 2);
}

function inLogicalOrder(words: GlyphWord[]): GlyphWord[] {
  const isRightToLeft = (word: GlyphWord): boolean => RIGHT_TO_LEFT.test(word.text);
  if (!words.some(isRightToLeft)) return words;
  const groups = splitWhere(words, (previous, word) => !isRightToLeft(previous) || !isRightToLeft(word));
  return groups.flatMap((group) => group.reverse());
}
