import type { GreyImage } from '../pdf/raster.ts';
import { DARK } from './tiles.ts';

/** In pixels: higher than a line of running text. */
const BLOCK = 96;
const BAND = 4;
/** Changes from light to dark for each pixel. */
const MIN_DENSITY = 0.03;
/** Between lines of text, a band has far less than this share of the mean. */
const MIN_EVENNESS = 0.35;

function isTexture({ pixels, width }: GreyImage, origin: number): boolean {
  let total = 0;
  let least = Infinity;
  for (let band = 0; band < BLOCK; band += BAND) {
    let changes = 0;
    for (let row = origin + band * width, end = row + BAND * width; row < end; row += width) {
      for (let at = row + 1; at < row + BLOCK; at++) {
        if ((pixels[at] as number) < DARK && (pixels[at - 1] as number) >= DARK) changes++;
      }
    }
    if (changes === 0) return false;
    total += changes;
    least = Math.min(least, changes);
  }
  return total > MIN_DENSITY * BLOCK * BLOCK && least > (MIN_EVENNESS * total * BAND) / BLOCK;
}

/** Whitens gravel, fabric and noise in an upright picture. OCR would search them for many seconds. */
export function eraseTexture(image: GreyImage): void {
  const { pixels, width, height } = image;
  const starts = (length: number): number[] =>
    length < BLOCK
      ? []
      : Array.from({ length: Math.ceil(length / BLOCK) }, (_, index) => Math.min(index * BLOCK, length - BLOCK));
  const origins = starts(height).flatMap((top) => starts(width).map((left) => top * width + left));
  for (const origin of origins.filter((candidate) => isTexture(image, candidate))) {
    for (let row = origin; row < origin + BLOCK * width; row += width) pixels.fill(255, row, row + BLOCK);
  }
}
