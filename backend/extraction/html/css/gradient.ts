import { type Colour, parseColour } from './colour.ts';
import { isSign, type Token, withoutSpaces, wordOf } from './tokens.ts';

/** Every colour of a gradient lies between these two, channel by channel. */
export interface ColourRange {
  darkest: Colour;
  lightest: Colour;
}

const GRADIENT = /^(?:-(?:webkit|moz|o|ms)-)?(?:linear|radial)-gradient$/;
/** Words that only place a gradient. Others, such as `in hsl`, can lead through any colour. */
const PLACING = /^(?:to|at|top|bottom|left|right|center|circle|ellipse)$/;

/** For a gradient between opaque colours. */
export function rangeOfGradient({ kind, name, children }: Token): ColourRange | undefined {
  if (kind !== 'function' || !GRADIENT.test(name)) return undefined;
  const stops = withoutSpaces(children)
    .filter((part) => part.kind !== 'number' && !isSign(part, ',') && !PLACING.test(wordOf(part)))
    .map(parseColour);
  const colours = stops.filter((stop): stop is Colour => typeof stop === 'object' && stop.alpha === 1);
  if (colours.length < 2 || colours.length < stops.length) return undefined;
  const bound = (pick: (first: number, second: number) => number): Colour =>
    colours.reduce((first, second) => ({
      red: pick(first.red, second.red),
      green: pick(first.green, second.green),
      blue: pick(first.blue, second.blue),
      alpha: 1,
    }));
  return { darkest: bound(Math.min), lightest: bound(Math.max) };
}
