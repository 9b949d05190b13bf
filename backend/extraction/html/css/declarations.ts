import knownProperties from 'known-css-properties';
import { parseLength, roughPixels } from './length.ts';
import { EXTRA_SPACE, HARMLESS, HARMLESS_VALUES, HARMLESS_WHILE_SMALL, NEUTRAL_VALUES } from './properties.ts';
import { SHORTHANDS } from './shorthands.ts';
import { isSign, someToken, type Token, withoutSpaces, wordOf } from './tokens.ts';
import { INVALID, LONGHANDS, parseLonghand, UNMODELLED, type Value } from './values.ts';

export type Setting = [longhand: string, value: Value];

export interface Declaration {
  name: string;
  important: boolean;
  /** Nothing for a custom property, and while `tokens` hold a variable. */
  settings: Setting[] | undefined;
  tokens: Token[];
}

const KNOWN_TO_A_BROWSER = new Set(knownProperties.all);
const GLOBAL_KEYWORDS = new Set(['inherit', 'initial', 'unset', 'revert']);
const VENDOR_PREFIX = /^-(?:webkit|moz)-/;
/** No mail client runs on these engines any more. */
const DEAD_PREFIX = /^-(?:ms|o|khtml)-/;

export function withoutPrefix(name: string): string {
  return name.replace(VENDOR_PREFIX, '');
}

function pixelsOf(part: Token): number {
  const length = parseLength(part, true);
  return length ? roughPixels(length) : 0;
}

/** Most filters only recolour their box. */
function spreadsPaint(part: Token): boolean {
  return part.kind === 'url' || /^(?:drop-shadow|blur|url|var)$/.test(part.name);
}

function isHarmless(name: string, tokens: Token[]): boolean {
  const largest = HARMLESS_WHILE_SMALL.get(name);
  return tokens.every((part) => {
    if (part.kind === 'word' && (largest !== undefined || NEUTRAL_VALUES.has(part.name))) return name !== 'all';
    if (largest === undefined) {
      return HARMLESS_VALUES.get(name)?.has(part.kind === 'number' ? part.amount + part.name : wordOf(part));
    }
    const length = parseLength(part, true);
    return length !== undefined && roughPixels(length) <= largest;
  });
}

/** A property outside the model counts against its element unless an allow-list has it, or no browser knows it. */
function unmodelledSettings(name: string, tokens: Token[]): Setting[] {
  const plainName = withoutPrefix(name);
  if (
    HARMLESS.has(plainName) ||
    name.startsWith('-moz-border-radius') ||
    DEAD_PREFIX.test(name) ||
    !KNOWN_TO_A_BROWSER.has(name)
  )
    return [];
  // Internet Explorer's filters, "progid:…" and "alpha(opacity=…)", are no CSS.
  if (name === 'filter' && /^(?:progid|alpha)$/.test(tokens[0]?.name ?? '')) return [];
  if (plainName === 'filter' && tokens.some(spreadsPaint)) return [['spreading-filter', UNMODELLED]];
  if (!isHarmless(plainName, tokens)) return [[name, UNMODELLED]];
  const extra = HARMLESS_WHILE_SMALL.has(plainName) ? Math.max(0, ...tokens.slice(0, 2).map(pixelsOf)) : 0;
  if (extra > 0) return [[EXTRA_SPACE, extra]];
  // Only a value that is surely valid takes back an earlier one.
  const isReset = tokens.length === 1 && /^(?:initial|unset)$/.test(wordOf(tokens[0]));
  return isReset ? [[name, 'initial']] : [];
}

function modelledName(name: string): string {
  if (name === 'text-fill-color') return '';
  return /^-webkit-(?:text-fill-color|box-shadow|box-sizing|opacity|border-.*radius)$/.test(name)
    ? withoutPrefix(name)
    : name;
}

export function longhandsOf(property: string): string[] {
  const name = modelledName(property);
  return SHORTHANDS.get(name)?.longhands ?? (LONGHANDS.has(name) ? [name] : []);
}

/** Gets the value's tokens without spaces. An invalid value sets nothing. */
export function expand(property: string, tokens: Token[], quirks: boolean): Setting[] {
  if (tokens.length === 0) return [];
  const longhands = longhandsOf(property);
  if (longhands.length === 0) return unmodelledSettings(property, tokens);
  const keyword = tokens.length === 1 ? wordOf(tokens[0]) : '';
  if (GLOBAL_KEYWORDS.has(keyword)) return longhands.map((name) => [name, keyword]);
  const shorthand = SHORTHANDS.get(property);
  const values = shorthand ? shorthand.parse(tokens, quirks) : [parseLonghand(modelledName(property), tokens, quirks)];
  if (values?.includes(INVALID)) return [];
  const isUnderstood = values !== undefined && !values.includes(UNMODELLED);
  return longhands.map((name, index) => [name, (isUnderstood ? values[index] : undefined) ?? UNMODELLED]);
}

export function isVariable(part: Token): boolean {
  return part.kind === 'function' && part.name === 'var';
}

function isForbidden(part: Token): boolean {
  return part.kind === 'bad' || (part.kind === 'sign' && ')]}'.includes(part.text));
}

/** Nothing if it is no declaration, or one that cannot matter. */
export function parseDeclaration(source: Token[], quirks: boolean): Declaration | undefined {
  const [property, colon, ...tokens] = withoutSpaces(source);
  if (property?.kind !== 'word' || !isSign(colon, ':')) return undefined;
  const important = wordOf(tokens.at(-1)) === 'important' && isSign(tokens.at(-2), '!');
  if (important) tokens.length -= 2;
  if (someToken(tokens, isForbidden) || tokens.some((part) => isSign(part, '!'))) return undefined;
  const { name, text } = property;
  if (name.startsWith('--')) return { name: text, important, settings: undefined, tokens };
  if (someToken(tokens, isVariable)) return { name, important, settings: undefined, tokens };
  const settings = expand(name, tokens, quirks);
  return settings.length > 0 ? { name, important, settings, tokens } : undefined;
}

export function declare(settings: Setting[]): Declaration {
  return { name: '', important: false, settings, tokens: [] };
}
