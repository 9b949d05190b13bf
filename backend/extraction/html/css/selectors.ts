import { MAX_CSS_DEPTH } from '../limits.ts';
import { isSign, lowerAscii, splitAt, type Token, withoutSpaces, wordOf } from './tokens.ts';

export type Test =
  | { kind: 'key'; key: string }
  | { kind: 'attribute'; name: string; operator: string; value: string; ignoresCase: boolean }
  | { kind: 'state'; name: string }
  | { kind: 'nth'; step: number; offset: number; fromEnd: boolean; ofType: boolean }
  | { kind: 'any' | 'none'; selectors: Selector[] };

/** The rightmost compound of a selector, linked to those on its left. */
export interface Selector {
  tests: Test[];
  left: Selector | undefined;
  combinator: string;
  specificity: number;
  pseudoElement: string;
  /** If not, a part was left out, and the selector matches at least what it would in a client. */
  isExact: boolean;
}

const ID = 1 << 20;
const CLASS = 1 << 10;
const TYPE = 1;

/** A mail is judged at rest, so the states that need the reader's hand never hold. */
const STATES = new Set(
  'root empty link any-link visited hover active focus focus-within focus-visible target'.split(' '),
);
const LEGACY_PSEUDO_ELEMENTS = new Set(['before', 'after', 'first-line', 'first-letter']);
const EDGE = /^(first|last|only)-(child|of-type)$/;
const NTH = /^nth-(last-)?(child|of-type)$/;

const FORMULA = /^(?:([+-]?)(\d{0,6})n(?: ?([+-]) ?(\d{1,6}))?|([+-]?\d{1,6}))$/;

function nthTest(name: string, children: Token[]): Test | undefined {
  const form = NTH.exec(name);
  const isPlain = children.every((part) => /^(?:word|number|sign|space)$/.test(part.kind));
  const text = lowerAscii(children.map((part) => part.text).join('')).trim();
  const formula = FORMULA.exec(text.replace(/^odd$/, '2n+1').replace(/^even$/, '2n'));
  if (!form || !formula || !isPlain) return undefined;
  const [, stepSign, step, offsetSign = '', offset = '0', constant] = formula;
  return {
    kind: 'nth',
    fromEnd: form[1] !== undefined,
    ofType: form[2] === 'of-type',
    step: constant ? 0 : Number(`${stepSign}${step || 1}`),
    offset: Number(constant ?? offsetSign + offset),
  };
}

function attributeTest(children: Token[]): Test | undefined {
  const [name, ...rest] = withoutSpaces(children);
  if (name?.kind !== 'word') return undefined;
  const signs = rest.filter((part) => part.kind === 'sign');
  const operator = signs.map((part) => part.text).join('');
  const [value, flag, surplus] = rest.slice(signs.length);
  const isJoined = signs.length < 2 || children[children.indexOf(signs[0] ?? name) + 1] === signs[1];
  const isComparison = /^[~|^$*]?=$/.test(operator) && isJoined && (value?.kind === 'word' || value?.kind === 'string');
  if ((rest.length > 0 && !isComparison) || surplus || (flag && wordOf(flag) !== 'i')) return undefined;
  return { kind: 'attribute', name: name.name, operator, value: value?.text ?? '', ignoresCase: flag !== undefined };
}

function addTest(selector: Selector, test: Test | undefined, specificity: number): void {
  if (test) selector.tests.push(test);
  else selector.isExact = false;
  selector.specificity += specificity;
}

function addLogicalTest(selector: Selector, part: Token, quirks: boolean): void {
  const selectors = parseSelectors(part.children, quirks);
  const isExact = selectors.every((inner) => inner.isExact && inner.pseudoElement === '');
  const specificity = selectors.reduce((most, inner) => Math.max(most, inner.specificity), 0);
  const test = { kind: part.name === 'not' ? 'none' : 'any', selectors } as const;
  addTest(selector, isExact ? test : undefined, part.name === 'where' ? 0 : specificity);
}

