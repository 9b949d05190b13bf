import { MIN_CONTRAST } from '../pdf/ink.ts';
import type { GreyImage } from '../pdf/raster.ts';
import { measureTiles, spread, stretch } from './tiles.ts';

/** In grey levels: fainter ink is not even reported. */
const MIN_TRACE = 3;
/** Above this, a dark area may be the ground of light text. Below it, it is a shaded row or a shadow. */
const STRONG_CONTRAST = 110;
const MIN_FAINT_TILES = 20;

/**
 * The ink that a person sees, and the ink that is too faint, each as black on white however the picture was lit. Each is
 * left out if there is none.
 */
export function separateInk(image: GreyImage): { plain?: GreyImage; faint?: GreyImage } {
  const tiles = measureTiles(image);
  const black = spread(tiles, tiles.darkest, 1, Math.min);
  const white = spread(tiles, tiles.lightest, 1, Math.max);
  const shade = spread(tiles, tiles.lightest, 1, Math.min);
  const range = white.map((grey, tile) => grey - (black[tile] as number));
  const contrast = range.map((full, tile) =>
    full >= STRONG_CONTRAST ? full : (shade[tile] as number) - (black[tile] as number),
  );
  // The grain of the paper and of the camera, from the emptier tiles.
  const grain = range.toSorted()[range.length >> 3] ?? 0;
  const leastPlain = MIN_CONTRAST + Math.min(grain, MIN_CONTRAST);
  // Compression leaves faint ripples beside strong ink.
  const strongest = spread(tiles, range, 1, Math.max);
  const isPlain = contrast.map((level) => Number(level >= leastPlain));
  const isFaint = contrast.map((level, tile) =>
    Number(level >= MIN_TRACE + 3 * grain && (strongest[tile] as number) < leastPlain),
  );
  const ink = (chosen: Uint8Array, leastTiles: number): GreyImage | undefined =>
    chosen.filter(Boolean).length >= leastTiles
      ? stretch(
          image,
          tiles,
          black,
          white.map((grey, tile) => (chosen[tile] ? grey : 0)),
        )
      : undefined;
  return { plain: ink(isPlain, 1), faint: ink(isFaint, MIN_FAINT_TILES) };
}
