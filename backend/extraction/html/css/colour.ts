import namedColours from 'color-name';
import { isSign, lowerAscii, type Token, withoutSpaces, wordOf } from './tokens.ts';

/** Channels from 0 to 255, alpha from 0 to 1. */
export interface Colour {
  red: number;
  green: number;
  blue: number;
  alpha: number;
}

function rgb([red = 0, green = 0, blue = 0]: readonly number[], alpha = 1): Colour {
  return { red, green, blue, alpha };
}

export const BLACK = rgb([0, 0, 0]);
export const WHITE = rgb([255, 255, 255]);
export const DARK_CANVAS = rgb([18, 18, 18]);
export const TRANSPARENT = rgb([0, 0, 0], 0);

const NAMED = new Map(Object.entries(namedColours).map(([name, channels]) => [name, rgb(channels)]));
/** The system colours that Word writes. The others differ between clients. */
const KEYWORDS = new Map([...NAMED, ['transparent', TRANSPARENT], ['windowtext', BLACK], ['window', WHITE]]);

export function hexColour(digits: string): Colour | undefined {
  if (!/^(?:[\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/.test(digits)) return undefined;
  const full = digits.length > 4 ? digits : digits.replace(/./g, '$&$&');
  const channel = (start: number): number => Number.parseInt(full.slice(start, start + 2) || 'ff', 16);
  return rgb([channel(0), channel(2), channel(4)], channel(6) / 255);
}

export function clamp(amount: number, most: number): number {
  return Math.min(Math.max(amount, 0), most);
}

function hslChannels(hue: number, saturation: number, lightness: number): number[] {
  const amplitude = saturation * Math.min(lightness, 1 - lightness);
  return [0, 8, 4].map((offset) => {
    const sector = (((offset + hue / 30) % 12) + 12) % 12;
    return 255 * (lightness - amplitude * Math.max(-1, Math.min(sector - 3, 9 - sector, 1)));
  });
}

/** The arguments' shape, with `n` for a number, `%` for a percentage and `d` for degrees. */
const RGB_SHAPE = /^(?:(?:n,n,n|%,%,%)(?:,[n%])?|[n%]{3}(?:\/[n%])?)$/;
const HSL_SHAPE = /^[nd](?:,%,%(?:,[n%])?|[n%]{2}(?:\/[n%])?)$/;
const UNIT_SHAPES = new Map(Object.entries({ '': 'n', '%': '%', deg: 'd' }));

function shapeOf(part: Token): string {
  if (part.kind === 'number') return UNIT_SHAPES.get(part.name) ?? '?';
  return isSign(part, ',') || isSign(part, '/') ? part.text : '?';
}

function functionColour({ name, children }: Token): Colour | undefined {
  const parts = withoutSpaces(children);
  const shape = parts.map(shapeOf).join('');
  const numbers = parts.filter((part) => part.kind === 'number');
  const scaled = (index: number, most: number): number => {
    const part = numbers[index];
    return part ? clamp(part.name === '%' ? (part.amount * most) / 100 : part.amount, most) : most;
  };
  if (/^rgba?$/.test(name) && RGB_SHAPE.test(shape)) {
    return rgb([scaled(0, 255), scaled(1, 255), scaled(2, 255)], scaled(3, 1));
  }
  const hue = numbers[0]?.amount ?? 0;
  if (!/^hsla?$/.test(name) || !HSL_SHAPE.test(shape) || Math.abs(hue) > 1e6) return undefined;
  return rgb(hslChannels(hue, scaled(1, 100) / 100, scaled(2, 100) / 100), scaled(3, 1));
}

export function parseColour(part: Token): Colour | 'currentcolor' | undefined {
  if (part.kind === 'hash') return hexColour(part.name);
  if (part.kind === 'function') return functionColour(part);
  return wordOf(part) === 'currentcolor' ? 'currentcolor' : KEYWORDS.get(wordOf(part));
}

/** HTML's rules for `bgcolor` and the like, by which nearly any text is a colour. */
export function parseLegacyColour(attribute: string): Colour | undefined {
  const text = lowerAscii(attribute.slice(0, 1024)).replace(/^[\t\n\f\r ]+|[\t\n\f\r ]+$/g, '');
  if (attribute === '' || text === 'transparent') return undefined;
  const plain = NAMED.get(text) ?? (/^#[\da-f]{3}$/.test(text) ? hexColour(text.slice(1)) : undefined);
  if (plain) return plain;
  const digits = text
    .slice(0, 128)
    .replace(/^#/, '')
    .replace(/[^\da-f]/g, '0');
  const width = Math.ceil(digits.length / 3) || 1;
  let parts = [0, 1, 2].map((index) =>
    digits
      .slice(index * width, (index + 1) * width)
      .padEnd(width, '0')
      .slice(-8),
  );
  while (parts.every((part) => part.length > 2 && part.startsWith('0'))) parts = parts.map((part) => part.slice(1));
  return rgb(parts.map((part) => Number.parseInt(part.slice(0, 2), 16)));
}

/** `top` painted over the opaque `bottom`. */
export function blend(top: Colour, bottom: Colour, opacity = 1): Colour {
  const share = top.alpha * opacity;
  if (share === 1) return top;
  const mix = (upper: number, lower: number): number => upper * share + lower * (1 - share);
  return rgb([mix(top.red, bottom.red), mix(top.green, bottom.green), mix(top.blue, bottom.blue)]);
}

const LINEAR = Array.from({ length: 256 }, (_, channel) =>
  channel <= 10 ? channel / 3294.6 : ((channel / 255 + 0.055) / 1.055) ** 2.4,
);

function luminance({ red, green, blue }: Colour): number {
  const linear = (channel: number): number => LINEAR[Math.round(channel)] ?? 0;
  return 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue);
}

/** WCAG's contrast ratio, from 1 to 21. */
export function contrast(first: Colour, second: Colour): number {
  const ratio = (luminance(first) + 0.05) / (luminance(second) + 0.05);
  return Math.max(ratio, 1 / ratio);
}
