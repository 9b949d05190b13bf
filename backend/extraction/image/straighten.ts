import { type Matrix, transformBox } from '../pdf/geometry.ts';
import type { GreyImage } from '../pdf/raster.ts';
import { DARK } from './tiles.ts';

/** In degrees. */
const MAX_SKEW = 8;
const SKEW_STEP = 0.1;
const NEGLIGIBLE_SKEW = 0.15;
/** Enough to find the lines; more only costs time. */
const MAX_SAMPLES = 20_000;
/** By how much the ink must line up better in columns than in rows for the picture to count as lying on its side. */
const SIDEWAYS_LEAD = 1.15;

/** The x and y of some dark pixels that border on light ones, so that black areas do not count. */
function sampleInk({ pixels, width }: GreyImage): [number[], number[]] {
  const edges: number[] = [];
  for (let at = width + 1; at < pixels.length; at++) {
    if ((pixels[at] as number) < DARK && (pixels[at - width - 1] as number) >= DARK) edges.push(at);
  }
  const step = Math.ceil(edges.length / MAX_SAMPLES);
  const samples = edges.filter((_, index) => index % step === 0);
  return [samples.map((at) => at % width), samples.map((at) => Math.floor(at / width))];
}

/** The angle at which the points fall into the sharpest lines, and how sharp those are. */
function findLines(along: number[], across: number[], extent: number): { degrees: number; sharpness: number } {
  const counts = new Int32Array(extent);
  let best = { degrees: 0, sharpness: 0 };
  const tryAngle = (degrees: number): void => {
    const slope = Math.tan((degrees * Math.PI) / 180);
    counts.fill(0);
    for (let index = 0; index < along.length; index++) {
      (counts[((across[index] as number) - (along[index] as number) * slope + extent / 2) >> 2] as number)++;
    }
    let sharpness = 0;
    for (let line = 2; line < extent; line++)
      sharpness += ((counts[line] as number) - (counts[line - 2] as number)) ** 2;
    if (sharpness > best.sharpness) best = { degrees, sharpness };
  };
  tryAngle(0);
  for (let degrees = -MAX_SKEW; degrees <= MAX_SKEW; degrees += 5 * SKEW_STEP) tryAngle(degrees);
  const coarse = best.degrees;
  for (let step = -4; step <= 4; step++) tryAngle(coarse + step * SKEW_STEP);
  return best;
}

/** The direction of the text's lines in degrees clockwise, up to a half turn: the likely one, then the one across it. */
export function findTextAngles(image: GreyImage): [number, number] {
  const [xs, ys] = sampleInk(image);
  const extent = Math.max(image.width, image.height);
  const rows = findLines(xs, ys, extent);
  const columns = findLines(ys, xs, extent);
  const upright = Math.abs(rows.degrees) < NEGLIGIBLE_SKEW ? 0 : rows.degrees;
  const sideways = 90 - columns.degrees;
  return columns.sharpness > SIDEWAYS_LEAD * rows.sharpness ? [sideways, upright] : [upright, sideways];
}

export interface Straightened extends GreyImage {
  /** From its pixels to those of the original. */
  toOriginal: Matrix;
}

/** The picture turned so that lines at the given angle run from left to right. */
export function straighten(image: GreyImage, degrees: number): Straightened {
  if (degrees === 0) return { ...image, toOriginal: [1, 0, 0, 1, 0, 0] };
  const cosine = Math.cos((degrees * Math.PI) / 180);
  const sine = Math.sin((degrees * Math.PI) / 180);
  const { left, top, right, bottom } = transformBox(
    [cosine, -sine, sine, cosine, 0, 0],
    0,
    0,
    image.width,
    image.height,
  );
  const toOriginal: Matrix = [cosine, sine, -sine, cosine, left * cosine - top * sine, left * sine + top * cosine];
  const [width, height] = [Math.ceil(right - left), Math.ceil(bottom - top)];
  const pixels = new Uint8Array(width * height).fill(255);
  const { pixels: source, width: stride, height: rows } = image;
  for (let row = 0; row < height; row++) {
    let x = toOriginal[4] - row * sine;
    let y = toOriginal[5] + row * cosine;
    for (let column = 0; column < width; column++, x += cosine, y += sine) {
      if (x < 0 || y < 0 || x >= stride - 1 || y >= rows - 1) continue;
      const at = (y | 0) * stride + (x | 0);
      const share = x - (x | 0);
      const upper = (source[at] as number) * (1 - share) + (source[at + 1] as number) * share;
      const lower = (source[at + stride] as number) * (1 - share) + (source[at + stride + 1] as number) * share;
      pixels[row * width + column] = upper + (lower - upper) * (y - (y | 0)) + 0.5;
    }
  }
  return { pixels, width, height, toOriginal };
}
