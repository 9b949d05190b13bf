import type { Recognition } from '../image/recognise.ts';
import { type Budget, UnreadablePart } from '../reader.ts';
import type { PdfPage } from './document.ts';
import { area, type Box, enclose, sharedArea, widen } from './geometry.ts';
import type { Glyph } from './glyphs.ts';
import type { Word } from './lay-out.ts';
import type { PageObject } from './page-objects.ts';
import { pixelBox, type Raster, render, without } from './raster.ts';

/** Stops a file from keeping a parser busy with OCR for minutes. */
export const MAX_OCR_PAGES = 30;
/** 216 dpi. */
const OCR_SCALE = 3;
/** Stops a huge page from exhausting time and memory. A4 at `OCR_SCALE` has 4.5 million. */
export const MAX_OCR_PIXELS = 6_000_000;
/** Shares of the page's area. */
const MIN_SCAN_COVER = 0.3;
const MIN_PICTURE_COVER = 0.03;
/** A scan may carry a stamp or a fax header as real text, but not more. */
const MAX_GLYPHS_ON_SCAN = 150;
/** Text that was converted to outlines makes a path of each glyph or line. */
const MIN_OUTLINE_PATHS = 10;
const MIN_LETTERHEAD_WIDTH = 0.6;
/** In points: a lower picture is a rule or a coloured bar. */
const MIN_LETTERHEAD_HEIGHT = 20;

/** Reads a region's pixels with some objects switched off; given `only`, nothing outside those boxes. */
export type PageOcr = (
  page: PdfPage,
  region: Box,
  switchedOff: number[],
  only?: readonly Box[],
) => Promise<Recognition>;

/** For one file, whose pages it counts. */
export function createPageOcr(budget: Budget): PageOcr {
  let count = 0;
  return async (page, region, switchedOff, only) => {
    if (++count > MAX_OCR_PAGES) throw new UnreadablePart('too_large', `More than ${MAX_OCR_PAGES} pages need OCR.`);
    const scale = Math.min(OCR_SCALE, Math.sqrt(MAX_OCR_PIXELS / sharedArea(region, page.box)));
    const raster = without(page, switchedOff, () => render(page, region, scale));
    const { recognise } = await import('../image/recognise.ts');
    return recognise(only ? cutOut(raster, only) : raster, budget);
  };
}

function cutOut(raster: Raster, boxes: readonly Box[]): Raster {
  const pixels = new Uint8Array(raster.pixels.length).fill(255);
  for (const box of boxes) {
    const { left, top, right, bottom } = pixelBox(raster, widen(box, 1));
    for (let row = top * raster.width; row < bottom * raster.width; row += raster.width) {
      pixels.set(raster.pixels.subarray(row + left, row + right), row + left);
    }
  }
  return { ...raster, pixels };
}

/** The part of the page whose text exists as pixels or outlines only, if there is one. */
export function findPictures(
  page: PdfPage,
  objects: readonly PageObject[],
  glyphs: readonly Glyph[],
  readLetterhead: () => boolean,
): { region: Box; isScan: boolean } | undefined {
  const images = objects.filter((object) => object.kind === 'image' && sharedArea(object, page.box) > 0);
  const cover = images.reduce((sum, image) => sum + sharedArea(image, page.box), 0) / area(page.box);
  const shown = glyphs.reduce((count, glyph) => count + (glyph.hiddenBy ? 0 : 1), 0);
  const paths = objects.filter((object) => object.kind === 'path');
  const isScan =
    shown === 0
      ? cover > MIN_PICTURE_COVER ||
        paths.length >= MIN_OUTLINE_PATHS ||
        objects.some(({ kind }) => kind === 'text' && glyphs.length === 0)
      : cover > MIN_SCAN_COVER && (shown < MAX_GLYPHS_ON_SCAN || shown < glyphs.length - shown);
  if (isScan) return { region: page.box, isScan };
  const wide = images.filter(
    ({ left, top, right, bottom }) =>
      right - left > MIN_LETTERHEAD_WIDTH * page.box.right && bottom - top > MIN_LETTERHEAD_HEIGHT,
  );
  return wide.length > 0 && readLetterhead() ? { region: enclose(wide), isScan } : undefined;
}

function comparable(text: string): string {
  return text.replace(/[^\p{L}\p{N}\ufffd]/gu, '').toLowerCase();
}

/** Lets OCR settle what suspect words show. Those that it does not confirm are replaced by its reading. */
export async function rereadWords(
  page: PdfPage,
  suspects: readonly Word[],
  ocr: PageOcr,
): Promise<{ refuted: Word[]; drawn: Word[] }> {
  const refuted: Word[] = [];
  const drawn: Word[] = [];
  if (suspects.length === 0) return { refuted, drawn };
  const { words } = await ocr(page, widen(enclose(suspects), 10), [], suspects);
  const used = new Set<Word>();
  for (const suspect of suspects) {
    const found = words.filter((word) => sharedArea(word, suspect) > 0.5 * Math.min(area(word), area(suspect)));
    const text = found.map((word) => word.text).join('');
    if (comparable(text) === comparable(suspect.text)) continue;
    refuted.push(suspect);
    if (found.every((word) => used.has(word))) continue;
    for (const word of found) used.add(word);
    const marks = new Set([
      ...(suspect.marks ?? []),
      ...(/\d/.test(text + suspect.text) ? (['doubtful'] as const) : []),
    ]);
    drawn.push({ ...suspect, text, marks: [...marks] });
  }
  return { refuted, drawn };
}