function addPseudoClass(selector: Selector, part: Token, quirks: boolean): void {
  const word = wordOf(part);
  const edge = EDGE.exec(word);
  if (LEGACY_PSEUDO_ELEMENTS.has(word)) addPseudoElement(selector, part);
  else if (STATES.has(word)) addTest(selector, { kind: 'state', name: word }, CLASS);
  else if (edge) {
    const place = { kind: 'nth', step: 0, offset: 1, ofType: edge[2] === 'of-type' } as const;
    addTest(selector, { ...place, fromEnd: edge[1] === 'last' }, CLASS);
    if (edge[1] === 'only') addTest(selector, { ...place, fromEnd: true }, 0);
  } else if (part.kind !== 'function') selector.isExact = false;
  else if (/^(?:not|is|where)$/.test(part.name)) addLogicalTest(selector, part, quirks);
  else addTest(selector, nthTest(part.name, part.children), CLASS);
}

function addPseudoElement(selector: Selector, part: Token | undefined): void {
  selector.pseudoElement = part?.name ?? ':';
  selector.specificity += TYPE;
  if (!LEGACY_PSEUDO_ELEMENTS.has(wordOf(part))) selector.isExact = false;
}

/** Adds the simple selector that starts at `index`, and gives the number of its tokens. */
function addSimple(selector: Selector, tokens: Token[], index: number, quirks: boolean): number {
  const [part, next] = [tokens[index], tokens[index + 1]];
  const cased = (name: string): string => (quirks ? lowerAscii(name) : name);
  if (selector.pseudoElement !== '') selector.isExact = false;
  if (isSign(part, '.') && next?.kind === 'word') {
    addTest(selector, { kind: 'key', key: `.${cased(next.text)}` }, CLASS);
    return 2;
  }
  if (isSign(part, ':') && isSign(next, ':')) {
    addPseudoElement(selector, tokens[index + 2]);
    return 3;
  }
  if (isSign(part, ':') && next) {
    addPseudoClass(selector, next, quirks);
    return 2;
  }
  if (part?.kind === 'hash') {
    addTest(selector, { kind: 'key', key: `#${cased(part.text)}` }, ID);
    if (part.amount === 0) selector.isExact = false;
  } else if (part?.kind === 'block' && part.text === '[') addTest(selector, attributeTest(part.children), CLASS);
  else if (part?.kind === 'word' && index === 0) addTest(selector, { kind: 'key', key: `<${part.name}` }, TYPE);
  else if (!isSign(part, '*') || index > 0) selector.isExact = false;
  return 1;
}

function parseCompound(tokens: Token[], left: Selector | undefined, combinator: string, quirks: boolean): Selector {
  const isExact = tokens.length > 0 && (left ? left.isExact && left.pseudoElement === '' : true);
  const selector: Selector = {
    tests: [],
    left,
    combinator,
    specificity: left?.specificity ?? 0,
    pseudoElement: '',
    isExact,
  };
  for (let index = 0; index < tokens.length; ) index += addSimple(selector, tokens, index, quirks);
  if (selector.tests.length > MAX_CSS_DEPTH) selector.isExact = false;
  return selector;
}

function parseSelector(tokens: Token[], quirks: boolean): Selector {
  const compounds: { combinator: string; tokens: Token[] }[] = [];
  let pending = ' ';
  for (const part of tokens) {
    if (part.kind === 'space') pending ||= ' ';
    else if (part.kind === 'sign' && '>+~'.includes(part.text)) {
      if (pending.trim() !== '' || compounds.length === 0) compounds.push({ combinator: ' ', tokens: [] });
      pending = part.text;
    } else {
      if (pending !== '') compounds.push({ combinator: pending, tokens: [] });
      pending = '';
      compounds.at(-1)?.tokens.push(part);
    }
  }
  let selector: Selector | undefined;
  for (const compound of compounds.slice(-MAX_CSS_DEPTH)) {
    selector = parseCompound(compound.tokens, selector, compound.combinator, quirks);
  }
  selector ??= { ...parseCompound([], undefined, '', quirks), tests: [{ kind: 'any', selectors: [] }] };
  if (pending.trim() !== '' || compounds.length > MAX_CSS_DEPTH) selector.isExact = false;
  return selector;
}

export function parseSelectors(tokens: Token[], quirks: boolean): Selector[] {
  return splitAt(tokens, ',').map((part) => parseSelector(part, quirks));
}

/** Whether every client drops a rule with this prelude, as after a stray semicolon or brace. */
export function isBrokenPrelude(tokens: Token[]): boolean {
  return tokens.some((part, index) => {
    if (part.kind === 'sign')
      return ';})]!=/'.includes(part.text) || (part.text === '.' && tokens[index + 1]?.kind !== 'word');
    return part.kind === 'number' || part.kind === 'string' || part.kind === 'at' || part.kind === 'bad';
  });
}
