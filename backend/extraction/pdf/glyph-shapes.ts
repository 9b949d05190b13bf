import { openPage, withDocument } from './document.ts';
import type { Box } from './geometry.ts';
import { backgroundRow, type Comparison } from './ink.ts';
import type { Pdfium } from './pdfium.ts';
import { pixelBox, render } from './raster.ts';

/** A glyph's ink on a small grid, freed of position, size, slant and weight, as a unit vector. */
export type Shape = Float32Array;
/** The shapes of each Latin letter and digit in the standard fonts. */
export type Specimens = ReadonlyMap<string, Shape[]>;

const GRID = 7;
/** The grid spans this many standard deviations of the ink to each side. */
const SPAN = 1.9;
/** Keeps a plain stem from being widened into a block. */
const MIN_ASPECT = 0.3;
export const DIGITS = '0123456789';
const CHARACTERS = `${DIGITS}ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz`;
const FONTS = ['Helvetica', 'Helvetica-Bold', 'Times-Roman', 'Times-Bold', 'Times-Italic', 'Courier'];
const SPECIMEN_SIZE = 20;
const CELL = 30;

/** Three numbers for each inked pixel: along the line, down, and weight. */
let points = new Float32Array(3 * 1024);

function collectPoints({ shown, background }: Comparison, box: Box, quarterTurns: number): number {
  const { left, top, right, bottom } = pixelBox(shown, box);
  const needed = 3 * (right - left) * (bottom - top);
  if (points.length < needed) points = new Float32Array(needed);
  const cosine = [1, 0, -1, 0][quarterTurns] ?? 1;
  const sine = [0, 1, 0, -1][quarterTurns] ?? 0;
  let length = 0;
  for (let y = top; y < bottom; y++) {
    const rowUnder = background ? backgroundRow(shown, background, y) : 0;
    for (let x = left; x < right; x++) {
      const paper = background ? (background.pixels[rowUnder + x] as number) : 255;
      const weight = Math.abs(paper - (shown.pixels[y * shown.width + x] as number));
      if (weight === 0) continue;
      points[length++] = (x - left) * cosine + (y - top) * sine;
      points[length++] = (y - top) * cosine - (x - left) * sine;
      points[length++] = weight;
    }
  }
  return length;
}

function measureMoments(length: number): Record<'meanX' | 'meanY' | 'spreadX' | 'spreadY' | 'slant', number> {
  let [mass, sumX, sumY, sumXX, sumYY, sumXY] = [0, 0, 0, 0, 0, 0];
  for (let index = 0; index < length; index += 3) {
    const x = points[index] as number;
    const y = points[index + 1] as number;
    const weight = points[index + 2] as number;
    mass += weight;
    sumX += weight * x;
    sumY += weight * y;
    sumXX += weight * x * x;
    sumYY += weight * y * y;
    sumXY += weight * x * y;
  }
  const meanX = sumX / mass;
  const meanY = sumY / mass;
  const varianceY = sumYY / mass - meanY * meanY + 1 / 12;
  const slant = (sumXY / mass - meanX * meanY) / varianceY;
  const varianceX = sumXX / mass - meanX * meanX + 1 / 12 - slant * slant * varianceY;
  const spreadY = Math.sqrt(varianceY);
  return { meanX, meanY, spreadX: Math.max(Math.sqrt(varianceX), MIN_ASPECT * spreadY), spreadY, slant };
}

const latestShape = new Float32Array(GRID * GRID);

