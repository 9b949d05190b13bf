import { type Colour, clamp, hexColour, parseColour } from './colour.ts';
import { type ColourRange, rangeOfGradient } from './gradient.ts';
import { type Length, lengthOf, parseLength, roughPixels } from './length.ts';
import { DECORATION_LINES, FONT_SIZES, KEYWORDS, RADII, SIDES } from './properties.ts';
import { isSign, someToken, splitAt, type Token, wordOf } from './tokens.ts';

export type Value = string | string[] | number | Length | Colour | ColourRange;

/** The value of a declaration that a client may accept, to an effect that is not known here. */
export const UNMODELLED = 'unmodelled';
/** The value of a declaration that every client drops. */
export const INVALID = 'invalid';

/** Gets the tokens without spaces. Whatever it is not sure of is `UNMODELLED`. */
export type ValueParser = (tokens: Token[], quirks: boolean) => Value;

export function isLength(value: Value | undefined): value is Length {
  return typeof value === 'object' && 'pixels' in value;
}

export function isColour(value: Value | undefined): value is Colour {
  return typeof value === 'object' && 'alpha' in value;
}

function single(parse: (part: Token, quirks: boolean) => Value | undefined): ValueParser {
  return ([part, ...rest], quirks) => {
    if (part && rest.length === 0) return parse(part, quirks) ?? UNMODELLED;
    return rest.some((each) => each.kind === 'function') ? UNMODELLED : INVALID;
  };
}

const UNMODELLED_SIZES = /^-|^(?:(?:min|max)-content|stretch|math|revert-.*)$/;

function length(options: { signed?: true; keywords?: Record<string, Value>; noPercent?: true }): ValueParser {
  const keywords = new Map(Object.entries(options.keywords ?? {}));
  return single((part, quirks) => {
    if (part.kind === 'word')
      return keywords.get(part.name) ?? (UNMODELLED_SIZES.test(part.name) ? undefined : INVALID);
    if (part.kind !== 'number') return options.noPercent ? undefined : parseLength(part, false);
    if ((part.amount < 0 && !options.signed) || (part.name === '%' && options.noPercent)) return INVALID;
    return parseLength(part, quirks) ?? (part.name === '' && !quirks ? INVALID : undefined);
  });
}

const colour = single((part, quirks) => {
  const parsed = parseColour(part);
  if (parsed) return parsed;
  if (part.kind === 'hash' || /^(?:none|auto|null|undefined)$/.test(wordOf(part))) return INVALID;
  if (part.kind !== 'number' && !/^(?:[\da-f]{3}){1,2}$/.test(wordOf(part))) return undefined;
  // Quirks mode takes hexadecimal digits without their sign.
  if (!quirks) return INVALID;
  return part.kind === 'word' || /^\d{6}$|^000$/.test(part.text) ? hexColour(part.text.toLowerCase()) : undefined;
});

const absoluteSizes = Object.fromEntries([...FONT_SIZES].map(([name, pixels]) => [name, lengthOf(pixels)]));
const fontLength = length({
  keywords: { ...absoluteSizes, smaller: lengthOf(1 / 1.2, 'ems'), larger: lengthOf(1.2, 'ems') },
});
const lineLength = length({ keywords: { normal: 'initial' } });
const offset = length({ signed: true, keywords: { auto: 'initial' } });
const spacing = length({ signed: true, keywords: { normal: 'initial' } });
const size = length({ keywords: { auto: 'initial', 'fit-content': 'initial' } });
const largestSize = length({ keywords: { none: 'initial', 'fit-content': 'initial' } });
const lineWidth = length({ noPercent: true, keywords: { thin: lengthOf(1), medium: lengthOf(3), thick: lengthOf(5) } });

const signedLength = length({ signed: true });

/** A box that shrinks to fit makes no room for a percentage. */
const textIndent: ValueParser = (tokens, quirks) => {
  const value = signedLength(tokens, quirks);
  return isLength(value) && value.percent !== 0 ? UNMODELLED : value;
};

/** The largest radius. */
const radius: ValueParser = (tokens) => {
  const parts = tokens.filter((part) => !isSign(part, '/'));
  const lengths = parts.map((part) => parseLength(part, false)).filter(isLength);
  if (lengths.length < parts.length) return parts.some((part) => part.kind === 'function') ? UNMODELLED : INVALID;
  const largest = (part: keyof Length): number => lengths.reduce((most, each) => Math.max(most, each[part]), 0);
  return { pixels: largest('pixels'), ems: largest('ems'), rootEms: largest('rootEms'), percent: largest('percent') };
};

const fontSize: ValueParser = (tokens, quirks) =>
  someToken(tokens, (part) => part.name === 'vw' || part.name === 'vh') ? UNMODELLED : fontLength(tokens, quirks);

const lineHeight: ValueParser = (tokens) => {
  const [part] = tokens;
  return tokens.length === 1 && part?.kind === 'number' && part.name === '' && part.amount >= 0
    ? part.amount
    : lineLength(tokens, false);
};

const GENERIC_FAMILY = /^(?:serif|sans-serif|monospace|cursive|fantasy|system-ui|math|-webkit-body)$/;

const fontFamily: ValueParser = (tokens) => {
  const families = splitAt(tokens, ',');
  const isName = (parts: Token[]): boolean =>
    parts.length === 1 && parts[0]?.kind === 'string'
      ? true
      : parts.length > 0 && parts.every(isFamilyWord) && (parts.length === 1 || !GENERIC_FAMILY.test(wordOf(parts[0])));
  return families.every(isName) ? families.map((parts) => parts.map((part) => part.name).join(' ')) : INVALID;
};

