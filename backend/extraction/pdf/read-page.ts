import { WORD_BOX_LENGTH } from '../../../shared/word-box.ts';
import { findIbans } from '../../values/iban.ts';
import type { HiddenText, VisibleText } from '../reader.ts';
import type { PdfPage } from './document.ts';
import type { GlyphCheck } from './glyph-check.ts';
import { type Glyph, readTextRuns, type TextRun, UNKNOWN_CHARACTER } from './glyphs.ts';
import { isCrossed } from './ink.ts';
import { groupIntoLines, layOut, type Word } from './lay-out.ts';
import { detachActualTexts, listObjects, underlayPaper } from './page-objects.ts';
import { findPictures, type PageOcr, rereadWords } from './page-ocr.ts';
import { judgeVisibility } from './visibility.ts';
import { shareFoundIn, wordsOf } from './vocabulary.ts';
import { formWords, type GlyphWord } from './words.ts';

export interface PageReading {
  visible: VisibleText;
  hidden: HiddenText[];
}

export interface PageOptions {
  index: number;
  glyphCheck: GlyphCheck;
  ocr: PageOcr;
  /** Whether a wide picture may be a letterhead that holds the sender's account. */
  readLetterhead: (text: string) => boolean;
}

/** Hidden words, with the technique that hides them. */
type Unseen = [technique: string, lines: Word[][]];

const LIGATURE_TEXT = /^\p{L}{1,3}$/u;
/** A scanner's OCR and ours agree on more than this share of a line's words. */
const MIN_LAYER_AGREEMENT = 0.3;
const MIN_LAYER_WORDS = 5;

export async function readPage(page: PdfPage, options: PageOptions): Promise<PageReading> {
  const { index, glyphCheck, ocr } = options;
  const objects = listObjects(page);
  underlayPaper(page);
  const actualTexts = detachActualTexts(page.pdfium, objects);
  const runs = readTextRuns(page);
  nameLigatures(runs, actualTexts);
  judgeVisibility(page, runs, objects, (glyph, ink, comparison) => {
    glyphCheck.inspect(glyph, ink, comparison);
    glyph.crossed = glyph.angle % 180 === 0 && isCrossed(comparison, glyph, ink);
  });
  const glyphs = runs.flatMap((run) => run.glyphs);
  const written = formWords(glyphs.filter((glyph) => !glyph.hiddenBy));
  const unseen = groupByTechnique(glyphs);
  let laidOut = layOut(written, page.box);

  const suspects = written.flat().filter((word) => glyphCheck.isSuspect(page, word));
  const pictures = findPictures(page, objects, glyphs, () => options.readLetterhead(laidOut.text));
  if (suspects.length > 0 || pictures) {
    const reread = await rereadWords(page, suspects, ocr);
    const scanned = pictures
      ? await ocr(
          page,
          pictures.region,
          runs.flatMap((run) => run.handles),
        )
      : undefined;
    const refuted = new Set<Word>(reread.refuted);
    const kept = written.flat().filter((word: GlyphWord) => !refuted.has(word));
    laidOut = layOut(groupIntoLines([...kept, ...reread.drawn, ...(scanned?.words ?? [])]), page.box);
    unseen.push(
      ['glyph_mismatch', groupIntoLines(reread.refuted)],
      ['faint_text', groupIntoLines(scanned?.faint ?? [])],
    );
  }

  const isScan = pictures?.isScan === true;
  const hidden = unseen.flatMap(([technique, lines]) => {
    const isLayer = isScan && technique !== 'faint_text' && technique !== 'glyph_mismatch';
    return withhold(technique, isLayer ? strayFromLayer(lines, laidOut.text) : lines, laidOut, index);
  });
  const shareOnPage = shareFoundIn(laidOut.text);
  for (const text of new Set(actualTexts.values())) {
    if (!LIGATURE_TEXT.test(text) && shareOnPage(text) < 1)
      hidden.push({ text, technique: 'actual_text', visibility: 'hidden' });
  }
  const { text, layout, marks } = laidOut;
  return {
    visible: { text, layout, page: index + 1, ...(marks.length > 0 && { marks }), ...(isScan && { recognised: true }) },
    hidden,
  };
}

/** Browsers name a ligature by a replacement text only. It is then checked like any other glyph's character. */
function nameLigatures(runs: readonly TextRun[], actualTexts: ReadonlyMap<number, string>): void {
  for (const { handle, glyphs } of runs) {
    const text = actualTexts.get(handle);
    const [glyph] = glyphs;
    if (text && glyphs.length === 1 && glyph?.text === UNKNOWN_CHARACTER && LIGATURE_TEXT.test(text)) glyph.text = text;
  }
}

function groupByTechnique(glyphs: readonly Glyph[]): Unseen[] {
  const hidden = glyphs.filter((glyph) => glyph.hiddenBy);
  const techniques = new Set(hidden.map((glyph) => glyph.hiddenBy ?? ''));
  return [...techniques].map((technique) => [
    technique,
    formWords(hidden.filter((glyph) => glyph.hiddenBy === technique)),
  ]);
}

function textOf(line: readonly Word[]): string {
  return line.map((word) => word.text).join(' ');
}

/** A scan's invisible OCR layer is ordinary. Only lines that say something other than the pixels are reported. */
function strayFromLayer(lines: Word[][], recognised: string): Word[][] {
  const shareRecognised = shareFoundIn(recognised);
  const accountsIn = (text: string): string[] => findIbans(text).flatMap(({ valid, value }) => (valid ? [value] : []));
  const accounts = accountsIn(recognised);
  return lines.filter((line) => {
    const text = textOf(line);
    if (accounts.length > 0 && accountsIn(text).some((account) => !accounts.includes(account))) return true;
    return wordsOf(text).length >= MIN_LAYER_WORDS && shareRecognised(text) < MIN_LAYER_AGREEMENT;
  });
}

/** Lines that follow one another make one passage, anchored at the visible word before it. */
function withhold(technique: string, lines: Word[][], visible: ReturnType<typeof layOut>, index: number): HiddenText[] {
  const passages: HiddenText[] = [];
  let previous: Word | undefined;
  for (const line of lines) {
    const [first] = line;
    const passage = passages.at(-1);
    if (!first) continue;
    if (passage && previous && Math.abs(first.baseline - previous.baseline) < 2 * Math.max(first.size, 6)) {
      passage.text += `\n${textOf(line)}`;
    } else {
      const visibility = technique === 'overprinted' ? 'uncertain' : 'hidden';
      passages.push({
        text: textOf(line),
        technique,
        visibility,
        anchor: { index, offset: offsetBefore(visible, first) },
      });
    }
    previous = first;
  }
  return passages;
}

function offsetBefore({ layout: { wordBoxes } }: ReturnType<typeof layOut>, word: Word): number {
  const middle = (word.top + word.bottom) / 2;
  let offset = 0;
  for (let at = 0; at < wordBoxes.length; at += WORD_BOX_LENGTH) {
    const [, end = 0, left = 0, top = 0] = wordBoxes.slice(at, at + 4);
    const bottom = wordBoxes[at + 5] ?? 0;
    if (top > middle + word.size || (bottom >= middle && left > word.left)) break;
    if (top <= word.bottom) offset = end;
  }
  return offset;
}
