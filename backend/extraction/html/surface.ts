import { type Concealment, hidden, uncertain } from './concealment.ts';
import { blend, type Colour, contrast } from './css/colour.ts';
import type { ColourRange } from './css/gradient.ts';

/** What lies under an element's text. */
export interface Surface {
  /** Opaque, and as it is before `opacity` fades it. Nothing for an image. */
  colour: Colour | undefined;
  /** Lies over the colour, wholly or in part. */
  gradient?: ColourRange;
  /** The surface that this one is painted on. */
  outer: Surface | undefined;
}

/** An element's text as it is painted. */
export interface Ink {
  colour: Colour;
  /** Of all ancestors together, and what they fade to. */
  opacity: number;
  backdrop: Surface | undefined;
}

/** Light grey, #ddd, on white is just above it. */
const LEAST_CONTRAST = 1.35;
/** Between the two, a good screen shows a trace of the text. */
const FAINTEST_CONTRAST = 1.1;

const ON_IMAGE = uncertain('background_image');
const FAINT = uncertain('low_contrast');
const SAME_COLOUR = hidden('low_contrast');

export function paintOver(outer: Surface, colour: Colour, image: ColourRange | boolean): Surface {
  if (image === true || (image && outer.gradient && colour.alpha < 1)) return { colour: undefined, outer };
  if (image) return { colour: paintOver(outer, colour, false).colour, gradient: image, outer };
  if (colour.alpha === 0) return outer;
  if (colour.alpha === 1) return { colour, outer };
  return { colour: outer.gradient ? undefined : outer.colour && blend(colour, outer.colour), outer };
}

/** Ratios multiply along the scale, so this is the contrast to the nearer end, and at most 1 between the ends. */
function standsOut(colour: Colour, { darkest, lightest }: ColourRange): boolean {
  const furthest = Math.max(contrast(colour, darkest), contrast(colour, lightest));
  return furthest / contrast(darkest, lightest) >= LEAST_CONTRAST;
}

export function judgeContrast({ colour, opacity, backdrop }: Ink, surface: Surface): Concealment | undefined {
  if (colour.alpha === 0) return SAME_COLOUR;
  const [paper, behind] = [surface.colour, (backdrop ?? surface).colour];
  if (!paper || !behind) return ON_IMAGE;
  const ratio = contrast(blend(blend(colour, paper), behind, opacity), blend(paper, behind, opacity));
  const gradient = surface.gradient ?? backdrop?.gradient;
  if (gradient)
    return ratio >= LEAST_CONTRAST && colour.alpha * opacity === 1 && standsOut(colour, gradient)
      ? undefined
      : ON_IMAGE;
  if (ratio >= LEAST_CONTRAST) return undefined;
  return ratio >= FAINTEST_CONTRAST ? FAINT : SAME_COLOUR;
}

/** For text that may run out of its box, on to any background around it. */
export function isLegibleAround(ink: Ink, surface: Surface | undefined): boolean {
  return !surface || (!judgeContrast(ink, surface) && isLegibleAround(ink, surface.outer));
}
