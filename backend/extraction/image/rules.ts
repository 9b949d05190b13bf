import type { Box } from '../pdf/geometry.ts';
import type { GreyImage } from '../pdf/raster.ts';

const DARK = 160;
/** In pixels: longer than any stroke of a letter in running text, and thinner than one in a headline. */
const MIN_LENGTH = 70;
const MAX_THICKNESS = 7;

function eraseAlong(
  source: Uint8Array,
  target: Uint8Array,
  lines: number,
  length: number,
  across: number,
  along: number,
): Box[] {
  const found: Box[] = [];
  const isLight = (at: number): boolean => (source[at] ?? 255) >= DARK;
  for (let line = 0; line < lines; line++) {
    for (let position = 0; position < length; position += MIN_LENGTH / 2) {
      const origin = line * across;
      if (isLight(origin + position * along)) continue;
      let [start, end] = [position, position];
      while (start > 0 && !isLight(origin + (start - 1) * along)) start--;
      while (end < length && !isLight(origin + end * along)) end++;
      position = end;
      if (end - start < MIN_LENGTH) continue;
      let erased = 0;
      for (let at = origin + start * along; at < origin + end * along; at += along) {
        let [before, after] = [1, 1];
        while (before <= MAX_THICKNESS && !isLight(at - before * across)) before++;
        while (after <= MAX_THICKNESS && !isLight(at + after * across)) after++;
        if (before + after - 1 > MAX_THICKNESS) continue;
        for (let offset = -before; offset <= after; offset++) target[at + offset * across] = 255;
        erased++;
      }
      if (erased > (end - start) / 4) found.push({ left: start, right: end, top: line, bottom: line + 1 });
    }
  }
  return found;
}

/**
 * Takes out table rules and underlines, which OCR would read as characters, except where a letter crosses them.
 * Returns the horizontal ones too, since they may strike words out.
 */
export function eraseRules({ pixels, width, height }: GreyImage): { image: GreyImage; horizontal: Box[] } {
  const erased = pixels.slice();
  const horizontal = eraseAlong(pixels, erased, height, width, width, 1);
  eraseAlong(pixels, erased, width, height, 1, width);
  return { image: { pixels: erased, width, height }, horizontal };
}
