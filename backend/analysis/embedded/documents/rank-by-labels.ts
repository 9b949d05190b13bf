import type { Labels } from '../../../playbooks/recognition.ts';
import type { Candidate } from '../fields/candidates.ts';
import { type TokenKind, textOf } from '../text/tokenise.ts';
import { labelWords, lineBefore } from './grid.ts';
import { findPhrases, type PhraseMatch } from './phrases.ts';
import {
  opensCell,
  wordsAbove,
  wordsAfter,
  wordsBefore,
  wordsFarBefore,
  wordsLeadingUpTo,
} from './surrounding-words.ts';

export interface Ranked extends Candidate {
  /** The index of the names that matched. A hint ranks after all names, and no label at all after that. */
  rank: number;
  isUnlabelled: boolean;
}

/** How many words may stand between a name and its value, as in "total including all taxes". */
const SLACK: Partial<Record<TokenKind, number>> = { money: 3, date: 1, iban: 2 };
/** A label above may belong to something else in that line, so one beside the value goes first. */
const ABOVE = 0.25;
const FOREIGN = -1;
/** A letter's own date follows its town: "Ulm, den 3.12.2026". */
const DATELINE = /(?:^|\t)\p{Lu}[\p{L}.-]{2,20}(?: [\p{L}.]{2,12}){0,2}, (?:(?:den|am|le|il|dnia)\s)?$/u;
const DATELINE_LENGTH = 60;

function rankWords(words: readonly string[], labels: Labels, slack: number): number | undefined {
  if (words.length === 0) return undefined;
  const named = labels.names.map((names) => findPhrases(words, names));
  const own = named.flat();
  const isForeign = findPhrases(words, labels.foreign).some(
    ({ start, end }) => !own.some((match) => match.start <= start && match.end >= end),
  );
  if (isForeign) return FOREIGN;
  // Any number is some "Nr.", so that word names one only where it stands alone.
  const isName = ({ start, end }: PhraseMatch): boolean =>
    end >= words.length - slack && (start === 0 || end > start + 1 || words[start] !== 'nr');
  const rank = named.findIndex((matches) => matches.some(isName));
  return rank < 0 ? undefined : rank;
}

function rankByName(candidate: Candidate, labels: Labels): number | undefined {
  const { token } = candidate;
  const slack = SLACK[token.kind] ?? 0;
  const before = wordsBefore(candidate);
  const lead = token.segment.text.slice(lineBefore(token.segment, token.start).start, token.start);
  // "Mill Road, No 56" is a house.
  if (before.join() === 'nr' && /,[^\t]*$/.test(lead.slice(-DATELINE_LENGTH))) return undefined;
  const beside = rankWords(before, labels, slack);
  if (beside !== undefined) return beside;
  if (token.kind === 'date' && labels.unlabelled && DATELINE.test(lead.slice(-DATELINE_LENGTH)))
    return labels.names.length - 1;
  if (opensCell(candidate)) {
    const above = rankWords(wordsAbove(candidate), labels, slack);
    if (above !== undefined) return above === FOREIGN ? above : above + ABOVE;
  }
  if (token.kind === 'date' || token.kind === 'money') return rankWords(wordsFarBefore(candidate), labels, slack);
  // "PO-4711" names itself.
  const series = labelWords(/^\p{L}*/u.exec(textOf(token))?.[0] ?? '');
  return token.kind === 'identifier' && findPhrases(series, labels.hints).length > 0 ? labels.names.length : undefined;
}

function rankOf(candidate: Candidate, labels: Labels): number | undefined {
  const named = rankByName(candidate, labels);
  if (named === FOREIGN) return named;
  const { kind } = candidate.token;
  if (kind === 'identifier' || kind === 'number') return named;
  const clause = [
    ...(kind === 'iban' ? wordsLeadingUpTo(candidate) : wordsFarBefore(candidate)),
    '|',
    ...wordsAfter(candidate),
  ];
  const exempt = [...labels.names, labels.hints].flatMap((list) => findPhrases(clause, list));
  const isVetoed = findPhrases(clause, labels.vetoes).some(
    ({ start, end }) => !exempt.some((match) => match.start <= start && match.end >= end),
  );
  if (isVetoed) return FOREIGN;
  if (named !== undefined) return named;
  if (findPhrases(clause, labels.hints).length > 0) return labels.names.length;
  return labels.unlabelled ? labels.names.length + 1 : undefined;
}

export function isRuledOut(candidate: Candidate, labels: Labels): boolean {
  return rankOf(candidate, labels) === FOREIGN;
}

/** The candidates that the labels speak for, the surest first and otherwise in reading order. */
export function rankByLabels(candidates: readonly Candidate[], labels: Labels): Ranked[] {
  const ranked: Ranked[] = [];
  for (const candidate of candidates) {
    const rank = rankOf(candidate, labels);
    if (rank !== undefined && rank !== FOREIGN)
      ranked.push({ ...candidate, rank, isUnlabelled: rank > labels.names.length });
  }
  return ranked.sort((first, second) => first.rank - second.rank);
}
