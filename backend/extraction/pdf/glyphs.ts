import type { PdfPage } from './document.ts';
import { type Box, enclose, multiply, transformBox } from './geometry.ts';
import type { Misfit } from './glyph-check.ts';
import type { Placed } from './lay-out.ts';

/** One text object: characters that share a font, a colour and a direction. */
export interface TextRun {
  handle: number;
  /** With the objects that draw the same text again. */
  handles: number[];
  box: Box;
  angle: number;
  /** The unit vector along the baseline. */
  alongX: number;
  alongY: number;
  /** The em's height and width on the page, in points. */
  size: number;
  width: number;
  glyphs: Glyph[];
}

/** Its box is that of the ink. */
export interface Glyph extends Placed {
  run: TextRun;
  spaceAfter: boolean;
  /** The technique that keeps it from the reader. */
  hiddenBy: string | undefined;
  misfit: Misfit | null;
  /** A line runs through it. */
  crossed: boolean;
}

/** PDFium's stand-in for a hyphen that ends a line. */
const LINE_END_HYPHEN = 2;
export const UNKNOWN_CHARACTER = '\ufffd';
export const ALPHANUMERIC = /[\p{L}\p{N}]/u;
const BLANK = /\s/;
/** In ems. */
const CAPITAL_HEIGHT = 0.7;
const MIN_SPACE_WITH_INK = 0.2;

/** The page's text objects with their glyphs, in PDFium's order. */
export function readTextRuns(page: PdfPage): TextRun[] {
  const { call } = page.pdfium;
  const textPage = call.FPDFText_LoadPage(page.handle);
  const runs = new Map<number, TextRun>();
  let previous: Glyph | undefined;
  for (let index = 0, count = call.FPDFText_CountChars(textPage); index < count; index++) {
    const text = toCharacter(call.FPDFText_GetUnicode(textPage, index));
    const blank = BLANK.test(text);
    if (blank && call.FPDFText_IsGenerated(textPage, index)) continue;
    const handle = call.FPDFText_GetTextObject(textPage, index);
    if (!handle) continue;
    const run = runs.get(handle) ?? startRun(page, textPage, index, handle);
    runs.set(handle, run);
    const glyph = readGlyph(page, textPage, index, run, text);
    if (blank && inkHeight(glyph) < MIN_SPACE_WITH_INK * run.size) {
      if (previous) previous.spaceAfter = true;
    } else if (previous?.run === run && sharesInk(previous, glyph)) {
      previous.text += text;
    } else {
      if (blank) glyph.text = UNKNOWN_CHARACTER;
      run.glyphs.push(glyph);
      previous = glyph;
    }
  }
  call.FPDFText_ClosePage(textPage);
  for (const run of runs.values()) run.box = enclose(run.glyphs);
  return [...runs.values()].filter((run) => run.glyphs.length > 0).map(correctSize);
}

function toCharacter(code: number): string {
  if (code === LINE_END_HYPHEN || code === 0xad) return '-';
  const printable = (code >= 0x20 && code <= 0x10ffff) || code === 9 || code === 10 || code === 13;
  return printable ? String.fromCodePoint(code) : UNKNOWN_CHARACTER;
}

function startRun({ pdfium, toShown, box }: PdfPage, textPage: number, index: number, handle: number): TextRun {
  pdfium.call.FPDFText_GetMatrix(textPage, index, pdfium.scratch);
  const fontSize = pdfium.call.FPDFText_GetFontSize(textPage, index);
  const em = multiply([pdfium.float(0), pdfium.float(1), pdfium.float(2), pdfium.float(3), 0, 0], toShown);
  const [a, b, c, d] = [em[0] * fontSize, em[1] * fontSize, em[2] * fontSize, em[3] * fontSize];
  const width = Math.hypot(a, b);
  const [alongX, alongY] = width > 0 ? [a / width, b / width] : [1, 0];
  const height = c * alongY - d * alongX;
  const angle = (Math.round((Math.atan2(alongY, alongX) * 180) / Math.PI) + 360) % 360;
  return { handle, handles: [handle], box, angle, alongX, alongY, size: Math.abs(height), width, glyphs: [] };
}

function readGlyph({ pdfium, toShown }: PdfPage, textPage: number, index: number, run: TextRun, text: string): Glyph {
  const { call, scratch } = pdfium;
  call.FPDFText_GetCharBox(textPage, index, scratch, scratch + 8, scratch + 16, scratch + 24);
  call.FPDFText_GetCharOrigin(textPage, index, scratch + 32, scratch + 40);
  call.FPDFText_GetLooseCharBox(textPage, index, scratch + 48);
  const ink = transformBox(toShown, pdfium.double(0), pdfium.double(2), pdfium.double(1), pdfium.double(3));
  const cell = transformBox(toShown, pdfium.float(12), pdfium.float(13), pdfium.float(14), pdfium.float(15));
  const x = toShown[0] * pdfium.double(4) + toShown[2] * pdfium.double(5) + toShown[4];
  const y = toShown[1] * pdfium.double(4) + toShown[3] * pdfium.double(5) + toShown[5];
  const { alongX, alongY } = run;
  const start = x * alongX + y * alongY;
  const far = (alongX > 0 ? cell.right : cell.left) * alongX + (alongY > 0 ? cell.bottom : cell.top) * alongY;
  // The corners of a tilted glyph's box overshoot, but its middle is true.
  const end =
    run.angle % 90 === 0 ? far : (cell.left + cell.right) * alongX + (cell.top + cell.bottom) * alongY - start;
  return {
    text,
    left: ink.left,
    top: ink.top,
    right: ink.right,
    bottom: ink.bottom,
    angle: run.angle,
    start,
    end,
    baseline: y * alongX - x * alongY,
    size: run.size,
    run,
    spaceAfter: false,
    hiddenBy: undefined,
    misfit: null,
    crossed: false,
  };
}

/** A ligature arrives as several characters with one box. */
function sharesInk(one: Box, other: Box): boolean {
  return one.left === other.left && one.right === other.right && one.top === other.top && one.bottom === other.bottom;
}

export function inkHeight(glyph: Glyph): number {
  return Math.abs(glyph.run.alongX) > 0.5 ? glyph.bottom - glyph.top : glyph.right - glyph.left;
}

/** A font may draw its glyphs at any scale, and Type 3 fonts often do. Then the ink tells the size. */
function correctSize(run: TextRun): TextRun {
  let tallest = 0;
  for (const glyph of run.glyphs) {
    if (inkHeight(glyph) > tallest && ALPHANUMERIC.test(glyph.text)) tallest = inkHeight(glyph);
  }
  if (tallest === 0 || (tallest > 0.35 * run.size && tallest < 1.6 * run.size)) return run;
  const size = tallest / CAPITAL_HEIGHT;
  run.width *= run.size > 0 ? size / run.size : 0;
  run.size = size;
  for (const glyph of run.glyphs) glyph.size = size;
  return run;
}
