import type { Segment } from '../../../../shared/extraction.ts';
import type { Passage } from '../../../../shared/primitives.ts';
import { findDates } from '../../../values/date.ts';
import { findEmailAddresses } from '../../../values/email-address.ts';
import { type Found, findMatches } from '../../../values/found.ts';
import { findIbans } from '../../../values/iban.ts';
import { findAmounts } from '../../../values/money.ts';
import { type AddressParts, findAddresses, type Span } from './find-addresses.ts';
import { fold, wordSet } from './fold.ts';

export type TokenKind =
  | 'word'
  | 'mark'
  /** Up to three digits, perhaps with a unit, or a fraction, a time or a day without its year. */
  | 'number'
  | 'identifier'
  | 'money'
  | 'date'
  | 'iban'
  | 'address'
  | 'contact';

export interface Token extends Span {
  kind: TokenKind;
  segment: Segment;
  /** A word in folded spelling, a mark as it stands, or else the kind in angle brackets. */
  word: string;
  value?: string | number;
  address?: AddressParts;
}

const LINK_OR_PHONE =
  /\b(?:https?:\/\/|www\.)\S{1,2000}|(?:\+\d\d|(?<=\b(?:Tel|Telefon|Fax|Mobil|Phone|unter)[.: ]{1,3})\(?0)[\d ()/-]{6,20}\d/g;
/** Outside a whole address, half of it would pass for a record's number. */
const BRITISH_POSTCODE = /\b[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2}\b/g;
const PIECE =
  /[\p{L}\p{N}]{1,64}(?:(?:[-‑/._'’]|(?<=\d)[,:](?=\d\d?\b)|(?<=\b\d\d?),(?=\d{3}\b))[\p{L}\p{N}]{1,64}){0,9}|[^ \u00a0\r]/gu;
const WORD_OR_MARK = /[\p{L}'’]+|[^-‑]/gu;
/** "Nr.4711", "Auftrag4711" and "20xAB-10" are two tokens to a reader. */
const GLUED_PREFIX =
  /^(?:(?!(?!N[RO])[A-Z]{1,3}\.\d)\p{L}[\p{L}.-]*\.(?=[\p{Lu}\d])|\p{Lu}\p{Ll}{4,}(?:[-_](?=\p{Lu}|\d{3})|(?=[\p{Lu}\d]))|\d{1,4}x(?=\p{Lu}{2}))/u;
const NUMBER =
  /^(?:\d{1,3}(?:[.,:]\d{1,3})?(?:-?\p{L}+)?|\d{1,4}(?:x|mm|ml|g|[Ss]tk?|Stück|pcs)|\d\d?[-/]\d\d?|\d+(?:x\d+)+\p{Ll}*)$/u;
const SERIES = /^[A-Z]{2}(?:\d\d)?$/;
const NO_SERIES = wordSet('nr no id po in zu of to on is ab am im kw');

/** An item code without a digit, such as "DD-UP", and no label in capitals, such as "RE-NR". */
export function isLetterCode(text: string): boolean {
  return /^[A-Z]{2,4}(?:-[A-Z]{1,4}){1,3}$/.test(text) && !/-(?:NR|NO|ID|IDNR|DAT|REF|CODE|SATZ|BIC)\b/.test(text);
}

export function textOf(token: Token): string {
  return token.segment.text.slice(token.start, token.end);
}

export function passageOf(segment: Segment, { start, end }: Span): Passage {
  return { segmentId: segment.id, start, end };
}

function typedTokens(segment: Segment, start: number, end: number): Token[] {
  const text = segment.text.slice(start, end);
  const tokens: Token[] = [];
  const add = (kind: TokenKind, found: Found<string | number>): void => {
    tokens.push({
      kind,
      segment,
      word: `<${kind}>`,
      start: start + found.start,
      end: start + found.end,
      value: found.value,
    });
  };
  for (const found of findEmailAddresses(text)) add('contact', found);
  for (const found of findMatches(text, LINK_OR_PHONE, ([link]) => link)) add('contact', found);
  for (const found of findMatches(text, BRITISH_POSTCODE, ([postcode]) => postcode)) add('contact', found);
  for (const found of findIbans(text)) add('iban', found);
  for (const found of findDates(text)) add('date', found);
  for (const found of findAmounts(text)) {
    // "RD.226.11" is a number of a series.
    if (!/\p{Lu}\.$/u.test(text.slice(Math.max(0, found.start - 2), found.start))) add('money', found);
  }
  for (const found of findAddresses(text)) {
    const shift = (span: Span): Span => ({ start: start + span.start, end: start + span.end });
    const { street, postcode, city } = found.value;
    const address = { street: shift(street), postcode: shift(postcode), city: shift(city) };
    const value = text.slice(street.start, street.end) + text.slice(postcode.start, postcode.end);
    tokens.push({ kind: 'address', segment, word: '<address>', ...shift(found), value, address });
  }
  return tokens.sort((first, second) => first.start - second.start || second.end - first.end);
}

function addWords(tokens: Token[], segment: Segment, text: string, offset: number): void {
  for (const { 0: piece, index } of text.matchAll(WORD_OR_MARK)) addWord(tokens, segment, piece, offset + index);
}

function addWord(tokens: Token[], segment: Segment, text: string, start: number): void {
  const kind = /^\p{L}/u.test(text) ? 'word' : 'mark';
  tokens.push({ kind, segment, word: kind === 'word' ? fold(text) : text, start, end: start + text.length });
}

function addNumbered(tokens: Token[], segment: Segment, text: string, start: number): void {
  const end = start + text.length;
  const previous = tokens.at(-1);
  const continuesSeries =
    previous?.end === start - 1 &&
    (SERIES.test(textOf(previous)) || (/^[A-Z]$/.test(textOf(previous)) && text.includes('/'))) &&
    !NO_SERIES.has(previous.word) &&
    /^\d{4}|^\d+\/\d\d/.test(text);
  const kind = NUMBER.test(text) && !continuesSeries ? 'number' : 'identifier';
  if (continuesSeries) tokens.pop();
  tokens.push({ kind, segment, word: `<${kind}>`, start: continuesSeries ? previous.start : start, end });
}

function addPlainTokens(tokens: Token[], segment: Segment, start: number, end: number): void {
  const text = segment.text.slice(start, end);
  PIECE.lastIndex = 0;
  for (let match = PIECE.exec(text); match; match = PIECE.exec(text)) {
    const [piece] = match;
    const offset = start + match.index;
    if (/\d/.test(piece)) {
      const prefix = GLUED_PREFIX.exec(piece)?.[0] ?? '';
      if (/\d/.test(prefix)) addNumbered(tokens, segment, prefix, offset);
      else if (prefix) addWords(tokens, segment, prefix, offset);
      addNumbered(tokens, segment, piece.slice(prefix.length), offset + prefix.length);
    } else if (isLetterCode(piece)) addNumbered(tokens, segment, piece, offset);
    else if (piece.length > 1 && /[-‑/._]/.test(piece)) addWords(tokens, segment, piece, offset);
    else addWord(tokens, segment, piece, offset);
  }
}

/** Words, marks (line breaks and tabs among them) and typed values, in reading order. */
export function tokenise(segment: Segment, { start, end }: Span = { start: 0, end: segment.text.length }): Token[] {
  const tokens: Token[] = [];
  let position = start;
  for (const token of typedTokens(segment, start, end)) {
    if (token.start < position) continue;
    addPlainTokens(tokens, segment, position, token.start);
    tokens.push(token);
    position = token.end;
  }
  addPlainTokens(tokens, segment, position, end);
  return tokens;
}
