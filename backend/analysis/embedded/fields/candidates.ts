import type { FieldKind } from '../../../../shared/case-type.ts';
import type { Passage } from '../../../../shared/primitives.ts';
import { parseIdentifier } from '../../../values/identifier.ts';
import { parseQuantity } from '../../../values/quantity.ts';
import { wordSet } from '../text/fold.ts';
import type { Sentence } from '../text/sentences.ts';
import { passageOf, type Token, textOf } from '../text/tokenise.ts';

/** What the field model tells apart: a field's kind, with order lines split into their two halves. */
export type CandidateKind = FieldKind | 'sku' | 'quantity';

export interface Candidate {
  token: Token;
  /** The whole text, and the candidate's place in it. */
  sentences: readonly Sentence[];
  sentenceIndex: number;
  tokenIndex: number;
}

const MEASURES =
  wordSet(`% g kg t mm cm m ml l nm v w ah kw volt watt bar grad mu um meter metre liter litre zaehne teeth fach zoll inch teilig tlg piece prozent percent tage tagen werktage werktagen arbeitstagen working days wochen
  woche week weeks monate months uhr eur euro €`);

const BEFORE_YEAR = wordSet('von aus seit in ab bis fuer jahr katalog saison from since for year catalogue season');
const POSITION_WORDS = wordSet('pos position line kw week tor gate groesse size sw');

function isIdentifier(token: Token, tokens: readonly Token[], index: number): boolean {
  const isMeasure = MEASURES.has(tokens[index + 1]?.word ?? '') && /^\d+$/.test(textOf(token));
  const isYear = /^20[0-4]\d$/.test(textOf(token)) && BEFORE_YEAR.has(tokens[index - 1]?.word ?? '');
  return token.kind === 'identifier' && !isMeasure && !isYear && parseIdentifier(textOf(token)) !== undefined;
}

function isQuantity(token: Token, tokens: readonly Token[], index: number): boolean {
  const next = tokens[index + 1]?.word ?? '';
  const previous = tokens[index - (tokens[index - 1]?.word === '.' ? 2 : 1)]?.word ?? '';
  const isEnumeration = index === 0 && (next === '.' || next === ')');
  if (token.kind === 'mark' || isEnumeration || MEASURES.has(next) || POSITION_WORDS.has(previous)) return false;
  return parseQuantity(textOf(token)) !== undefined;
}

const isAddress = (token: Token): boolean => token.kind === 'address';

const FITS: Partial<Record<CandidateKind, (token: Token, tokens: readonly Token[], index: number) => boolean>> = {
  money: (token) => token.kind === 'money',
  date: (token) => token.kind === 'date',
  iban: (token) => token.kind === 'iban',
  identifier: isIdentifier,
  order: isIdentifier,
  invoice: isIdentifier,
  sku: isIdentifier,
  quantity: isQuantity,
  street: isAddress,
  postcode: isAddress,
  city: isAddress,
};

export function findCandidates(sentences: readonly Sentence[], kind: CandidateKind): Candidate[] {
  const fits = FITS[kind];
  const candidates: Candidate[] = [];
  if (!fits) return candidates;
  sentences.forEach(({ tokens }, sentenceIndex) => {
    tokens.forEach((token, tokenIndex) => {
      if (fits(token, tokens, tokenIndex)) candidates.push({ token, sentences, sentenceIndex, tokenIndex });
    });
  });
  return candidates;
}

export function isAddressPart(kind: CandidateKind): kind is 'street' | 'postcode' | 'city' {
  return FITS[kind] === isAddress;
}

/** The number of one of the company's own records. */
export function isRecordKind(kind: CandidateKind | undefined): boolean {
  return kind === 'order' || kind === 'invoice';
}

export function candidatePassage(token: Token, kind: CandidateKind): Passage {
  return passageOf(token.segment, (isAddressPart(kind) && token.address?.[kind]) || token);
}

/** Equal for two mentions of one value, such as "SO-4711" and "4711". */
export function valueKey(token: Token): string {
  return String(token.value ?? /\d{4,}$/.exec(textOf(token))?.[0] ?? textOf(token).toUpperCase());
}
