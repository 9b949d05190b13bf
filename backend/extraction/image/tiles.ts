import { type Box, enclose } from '../pdf/geometry.ts';
import type { GreyImage } from '../pdf/raster.ts';

const TILE = 16;
export const DARK = 128;

/** The darkest and the lightest grey in each square of a picture. */
export interface Tiles {
  columns: number;
  rows: number;
  darkest: Uint8Array;
  lightest: Uint8Array;
}

export function measureTiles({ pixels, width, height }: GreyImage): Tiles {
  const columns = Math.ceil(width / TILE);
  const rows = Math.ceil(height / TILE);
  const darkest = new Uint8Array(columns * rows).fill(255);
  const lightest = new Uint8Array(columns * rows);
  for (let y = 0; y < height; y++) {
    for (let column = 0, tile = Math.floor(y / TILE) * columns; column < columns; column++, tile++) {
      let low = darkest[tile] as number;
      let high = lightest[tile] as number;
      for (let at = y * width + column * TILE, end = Math.min(at + TILE, (y + 1) * width); at < end; at++) {
        const grey = pixels[at] as number;
        if (grey < low) low = grey;
        if (grey > high) high = grey;
      }
      darkest[tile] = low;
      lightest[tile] = high;
    }
  }
  return { columns, rows, darkest, lightest };
}

/** Each tile's value replaced by the extreme among the tiles within `reach`. */
export function spread(
  tiles: Tiles,
  values: Uint8Array,
  reach: number,
  pick: (a: number, b: number) => number,
): Uint8Array {
  const { columns, rows } = tiles;
  return values.map((value, tile) => {
    const [column, row] = [tile % columns, Math.floor(tile / columns)];
    let extreme = value;
    for (let y = Math.max(0, row - reach); y <= Math.min(rows - 1, row + reach); y++) {
      for (let x = Math.max(0, column - reach); x <= Math.min(columns - 1, column + reach); x++) {
        extreme = pick(extreme, values[y * columns + x] as number);
      }
    }
    return extreme;
  });
}

/** Stretches each tile's greys from `black` and `white` to the full range. Where the two are equal, all is white. */
export function stretch(image: GreyImage, { columns }: Tiles, black: Uint8Array, white: Uint8Array): GreyImage {
  const { pixels, width, height } = image;
  const stretched = new Uint8ClampedArray(pixels.length).fill(255);
  for (let y = 0; y < height; y++) {
    for (let column = 0, tile = Math.floor(y / TILE) * columns; column < columns; column++, tile++) {
      const low = black[tile] as number;
      const range = (white[tile] as number) - low;
      if (range <= 0) continue;
      for (let at = y * width + column * TILE, end = Math.min(at + TILE, (y + 1) * width); at < end; at++) {
        stretched[at] = (((pixels[at] as number) - low) * 255) / range;
      }
    }
  }
  return { pixels: new Uint8Array(stretched.buffer), width, height };
}

/** The part of the picture that has ink, with a margin; nothing if there is too little for a word. */
export function findInk(image: GreyImage): Box | undefined {
  const { darkest, columns } = measureTiles(image);
  const inked: Box[] = [];
  for (const [tile, grey] of darkest.entries()) {
    if (grey >= DARK) continue;
    const [x, y] = [(tile % columns) * TILE, Math.floor(tile / columns) * TILE];
    inked.push({
      left: Math.max(0, x - TILE),
      top: Math.max(0, y - TILE),
      right: Math.min(image.width, x + 2 * TILE),
      bottom: Math.min(image.height, y + 2 * TILE),
    });
  }
  return inked.length > 1 ? enclose(inked) : undefined;
}
