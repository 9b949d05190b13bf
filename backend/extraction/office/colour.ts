import namedColours from 'color-name';
import { type Colour, clamp, hexColour } from '../html/css/colour.ts';

export { BLACK, blend, type Colour, contrast, TRANSPARENT, WHITE } from '../html/css/colour.ts';

const NAMED = new Map(Object.entries(namedColours));

/** From `#rrggbb` or a name. Gives nothing for `auto`, `none` and the like. */
export function parseColour(text: string): Colour | undefined {
  const lower = text.toLowerCase();
  if (lower.startsWith('#')) return hexColour(lower.slice(1));
  const channels = NAMED.get(lower);
  return channels && { red: channels[0], green: channels[1], blue: channels[2], alpha: 1 };
}

/** Changes the lightness in the HSL model, as Office does for tints and shades. */
export function withLightness(colour: Colour, change: (lightness: number) => number): Colour {
  const { red, green, blue, alpha } = colour;
  const before = (Math.max(red, green, blue) + Math.min(red, green, blue)) / 510;
  const after = clamp(change(before), 1);
  const scale = Math.min(after, 1 - after) / (Math.min(before, 1 - before) || 1);
  const move = (channel: number): number => clamp(after * 255 + (channel - before * 255) * scale, 255);
  return { red: move(red), green: move(green), blue: move(blue), alpha };
}

/** Stands in for a gradient or pattern. */
export function average(colours: Colour[]): Colour {
  const mean = (channel: keyof Colour): number =>
    colours.reduce((sum, colour) => sum + colour[channel], 0) / colours.length;
  return { red: mean('red'), green: mean('green'), blue: mean('blue'), alpha: mean('alpha') };
}
