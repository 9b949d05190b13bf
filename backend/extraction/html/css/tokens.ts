import { tokenize, tokenTypes } from 'css-tree/tokenizer';
import { ident, string } from 'css-tree/utils';
import { MAX_CSS_DEPTH, MAX_CSS_TOKENS, refuseAbove } from '../limits.ts';

/** A component value of CSS Syntax: a token, or a bracket with what it holds. */
export interface Token {
  kind: 'word' | 'function' | 'at' | 'hash' | 'string' | 'url' | 'number' | 'space' | 'sign' | 'block' | 'bad';
  /** With escapes decoded. A number as it is written, a block's opening bracket. */
  text: string;
  /** `text` in lower case, or a number's unit. */
  name: string;
  amount: number;
  children: Token[];
}

const NO_CHILDREN: Token[] = [];
const SPACE = token('space', ' ');
const NUMBER = /^[+-]?(?:\d+(?:\.\d+)?|\.\d+)(?:e[+-]?\d+)?/i;
const CLOSERS: Record<string, string> = { '(': ')', '[': ']', '{': '}' };

function token(kind: Token['kind'], text: string, amount = 0, children = NO_CHILDREN): Token {
  return { kind, text, name: lowerAscii(text), amount, children };
}

/** Keywords ignore ASCII case only: "blac\u212a", with the Kelvin sign, is no colour. */
export function lowerAscii(text: string): string {
  return !/[A-Z]/.test(text) ? text : text.replace(/[A-Z]+/g, (letters) => letters.toLowerCase());
}

function decoded(text: string): string {
  return text.includes('\\') ? ident.decode(text) : text;
}

function toToken(type: number, text: string): Token {
  switch (type) {
    case tokenTypes.Ident:
      return token('word', decoded(text));
    case tokenTypes.Function:
      return token('function', decoded(text.slice(0, -1)), 0, []);
    case tokenTypes.AtKeyword:
      return token('at', decoded(text.slice(1)));
    case tokenTypes.Hash:
      // The amount tells whether it may serve as an id selector.
      return token('hash', decoded(text.slice(1)), /^#-?(?:\d|$)/.test(text) ? 0 : 1);
    case tokenTypes.String:
      return token('string', string.decode(text));
    case tokenTypes.Url:
      return token('url', decoded(text.slice(text.indexOf('(') + 1, -1)));
    case tokenTypes.Number:
    case tokenTypes.Percentage:
    case tokenTypes.Dimension: {
      const digits = NUMBER.exec(text)?.[0] ?? '';
      return {
        kind: 'number',
        text,
        name: lowerAscii(decoded(text.slice(digits.length))),
        amount: Number(digits),
        children: NO_CHILDREN,
      };
    }
    case tokenTypes.BadString:
    case tokenTypes.BadUrl:
      return token('bad', '');
    default:
      return text in CLOSERS ? token('block', text, 0, []) : token('sign', text);
  }
}

export function parseTokens(css: string, onComment?: (text: string) => void): Token[] {
  const open: { tokens: Token[]; closer: string }[] = [];
  const top = { tokens: [] as Token[], closer: '' };
  let current = top;
  let count = 0;
  // The tokenizer skips a byte order mark, which browsers take for a letter inside a document.
  const source = /^[\ufeff\ufffe]/.test(css) ? ` ${css}` : css;
  tokenize(source, (type, start, end) => {
    refuseAbove(MAX_CSS_TOKENS, ++count, 'CSS tokens');
    if (type === tokenTypes.WhiteSpace) return void current.tokens.push(SPACE);
    const text = source.slice(start, end);
    if (type === tokenTypes.Comment) return onComment?.(text.slice(2, -2));
    if (text === current.closer) {
      current = open.pop() ?? top;
      return;
    }
    const next = toToken(type, text);
    current.tokens.push(next);
    if (next.children === NO_CHILDREN) return;
    refuseAbove(MAX_CSS_DEPTH, open.push(current), 'levels of CSS brackets');
    current = { tokens: next.children, closer: next.kind === 'function' ? ')' : (CLOSERS[text] ?? '') };
  });
  return top.tokens;
}

export function isSign(candidate: Token | undefined, sign: string): boolean {
  return candidate?.kind === 'sign' && candidate.text === sign;
}

export function wordOf(candidate: Token | undefined): string {
  return candidate?.kind === 'word' ? candidate.name : '';
}

export function withoutSpaces(tokens: Token[]): Token[] {
  return tokens.filter((each) => each !== SPACE);
}

export function splitAt(tokens: Token[], sign: string): Token[][] {
  let part: Token[] = [];
  const parts = [part];
  for (const each of tokens) {
    if (isSign(each, sign)) {
      part = [];
      parts.push(part);
    } else part.push(each);
  }
  return parts;
}

export function someToken(tokens: Token[], test: (candidate: Token) => boolean): boolean {
  return tokens.some((each) => test(each) || someToken(each.children, test));
}

/** Equal for equal token lists. */
export function fingerprint(tokens: Token[]): string {
  return tokens.map((each) => `${each.amount}${each.name}(${fingerprint(each.children)})`).join('');
}
