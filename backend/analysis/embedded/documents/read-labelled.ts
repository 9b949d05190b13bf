import type { FieldDefinition } from '../../../playbooks/recognition.ts';
import { parseIdentifier } from '../../../values/identifier.ts';
import { type Candidate, findCandidates, valueKey } from '../fields/candidates.ts';
import type { Sentence } from '../text/sentences.ts';
import { type Token, textOf } from '../text/tokenise.ts';
import { chooseAmount } from './choose-amount.ts';
import { rankByLabels } from './rank-by-labels.ts';

const RECORD_KINDS = new Set(['identifier', 'order', 'invoice']);
const REST_OF_CELL = /^(?: (?:[/-] )?[A-Z/-]*\d[A-Z\d/-]*){1,3}(?= *(?:[\t\r\n]|$| vom | dated ))/;
/** Tells "Rechnung 217" from "Rechnung 30 Tage netto". */
const ENDS_NUMBER = /^ *(?:\n|$| vom | dated )/;
const SERIES_BEFORE = /(?<=[:.\t] ?)[A-Z]{1,4} $/;

/** Behind a label, even "17" is a record's number. */
function recordCandidates(sentences: readonly Sentence[]): Candidate[] {
  const candidates: Candidate[] = [];
  sentences.forEach(({ tokens }, sentenceIndex) => {
    tokens.forEach((token, tokenIndex) => {
      const label = tokens
        .slice(Math.max(0, tokenIndex - 4), tokenIndex)
        .findLast(({ kind, word }) => kind !== 'mark' || word === '#');
      const isNumbered = /(?:nr|^no|nummer|number|#)$/.test(label?.word ?? '');
      const isShort =
        token.kind === 'number' && (isNumbered || ENDS_NUMBER.test(token.segment.text.slice(token.end, token.end + 8)));
      if (token.kind !== 'identifier' && !isShort) return;
      if (parseIdentifier(textOf(token))) candidates.push({ token, sentences, sentenceIndex, tokenIndex });
    });
  });
  return candidates;
}

/** "RE 2026 / 0912" is one number where it fills its cell. */
function withSpacedPieces(token: Token): Token {
  const { text } = token.segment;
  const rest = REST_OF_CELL.exec(text.slice(token.end, token.end + 40))?.[0] ?? '';
  const series = SERIES_BEFORE.exec(text.slice(Math.max(0, token.start - 8), token.start))?.[0] ?? '';
  const whole = { ...token, start: token.start - series.length, end: token.end + rest.length };
  return parseIdentifier(textOf(whole)) ? whole : token;
}

/** The value that a field's labels name. */
export function readLabelled(
  sentences: readonly Sentence[],
  { kind, labels, required }: FieldDefinition,
): Token | undefined {
  if (!labels) return undefined;
  const isRecord = RECORD_KINDS.has(kind);
  const candidates = isRecord ? recordCandidates(sentences) : findCandidates(sentences, kind);
  const ranked = rankByLabels(candidates, labels);
  if (kind === 'money') return chooseAmount(ranked, candidates);
  const [best] = ranked;
  if (!best) return undefined;
  const isContested = ranked.some(({ rank, token }) => rank === best.rank && valueKey(token) !== valueKey(best.token));
  // A document names its own number and date first. Of several accounts to be paid, any will do.
  const takesFirst = kind === 'iban' || (required && best.rank < labels.names.length);
  if (isContested && !takesFirst) return undefined;
  return isRecord ? withSpacedPieces(best.token) : best.token;
}
