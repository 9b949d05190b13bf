import { blend, type Colour, contrast, WHITE } from './colour.ts';
import type { Box } from './geometry.ts';
import { type Concealment, hiddenBy, uncertainBy } from './reading-builder.ts';

/** In points. Small print goes down to 5. */
const MIN_LEGIBLE_SIZE = 4;
const MIN_CONTRAST = 1.25;
/** A row, column or line below this many points shows nothing legible. */
export const MIN_EXTENT = 3;
/** The area of a narrow letter, in squares of its font size: a box with less cannot hold its text. */
const MIN_CHARACTER_AREA = 0.3;

/** These draw pictograms in place of letters. */
const SYMBOL_FONT =
  /^(?:Wingdings|Webdings|Symbol$|Marlett|MT Extra|Bookshelf Symbol|MS Outlook|MS Reference Specialty|Zapf ?Dingbats)/i;

/** What lies behind a text. */
export interface Backdrop {
  colour: Colour;
  /** A picture or shape that we do not place may lie in between. */
  doubtful?: boolean;
  /** What some programs paint instead. */
  alternative?: Colour;
}

export const PAPER: Backdrop = { colour: WHITE };

/** `unknown` is a picture, or a colour that we cannot work out. */
export type Paint = Colour | 'unknown';

export function paintOver(backdrop: Backdrop, paint: Paint | undefined): Backdrop {
  if (paint === undefined) return backdrop;
  if (paint === 'unknown') return { ...backdrop, doubtful: true };
  return {
    colour: blend(paint, backdrop.colour),
    doubtful: backdrop.doubtful && paint.alpha < 1,
    alternative: backdrop.alternative && blend(paint, backdrop.alternative),
  };
}

export interface Appearance {
  /** Left out for the automatic colour, which the program picks to stand out. */
  colour: Paint | undefined;
  size: number;
  font?: string;
  backdrop: Backdrop;
}

/** Why a person cannot read text that looks like this, if they cannot. */
export function illegibility({ colour, size, font, backdrop }: Appearance): Concealment | undefined {
  if (!(size >= MIN_LEGIBLE_SIZE)) return hiddenBy('tiny_text');
  if (font && SYMBOL_FONT.test(font)) return uncertainBy('symbol_font');
  if (colour === undefined) return undefined;
  if (colour === 'unknown') return uncertainBy('invisible_colour');
  const fades = (behind: Colour): boolean => !(contrast(blend(colour, behind), behind) >= MIN_CONTRAST);
  const fadesHere = fades(backdrop.colour);
  const fadesElsewhere = backdrop.alternative ? fades(backdrop.alternative) : fadesHere;
  if (!fadesHere && !fadesElsewhere) return undefined;
  return (fadesHere && fadesElsewhere && !backdrop.doubtful ? hiddenBy : uncertainBy)('invisible_colour');
}

/** For a box that cuts off what does not fit. */
export function clipping(
  box: Pick<Box, 'width' | 'height'>,
  characterCount: number,
  size: number,
): Concealment | undefined {
  if (box.width < MIN_EXTENT || box.height < MIN_EXTENT) return hiddenBy('zero_size');
  return characterCount * size * size * MIN_CHARACTER_AREA > box.width * box.height
    ? uncertainBy('clipped')
    : undefined;
}
