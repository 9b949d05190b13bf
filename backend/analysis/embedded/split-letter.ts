import { MAX_REQUESTS } from '../../../shared/proposal.ts';
import { type Context, classify } from './context.ts';
import { type Draft, isComplete } from './draft.ts';
import { findCandidates, isRecordKind, valueKey } from './fields/candidates.ts';
import { readFields } from './fields/read-fields.ts';
import { wordSet } from './text/fold.ts';
import type { Sentence } from './text/sentences.ts';
import { classesOf } from './text/word-classes.ts';

/** Each cut is tried against the rest, so the work grows with the square of the sentences. */
const MAX_SENTENCES = 60;
const SURE = 0.9;
/** Enough where the writer announces a further matter. */
const SURE_IF_ANNOUNCED = 0.6;

const FURTHER_MATTER =
  wordSet(`ausserdem zudem zusaetzlich weiterhin weiteren ferner ebenso ebenfalls daneben zweitens drittens
  gleichzeitig uebrigens gelegenheit und auch noch dann ps also additionally separately secondly second thirdly furthermore
  addition another and plus while`);

function announcesFurtherMatter({ tokens }: Sentence): boolean {
  const [first, second] = tokens;
  const isNumbered = first?.kind === 'number' && (second?.word === '.' || second?.word === ')');
  return (
    isNumbered ||
    tokens.slice(0, 6).some(({ word }, index) => FURTHER_MATTER.has(word) && (index === 0 || word.length > 3))
  );
}

/** "We cancelled A last week" only tells of a request. */
function asksForSomething({ tokens }: Sentence): boolean {
  return tokens.some(({ word }, index) => word === '?' || classesOf(word, tokens[index - 1]?.word).includes('please'));
}

function hasValue({ tokens }: Sentence): boolean {
  return tokens.some(({ kind }) => kind === 'identifier' || kind === 'iban' || kind === 'address');
}

/** "Cancel A and send a copy of B" is two requests in one sentence. */
function cutAtConjunctions(sentence: Sentence): Sentence[] {
  const { tokens, clauses } = sentence;
  const at = tokens.findIndex(({ word }, index) => {
    if (word !== 'und' && word !== 'and') return false;
    const isFullClause = tokens.slice(index + 1, index + 4).every(({ kind }) => kind === 'word');
    return (
      isFullClause &&
      hasValue({ ...sentence, tokens: tokens.slice(0, index) }) &&
      hasValue({ ...sentence, tokens: tokens.slice(index) })
    );
  });
  if (at < 0) return [sentence];
  return [tokens.slice(0, at), tokens.slice(at)].map((part) => ({
    ...sentence,
    tokens: part,
    clauses: clauses.map((clause) => ({ ...clause, tokens: clause.tokens.filter((token) => part.includes(token)) })),
  }));
}

/** The part as a request that is complete by itself. */
function readPart(sentences: readonly Sentence[], isAnnounced: boolean, context: Context): Draft[] {
  const { recognition, probability } = classify(sentences, context);
  if (!recognition || probability < (isAnnounced ? SURE_IF_ANNOUNCED : SURE)) return [];
  const segments = [...new Set(sentences.flatMap(({ tokens }) => tokens[0]?.segment ?? []))];
  const { drafts, doubtful } = readFields({ sentences, segments }, recognition, context.reader);
  const onlyTells = !isAnnounced && drafts.some(isAboutRecord) && !sentences.some(asksForSomething);
  return !doubtful && !onlyTells && drafts.every(isComplete) ? drafts : [];
}

function isAboutRecord({ recognition, tokens }: Draft): boolean {
  return Object.keys(tokens).some((name) => isRecordKind(recognition.fields[name]?.kind));
}

function isNumberedDocument({ recognition, tokens }: Draft): boolean {
  return (recognition.document?.numberField ?? '') in tokens;
}

function areSeparate(first: readonly Draft[], second: readonly Draft[], isAnnounced: boolean): boolean {
  const values = new Set(first.flatMap(({ tokens }) => Object.values(tokens).map(valueKey)));
  return second.every((draft) => {
    if (Object.values(draft.tokens).some((token) => values.has(valueKey(token)))) return false;
    const isSameType = first.some(({ recognition }) => recognition === draft.recognition);
    // More order lines belong to the same order, and a second address or account is the old one.
    if (isSameType)
      return draft.recognition.document ? [...first, draft].every(isNumberedDocument) : isAboutRecord(draft);
    return isAnnounced || [...first, draft].every((each) => isAboutRecord(each) || each.recognition.announcement);
  });
}

/** Two mentions of one request's values must not both pass for requests: the whole letter must rate each of them well. */
function holdInContext(drafts: readonly Draft[], sentences: readonly Sentence[], { reader }: Context): boolean {
  return drafts.every(({ recognition, tokens }) =>
    Object.entries(tokens).every(([name, token]) => {
      const kind = recognition.fields[name]?.kind ?? 'text';
      if (!isRecordKind(kind)) return true;
      const rated = reader.rate(sentences, { caseType: recognition.caseType, name, kind });
      return (rated.find((candidate) => candidate.token === token)?.score ?? 1) > 0;
    }),
  );
}

function opensParagraph({ tokens: [first] }: Sentence): boolean {
  return /\n\r?\n$/.test(first?.segment.text.slice(Math.max(0, first.start - 3), first.start) ?? '');
}

/** The places between the first value and the last where a new matter may begin, the likeliest first. */
function cutPoints(sentences: readonly Sentence[]): { at: number; isAnnounced: boolean }[] {
  const first = sentences.findIndex(hasValue);
  const last = sentences.findLastIndex(hasValue);
  return sentences
    .map((sentence, at) => {
      const isAnnounced = announcesFurtherMatter(sentence);
      return {
        at,
        isAnnounced,
        rank: 4 * Number(isAnnounced) + 2 * Number(opensParagraph(sentence)) + Number(hasValue(sentence)),
      };
    })
    .filter(({ at, rank }) => at > first && at <= last && rank > 0)
    .sort((earlier, later) => later.rank - earlier.rank);
}

function split(sentences: readonly Sentence[], context: Context, known: Map<number, Draft[]>): Draft[] {
  const remembered = known.get(sentences.length);
  if (remembered) return remembered;
  let drafts: Draft[] = [];
  for (const { at, isAnnounced } of cutPoints(sentences)) {
    const first = readPart(sentences.slice(0, at), isAnnounced, context);
    if (first.length === 0) continue;
    const further = split(sentences.slice(at), context, known);
    const rest = further.length > 0 ? further : readPart(sentences.slice(at), isAnnounced, context);
    if (rest.length > 0 && areSeparate(first, rest, isAnnounced) && first.length + rest.length > drafts.length) {
      drafts = [...first, ...rest];
    }
  }
  known.set(sentences.length, drafts);
  return drafts;
}

/** The requests of a letter that falls into parts, each with a request and values of its own. Empty for any other. */
export function splitLetter(letter: readonly Sentence[], context: Context): Draft[] {
  const text = letter.filter(({ place }) => place === 'text');
  if (text.length > MAX_SENTENCES || findCandidates(text, 'identifier').length > MAX_REQUESTS) return [];
  const drafts = split(text.flatMap(cutAtConjunctions), context, new Map());
  return holdInContext(drafts, text, context) ? drafts : [];
}
