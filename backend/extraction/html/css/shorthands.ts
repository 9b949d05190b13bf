import { parseColour, TRANSPARENT } from './colour.ts';
import { parseLength, roughPixels } from './length.ts';
import { BACKGROUND_WORDS, DECORATION_LINES, FONT_PREFIXES, LINE_STYLES, SIDES } from './properties.ts';
import { isSign, type Token, wordOf } from './tokens.ts';
import { INVALID, imageKindOf, isImage, parseLonghand, UNMODELLED, type Value } from './values.ts';

export interface Shorthand {
  longhands: string[];
  /** A value for each longhand, or nothing if the form is not modelled. */
  parse(tokens: Token[], quirks: boolean): Value[] | undefined;
}

/** One to four values, going round the box. */
function spread(longhands: string[]): Shorthand {
  return {
    longhands,
    parse: (tokens, quirks) =>
      longhands.map((name, index) => {
        const part = tokens[index] ?? tokens[index - 2] ?? tokens[0];
        return part && tokens.length <= longhands.length ? parseLonghand(name, [part], quirks) : INVALID;
      }),
  };
}

/** Width, style and colour in any order. Quirks mode takes no bare numbers here. */
function line(prefixes: string[]): Shorthand {
  return {
    longhands: prefixes.flatMap((prefix) => [`${prefix}-width`, `${prefix}-style`]),
    parse(tokens) {
      const styles = tokens.filter((part) => LINE_STYLES.has(wordOf(part)));
      const widths = tokens.filter((part) => part.kind === 'number' || /^(?:thin|medium|thick|calc)$/.test(part.name));
      const others = tokens.length - styles.length - widths.length;
      const width = widths.length > 0 ? parseLonghand('outline-width', widths, false) : 'initial';
      const isSound = styles.length <= 1 && others <= 1;
      return prefixes.flatMap(() => [isSound ? width : INVALID, wordOf(styles[0]) || 'none']);
    },
  };
}

/** `c`olour, `i`mage, `r`epeat, `a`ttachment, position (`h`orizontal, `v`ertical, `m`iddle, `l`ength) and `s`ize. */
function backgroundShape(part: Token): string {
  const word = wordOf(part);
  if (parseColour(part)) return 'c';
  if (isImage(part) || word === 'none') return 'i';
  if (parseLength(part, false)) return 'l';
  if (isSign(part, '/')) return '/';
  if (/^(?:cover|contain|auto)$/.test(word)) return 's';
  if (!BACKGROUND_WORDS.has(word)) return '?';
  if (/^(?:left|right)$/.test(word)) return 'h';
  if (/^(?:top|bottom)$/.test(word)) return 'v';
  if (word === 'center') return 'm';
  return word.includes('repeat') ? 'r' : 'a';
}

const background: Shorthand = {
  longhands: ['background-color', 'background-image'],
  parse(tokens) {
    const shapes = tokens.map(backgroundShape).join('');
    const parts = shapes.replace(/(?:[hml][vml]|[vm][hm]|[hvml])(?:\/s)?/, 'p');
    const hasImage = tokens.some(isImage);
    // Under an image the colour does not matter: the text on it is uncertain either way.
    if (!/^[cirap]+$/.test(parts) || new Set(parts).size < parts.length)
      return hasImage ? [TRANSPARENT, 'image'] : undefined;
    const colour = tokens[shapes.indexOf('c')];
    return [(colour && parseColour(colour)) ?? TRANSPARENT, imageKindOf(tokens)];
  },
};

function isFontPrefix(part: Token): boolean {
  return (
    FONT_PREFIXES.has(wordOf(part)) ||
    (part.kind === 'number' && part.name === '' && part.amount >= 1 && part.amount <= 1000)
  );
}

function fontPrefixKind(part: Token): string {
  if (part.kind === 'number' || /^(?:bold|light)/.test(part.name)) return 'weight';
  return part.name.replace('oblique', 'italic').replace('expanded', 'condensed');
}

const font: Shorthand = {
  longhands: ['font-size', 'line-height', 'font-family'],
  parse(tokens) {
    const start = tokens.findIndex((part) => !isFontPrefix(part));
    const kinds = tokens
      .slice(0, start)
      .map(fontPrefixKind)
      .filter((kind) => kind !== 'normal');
    if (start < 0 || start > 4 || new Set(kinds).size < kinds.length) return undefined;
    const hasLineHeight = isSign(tokens[start + 1], '/');
    const size = parseLonghand('font-size', tokens.slice(start, start + 1), false);
    if (size === UNMODELLED) return undefined;
    return [
      size,
      hasLineHeight ? parseLonghand('line-height', tokens.slice(start + 2, start + 3), false) : 'initial',
      parseLonghand('font-family', tokens.slice(start + (hasLineHeight ? 3 : 1)), false),
    ];
  },
};