function isFamilyWord(part: Token): boolean {
  return part.kind === 'word' && !/^(?:inherit|initial|unset|revert|revert-layer|default)$/.test(part.name);
}

const opacity = single((part) => {
  if (part.kind !== 'number' || !/^%?$/.test(part.name)) return undefined;
  return clamp(part.name === '%' ? part.amount / 100 : part.amount, 1);
});

export function isImage(part: Token): boolean {
  return part.kind === 'url' || (part.kind === 'function' && /(?:^url|gradient|image-set)$/.test(part.name));
}

/** A path such as `images/header.jpg`, left over from a template, leads nowhere in a mail without a base address. */
export function imageKind(address: string): 'image' | 'relative_image' {
  return /^[\w.-][\w./-]*$/.test(address) ? 'relative_image' : 'image';
}

export function imageKindOf(tokens: Token[]): string | ColourRange {
  const [first, ...others] = tokens.filter(isImage);
  if (!first) return 'initial';
  const address =
    first.kind === 'url' ? first : first.name === 'url' && first.children.length === 1 && first.children[0];
  if (others.length > 0) return 'image';
  return address ? imageKind(address.text) : (rangeOfGradient(first) ?? 'image');
}

const backgroundImage: ValueParser = (tokens) => {
  // With anything beside it, the declaration may be invalid and leave an earlier image in place.
  if (tokens.some(isImage)) return tokens.length === 1 ? imageKindOf(tokens) : 'image';
  return tokens.every((part) => wordOf(part) === 'none') && tokens.length === 1 ? 'initial' : UNMODELLED;
};

/** The strings of generated content. */
const content: ValueParser = (tokens) =>
  tokens.length === 1 && /^(?:none|normal)$/.test(wordOf(tokens[0]))
    ? 'initial'
    : tokens.filter((part) => part.kind === 'string').map((part) => part.text);

/** A translucent shadow leaves the text under it legible. */
const MOST_HARMLESS_SHADOW_ALPHA = 0.35;

/** How far the opaque shadows reach beyond the box, in pixels. */
const shadow: ValueParser = (tokens) => {
  if (tokens.length === 1 && wordOf(tokens[0]) === 'none') return 0;
  let reach = 0;
  let alpha = 0;
  for (const layer of splitAt(tokens, ',')) {
    const lengths = layer.map((part) => parseLength(part, false)).filter(isLength);
    const colours = layer.map(parseColour).filter((each) => each !== undefined);
    const isInset = layer.some((part) => wordOf(part) === 'inset');
    const isComplete = lengths.length + colours.length + Number(isInset) === layer.length;
    if (!isComplete || lengths.length < 2 || lengths.length > 4 || colours.length > 1) return UNMODELLED;
    alpha += isColour(colours[0]) ? colours[0].alpha : 1;
    if (alpha <= MOST_HARMLESS_SHADOW_ALPHA) continue;
    const [across = 0, down = 0, blur = 0, spread = 0] = lengths.map(roughPixels);
    const extent = Math.max(across, down) + blur / 4 + spread;
    if (isInset && extent > 4) return UNMODELLED;
    reach = Math.max(reach, extent);
  }
  return reach;
};

const decorationLine: ValueParser = (tokens) => {
  const names = new Set(tokens.map(wordOf));
  const isValid = names.size === tokens.length && [...names].every((name) => DECORATION_LINES.has(name));
  if (!isValid || (names.has('none') && names.size > 1)) return INVALID;
  return names.has('line-through') ? 'line-through' : 'none';
};

/** Only alignment that can push content out at the start counts. Whatever else is written takes none back. */
const alignment: ValueParser = (tokens) =>
  tokens.some((part) => /center|end|right/.test(part.name)) ? 'end' : INVALID;

const colourScheme: ValueParser = (tokens) => {
  const names = tokens.map(wordOf);
  if (!names.includes('dark')) return 'initial';
  return names.includes('light') ? 'either' : UNMODELLED;
};

export const LONGHANDS = new Map<string, ValueParser>([
  ...[...KEYWORDS].map(([name, allowed]): [string, ValueParser] => [
    name,
    (tokens) => (tokens.length === 1 && allowed.has(wordOf(tokens[0])) ? wordOf(tokens[0]) : UNMODELLED),
  ]),
  ...RADII.map((name): [string, ValueParser] => [name, radius]),
  ...SIDES.flatMap((side): [string, ValueParser][] => [
    [side, offset],
    [`margin-${side}`, offset],
    [`padding-${side}`, length({})],
    [`border-${side}-width`, lineWidth],
    [`border-${side}-style`, single((part) => wordOf(part) || INVALID)],
  ]),
  ...Object.entries({
    'align-items': alignment,
    'background-color': colour,
    'background-image': backgroundImage,
    'box-shadow': shadow,
    color: colour,
    'color-scheme': colourScheme,
    content,
    'flex-basis': size,
    'font-family': fontFamily,
    'font-size': fontSize,
    height: size,
    'justify-content': alignment,
    'letter-spacing': spacing,
    'line-height': lineHeight,
    'max-height': largestSize,
    'max-width': largestSize,
    'min-height': size,
    'min-width': size,
    opacity,
    'outline-style': single((part) => wordOf(part) || INVALID),
    'outline-width': lineWidth,
    'text-decoration-line': decorationLine,
    'text-fill-color': (tokens: Token[]) => colour(tokens, false),
    'text-indent': textIndent,
    'text-shadow': shadow,
    width: size,
    'word-spacing': spacing,
    'z-index': single((part) => (part.kind === 'number' ? part.amount : 'initial')),
  }),
]);

export function parseLonghand(name: string, tokens: Token[], quirks: boolean): Value {
  return LONGHANDS.get(name)?.(tokens, quirks) ?? UNMODELLED;
}
