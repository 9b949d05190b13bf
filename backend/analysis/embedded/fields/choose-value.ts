import type { Rated } from '../model/reader.ts';
import { wordSet } from '../text/fold.ts';
import type { Place } from '../text/sentences.ts';
import { type Token, textOf } from '../text/tokenise.ts';
import { valueKey } from './candidates.ts';

/** Nothing, one value, the members of a list, or values that contradict each other. */
export interface Choice {
  tokens: Token[];
  contradicting?: boolean;
  /** There are candidates, and none stands out. */
  doubtful?: boolean;
}

/** In log-odds. The only candidate for a value that must be there needs less than one among several. */
const LIKELY = 0;
const POSSIBLE = -2;
const CLEAR_LEAD = 2;
const MAX_LIST_GAP = 14;

const CONJUNCTIONS = wordSet('und and sowie & + / plus als well');
const LIST_FILLERS =
  wordSet(`, - – * • . ( ) # : auch also as den die der des dem the our unsere unseren unserer unserem
  nr no nummer number vom of from dated zu fuer for von <date> <number> <money> eur €`);

function placeOf({ sentences, sentenceIndex }: Rated): Place | undefined {
  return sentences[sentenceIndex]?.place;
}

function tokensBetween(first: Rated, second: Rated): Token[] {
  const sentences = first.sentences.slice(first.sentenceIndex, second.sentenceIndex + 1);
  return sentences.flatMap(({ tokens }, index) =>
    tokens.slice(
      index === 0 ? first.tokenIndex + 1 : 0,
      index === sentences.length - 1 ? second.tokenIndex : undefined,
    ),
  );
}

/** "A and B" is a list. "A, B" is one only if it goes on, for it may be "cancel A, B stays". */
function linkBetween(first: Rated, second: Rated): 'firm' | 'comma' | undefined {
  const lines = second.sentenceIndex - first.sentenceIndex;
  const digits = ({ token }: Rated): number | undefined => /\d+$/.exec(textOf(token))?.[0].length;
  if (lines > 1 || digits(first) !== digits(second) || placeOf(first) !== placeOf(second)) return undefined;
  const gap = tokensBetween(first, second);
  const tokens = first.sentences[first.sentenceIndex]?.tokens ?? [];
  const naming = tokens.slice(Math.max(0, first.tokenIndex - 3), first.tokenIndex).map(({ word }) => word);
  const isFiller = ({ word }: Token): boolean =>
    LIST_FILLERS.has(word) || CONJUNCTIONS.has(word) || naming.includes(word);
  if (gap.length > MAX_LIST_GAP || !gap.every(isFiller)) return undefined;
  if (lines === 1) return tokens.at(-1)?.word === '.' ? undefined : 'firm';
  if (gap.some(({ word }) => CONJUNCTIONS.has(word))) return 'firm';
  const endsSentence = second.tokenIndex >= tokens.length - 2;
  return endsSentence && second.score > LIKELY ? 'firm' : 'comma';
}

function listAround(rated: readonly Rated[], best: Rated): Rated[] {
  let list: Rated[] = [];
  let firmLength = 1;
  for (const candidate of rated) {
    const previous = list.at(-1);
    const link =
      previous && candidate.score > POSSIBLE && previous.score > POSSIBLE && linkBetween(previous, candidate);
    if (!link && list.includes(best)) break;
    if (link) list.push(candidate);
    else list = [candidate];
    if (link !== 'comma') firmLength = list.length;
  }
  const members = list.slice(0, firmLength);
  return members.includes(best) ? members : [best];
}

function highest(rated: readonly Rated[]): Rated | undefined {
  return rated.reduce<Rated | undefined>((best, next) => (best && best.score >= next.score ? best : next), undefined);
}

/** Picks a field's value among rated candidates. The text goes before the subject. */
export function chooseValue(rated: readonly Rated[], options: { required: boolean; lists: boolean }): Choice {
  const inText = rated.filter((candidate) => placeOf(candidate) === 'text');
  const pool = inText.some(({ score }) => score > LIKELY) ? inText : rated;
  const best = highest(pool);
  if (!best || best.score <= (options.required ? POSSIBLE : LIKELY)) return { tokens: [] };
  const members = options.lists ? listAround(pool, best) : [best];
  const chosen = new Map(members.map(({ token }) => [valueKey(token), token]));
  const others = pool.filter(({ token }) => !chosen.has(valueKey(token)));
  const rival = highest(others);
  if (rival && rival.score > POSSIBLE && best.score - rival.score < CLEAR_LEAD) return { tokens: [], doubtful: true };
  const mentioned = new Set(inText.map(({ token }) => valueKey(token)));
  const inSubject = rated.filter((candidate) => placeOf(candidate) === 'subject' && candidate.score > LIKELY);
  const [dissent] = inSubject;
  if (pool === inText && dissent && !inSubject.some(({ token }) => mentioned.has(valueKey(token)))) {
    const [ownSeries, otherSeries] = [best, dissent].map(({ token }) =>
      /^\p{L}*/u.exec(textOf(token))?.[0].toUpperCase(),
    );
    const isOtherSeries = ownSeries && otherSeries && ownSeries !== otherSeries;
    const isComparable = !isOtherSeries && valueKey(dissent.token).length === valueKey(best.token).length;
    if (isComparable) return { tokens: [dissent.token, best.token], contradicting: true };
  }
  return { tokens: [...chosen.values()] };
}
