import { type Length, PANE_WIDTH } from './css/length.ts';
import { EXTRA_SPACE, RADII } from './css/properties.ts';
import { isLength, type Value } from './css/values.ts';

export type Values = Map<string, Value>;

export interface Sides {
  top: number;
  right: number;
  bottom: number;
  left: number;
}

/** A size whose percentage waits for the containing block. */
export interface Size {
  pixels: number;
  percent: number;
}

/** An element's geometry in pixels. Percentages of spacing are taken of the whole pane, so they are never too small. */
export interface Box {
  margin: Sides;
  /** Padding and border. */
  inset: Sides;
  /** `top`, `right`, `bottom` and `left`. */
  offset: Sides;
  hasBorder: boolean;
  width: Size | undefined;
  minWidth: Size | undefined;
  maxWidth: Size | undefined;
  flexBasis: Size | undefined;
  height: Size | undefined;
  minHeight: Size | undefined;
  maxHeight: Size | undefined;
  /** The sizes include the inset. */
  isBorderBox: boolean;
  clips: boolean;
  /** The largest of the corners. */
  radius: Size;
  /** How far a shadow or an outline paints beyond the box. */
  halo: number;
  /** Spacing that is not placed, such as between cells. */
  extraSpace: number;
}

export interface FontSizes {
  fontSize: number;
  rootFontSize: number;
}

export function toPixels(length: Length, { fontSize, rootFontSize }: FontSizes, whole: number): number {
  return length.pixels + length.ems * fontSize + length.rootEms * rootFontSize + (length.percent * whole) / 100;
}

export function resolveSize(size: Size | undefined, whole: number | undefined): number | undefined {
  if (!size || size.percent === 0) return size?.pixels;
  return whole === undefined ? undefined : size.pixels + (size.percent * whole) / 100;
}

const MEDIUM_LINE = 3;
const NO_SIDES: Sides = { top: 0, right: 0, bottom: 0, left: 0 };

function sideNames(prefix: string, suffix = ''): Record<keyof Sides, string> {
  const name = (side: string): string => prefix + side + suffix;
  return { top: name('top'), right: name('right'), bottom: name('bottom'), left: name('left') };
}

const [MARGINS, PADDINGS, OFFSETS] = [sideNames('margin-'), sideNames('padding-'), sideNames('')];
const [BORDER_WIDTHS, BORDER_STYLES] = [sideNames('border-', '-width'), sideNames('border-', '-style')];

function eachSide(measure: (side: keyof Sides) => number): Sides {
  return { top: measure('top'), right: measure('right'), bottom: measure('bottom'), left: measure('left') };
}

const GEOMETRY =
  /^(?:margin-|padding-|border-|outline-|overflow-|min-|max-|box-|flex-|width|height|position|text-shadow|extra-)/;

/** Most elements set no geometry, and share this. */
export const PLAIN_BOX = measureBox(new Map(), { fontSize: 0, rootFontSize: 0 });

export function computeBox(values: Values, font: FontSizes): Box {
  for (const name of values.keys()) if (GEOMETRY.test(name)) return measureBox(values, font);
  return PLAIN_BOX;
}

function measureBox(values: Values, font: FontSizes): Box {
  const pixels = (name: string, fallback = 0): number => {
    const value = values.get(name);
    return isLength(value) ? toPixels(value, font, PANE_WIDTH) : fallback;
  };
  const size = (name: string): Size | undefined => {
    const value = values.get(name);
    return isLength(value) ? { pixels: toPixels(value, font, 0), percent: value.percent } : undefined;
  };
  const differs = (name: string, plain: string): boolean => (values.get(name) ?? plain) !== plain;
  const lineWidth = (width: string, style: string): number => (differs(style, 'none') ? pixels(width, MEDIUM_LINE) : 0);
  const reach = (name: string): number => Number(values.get(name)) || 0;
  const border = eachSide((side) => lineWidth(BORDER_WIDTHS[side], BORDER_STYLES[side]));
  const radii = RADII.map(size);
  const largest = (part: keyof Size): number => Math.max(...radii.map((radius) => radius?.[part] ?? 0));
  return {
    radius: { pixels: largest('pixels'), percent: largest('percent') },
    margin: eachSide((side) => pixels(MARGINS[side])),
    inset: eachSide((side) => pixels(PADDINGS[side]) + border[side]),
    offset: differs('position', 'static') ? eachSide((side) => pixels(OFFSETS[side])) : NO_SIDES,
    hasBorder: border.top + border.right + border.bottom + border.left > 0,
    width: size('width'),
    minWidth: size('min-width'),
    maxWidth: size('max-width'),
    height: size('height'),
    minHeight: size('min-height'),
    maxHeight: size('max-height'),
    isBorderBox: values.get('box-sizing') === 'border-box',
    clips: differs('overflow-x', 'visible') || differs('overflow-y', 'visible'),
    extraSpace: reach(EXTRA_SPACE),
    flexBasis: size('flex-basis'),
    halo: Math.max(reach('box-shadow'), reach('text-shadow'), lineWidth('outline-width', 'outline-style')),
  };
}

export function farthest({ top, right, bottom, left }: Sides): number {
  return Math.max(Math.abs(top), Math.abs(right), Math.abs(bottom), Math.abs(left));
}