/** Valid until the next call. */
export function shapeOf(comparison: Comparison, box: Box, quarterTurns: number): Shape {
  const length = collectPoints(comparison, box, quarterTurns);
  const { meanX, meanY, spreadX, spreadY, slant } = measureMoments(length);
  const shape = latestShape.fill(0);
  const middle = (GRID - 1) / 2;
  const scaleX = middle / (SPAN * spreadX);
  const scaleY = middle / (SPAN * spreadY);
  for (let index = 0; index < length; index += 3) {
    const down = (points[index + 1] as number) - meanY;
    const along = (points[index] as number) - meanX - slant * down;
    const x = onGrid(middle + along * scaleX);
    const y = onGrid(middle + down * scaleY);
    const cell = (y | 0) * GRID + (x | 0);
    const lower = (points[index + 2] as number) * (y - (y | 0));
    const upper = (points[index + 2] as number) - lower;
    const rightShare = x - (x | 0);
    (shape[cell] as number) += upper * (1 - rightShare);
    (shape[cell + 1] as number) += upper * rightShare;
    (shape[cell + GRID] as number) += lower * (1 - rightShare);
    (shape[cell + GRID + 1] as number) += lower * rightShare;
  }
  return standardise(shape);
}

function onGrid(position: number): number {
  return Math.max(0, Math.min(position, GRID - 1.001));
}

function standardise(shape: Shape): Shape {
  let sum = 0;
  for (let index = 0; index < shape.length; index++) sum += shape[index] as number;
  for (let index = 0; index < shape.length; index++) (shape[index] as number) -= sum / shape.length;
  const norm = Math.sqrt(correlate(shape, shape)) || 1;
  for (let index = 0; index < shape.length; index++) (shape[index] as number) /= norm;
  return shape;
}

function correlate(one: Shape, other: Shape): number {
  let sum = 0;
  for (let index = 0; index < GRID * GRID; index++) sum += (one[index] as number) * (other[index] as number);
  return sum;
}

/** Up to 1, for the closest specimen of any of the characters. The search ends at one that is close `enough`. */
export function likeness(specimens: Specimens, shape: Shape, characters: string, enough = 1): number {
  let best = -1;
  for (const character of characters) {
    for (const specimen of specimens.get(character) ?? []) {
      best = Math.max(best, correlate(shape, specimen));
      if (best >= enough) return best;
    }
  }
  return best;
}

/** A row for each font. PDFium rebuilds the cross-reference table that is left out here. */
function specimenSheet(): Buffer {
  const fonts = FONTS.map((name) => `/${name}<</Type/Font/Subtype/Type1/BaseFont/${name}>>`).join('');
  const content = FONTS.map((name, row) => {
    const characters = [...CHARACTERS].map((character) => `(${character})Tj ${CELL} 0 Td`).join('');
    return `BT/${name} ${SPECIMEN_SIZE} Tf 5 ${(FONTS.length - row - 1) * CELL + 8} Td${characters} ET`;
  }).join('\n');
  const size = `${CHARACTERS.length * CELL} ${FONTS.length * CELL}`;
  return Buffer.from(`%PDF-1.4
1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj
2 0 obj<</Type/Pages/Count 1/Kids[3 0 R]>>endobj
3 0 obj<</Type/Page/Parent 2 0 R/MediaBox[0 0 ${size}]/Resources<</Font<<${fonts}>>>>/Contents 4 0 R>>endobj
4 0 obj<</Length ${content.length}>>stream\n${content}\nendstream endobj
trailer<</Root 1 0 R>>`);
}

let specimens: Specimens | undefined;

export async function loadSpecimens(pdfium: Pdfium): Promise<Specimens> {
  specimens ??= await withDocument(pdfium, specimenSheet(), async (document) => {
    const page = openPage(document, 0);
    const shown = render(page, page.box, 1);
    pdfium.call.FPDF_ClosePage(page.handle);
    const shapeAt = (column: number, row: number): Shape =>
      shapeOf(
        { shown },
        { left: column * CELL, top: row * CELL, right: (column + 1) * CELL, bottom: (row + 1) * CELL },
        0,
      ).slice();
    return new Map(
      [...CHARACTERS].map((character, column) => [character, FONTS.map((_, row) => shapeAt(column, row))]),
    );
  });
  return specimens;
}
