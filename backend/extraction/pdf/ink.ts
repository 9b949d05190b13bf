import type { Box } from './geometry.ts';
import { pixelBox, type Raster } from './raster.ts';

/** In grey levels. Below this, as with #e0e0e0 on white, a reader overlooks text. */
export const MIN_CONTRAST = 36;
/** Ink must stand out this many times more than the background varies by itself. */
const MIN_PROMINENCE = 2.5;
/** Smaller differences are the soft edges of neighbours. */
const TRACE = 12;
/** So that a file cannot be made in which two different glyphs have the same fingerprint. */
const SEED = Math.floor(Math.random() * 2 ** 31);

/** The same part of a page with and without some text. No background stands for white paper. */
export interface Comparison {
  shown: Raster;
  background?: Raster;
}

/** What a glyph adds to the page. */
export interface Ink {
  /** The largest change of a pixel. */
  peak: number;
  /** The grey of that pixel, and the background's usual grey and mean deviation from it. */
  tone: number;
  paper: number;
  unrest: number;
  /** The background's darkest grey. */
  darkest: number;
  /** The share of the box that the ink spans, in the direction in which it spans less. */
  reach: number;
  /** Equal for equal ink, wherever it lies. */
  fingerprint: number;
}

/** Index of the background pixel that lies under the shown pixel at the start of row `y`. */
export function backgroundRow(shown: Raster, background: Raster, y: number): number {
  return (y + shown.top - background.top) * background.width + shown.left - background.left;
}

export function measureInk({ shown, background }: Comparison, box: Box): Ink {
  const { left, top, right, bottom } = pixelBox(shown, box);
  const { pixels, width } = shown;
  const under = background?.pixels;
  let peak = 0;
  let tone = 255;
  let darkest = 255;
  let lightest = under ? 0 : 255;
  let firstX = right;
  let lastX = left - 1;
  let firstY = -1;
  let lastY = -2;
  let originX = 0;
  let fingerprint = SEED;
  for (let y = top; y < bottom; y++) {
    const row = y * width;
    const rowUnder = background ? backgroundRow(shown, background, y) : 0;
    for (let x = left; x < right; x++) {
      const grey = pixels[row + x] as number;
      let change = 255 - grey;
      if (under) {
        const paper = under[rowUnder + x] as number;
        if (paper < darkest) darkest = paper;
        if (paper > lightest) lightest = paper;
        change = Math.abs(paper - grey);
      }
      if (change < TRACE) continue;
      if (change > peak) {
        peak = change;
        tone = grey;
      }
      if (firstY < 0) {
        firstY = y;
        originX = x;
      }
      if (x < firstX) firstX = x;
      if (x > lastX) lastX = x;
      lastY = y;
      fingerprint = Math.imul(fingerprint ^ (change + ((x - originX) << 8) + ((y - firstY) << 20)), 0x9e3779b1);
      fingerprint ^= fingerprint >>> 15;
    }
  }
  // The box was rounded outwards by up to a pixel on each side.
  const reach = Math.min((lastX - firstX + 3) / (right - left), (lastY - firstY + 3) / (bottom - top));
  const ink = { peak, tone, paper: darkest, unrest: 0, darkest, reach, fingerprint };
  return background && lightest - darkest >= TRACE ? Object.assign(ink, measurePaper(background, box)) : ink;
}

const histogram = new Uint32Array(256);

function measurePaper(background: Raster, box: Box): Pick<Ink, 'paper' | 'unrest'> {
  const { left, top, right, bottom } = pixelBox(background, box);
  histogram.fill(0);
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) (histogram[background.pixels[y * background.width + x] as number] as number)++;
  }
  const count = (right - left) * (bottom - top);
  let paper = 256;
  for (let seen = 0; seen * 2 < count; ) seen += histogram[--paper] as number;
  let deviation = 0;
  for (let grey = 0; grey < 256; grey++) deviation += (histogram[grey] as number) * Math.abs(grey - paper);
  return { paper, unrest: deviation / count };
}

/** Why a reader would not make out this ink, if so. */
export function faultOf(ink: Ink): 'no_contrast' | 'covered' | 'busy_background' | undefined {
  const contrast = Math.abs(ink.tone - ink.paper);
  if (ink.peak < MIN_CONTRAST || contrast < MIN_CONTRAST) return 'no_contrast';
  if (contrast < MIN_PROMINENCE * ink.unrest) return 'busy_background';
  return ink.reach < 0.6 ? 'covered' : undefined;
}

/** Whether the background has a thin line through the middle of most of the box's width. */
export function isCrossed({ background }: Comparison, box: Box, ink: Ink): boolean {
  if (!background || ink.unrest === 0) return false;
  const { left, top, right, bottom } = pixelBox(background, box);
  const isLine = (x: number, y: number): boolean =>
    Math.abs((background.pixels[y * background.width + x] as number) - ink.paper) > 1.5 * MIN_CONTRAST;
  const margin = Math.round((bottom - top) / 6);
  let crossed = 0;
  for (let x = left; x < right; x++) {
    if (isLine(x, top) || isLine(x, bottom - 1)) continue;
    let y = top + margin;
    while (y < bottom - margin && !isLine(x, y)) y++;
    if (y < bottom - margin) crossed++;
  }
  return crossed > 0.6 * (right - left);
}