const flex: Shorthand = {
  longhands: ['flex-basis'],
  parse(tokens) {
    const basis = tokens.filter((part) => part.kind !== 'word' && part.name !== '');
    return [basis.length > 0 ? parseLonghand('flex-basis', basis, false) : INVALID];
  },
};

function byKeyword(longhands: string[], values: Record<string, string[]>): Shorthand {
  const known = new Map(Object.entries(values));
  return { longhands, parse: (tokens) => (tokens.length === 1 ? known.get(wordOf(tokens[0])) : undefined) };
}

/** A thick enough line through the text blots it out. */
const THICKEST_DECORATION = 3;
const LONGEST_DECORATION = 7;

const textDecoration: Shorthand = {
  longhands: ['text-decoration-line'],
  parse(tokens) {
    if (tokens.length > LONGEST_DECORATION) return undefined;
    const lines = tokens.filter((part) => DECORATION_LINES.has(wordOf(part)));
    const styles = tokens.filter((part) => /^(?:solid|double|dotted|dashed|wavy)$/.test(wordOf(part)));
    const colours = tokens.filter((part) => parseColour(part));
    const widths = tokens.filter((part) => {
      const length = parseLength(part, false);
      return length !== undefined && roughPixels(length) <= THICKEST_DECORATION;
    });
    const rest = tokens.filter((part) => ![lines, styles, colours, widths].some((group) => group.includes(part)));
    if (rest.some((part) => part.kind !== 'word')) return undefined;
    // An invalid value must not take back a line-through.
    if (rest.length > 0 && !lines.some((part) => part.name === 'line-through')) return [INVALID];
    if (Math.max(styles.length, colours.length, widths.length) > 1) return [INVALID];
    return [lines.length > 0 ? parseLonghand('text-decoration-line', lines, false) : 'none'];
  },
};

function logical(box: string): [string, Shorthand][] {
  const axes = { block: ['top', 'bottom'], inline: ['left', 'right'] };
  return Object.entries(axes).flatMap(([axis, sides]) => {
    const longhands = sides.map((side) => `${box}-${side}`);
    const forms: [string, string[]][] = [
      ['', longhands],
      ['-start', longhands.slice(0, 1)],
      ['-end', longhands.slice(1)],
    ];
    return forms.map(([suffix, names]): [string, Shorthand] => [`${box}-${axis}${suffix}`, strict(spread(names))]);
  });
}

/** Properties that are younger than quirks mode know no quirks. */
function strict({ longhands, parse }: Shorthand): Shorthand {
  return { longhands, parse: (tokens) => parse(tokens, false) };
}

export const SHORTHANDS = new Map<string, Shorthand>([
  ...logical('margin'),
  ...logical('padding'),
  ...SIDES.map((side): [string, Shorthand] => [`border-${side}`, line([`border-${side}`])]),
  ...Object.entries({
    background,
    border: line(SIDES.map((side) => `border-${side}`)),
    'border-style': spread(SIDES.map((side) => `border-${side}-style`)),
    'border-width': spread(SIDES.map((side) => `border-${side}-width`)),
    flex,
    font,
    inset: strict(spread([...SIDES])),
    margin: spread(SIDES.map((side) => `margin-${side}`)),
    outline: line(['outline']),
    overflow: spread(['overflow-x', 'overflow-y']),
    padding: spread(SIDES.map((side) => `padding-${side}`)),
    'text-decoration': textDecoration,
    'text-wrap': byKeyword(['text-wrap-mode'], {
      wrap: ['wrap'],
      balance: ['wrap'],
      pretty: ['wrap'],
      nowrap: ['nowrap'],
    }),
    'white-space': byKeyword(['white-space-collapse', 'text-wrap-mode'], {
      normal: ['collapse', 'wrap'],
      nowrap: ['collapse', 'nowrap'],
      pre: ['preserve', 'nowrap'],
      'pre-wrap': ['preserve', 'wrap'],
      'pre-line': ['preserve-breaks', 'wrap'],
      'break-spaces': ['preserve', 'wrap'],
    }),
  }),
]);
