import { type Candidate, type CandidateKind, isAddressPart } from '../fields/candidates.ts';
import { CLAUSE_MARKS } from '../text/sentences.ts';
import { type Token, textOf } from '../text/tokenise.ts';
import { classesOf } from '../text/word-classes.ts';
import { combine, hashStem, hashText } from './hash.ts';
import { FIELD_BUCKETS } from './model.ts';

export interface FieldKey {
  caseType: string;
  name: string;
  kind: CandidateKind;
}

const NEAR = 4;
/** Keeps the work for a candidate constant in a sentence without end. */
const FAR = 12;
/** They stand between a value and the word that names it. */
const SKIPPED = new Set(['.', ':', '#', 'nr', 'no', 'nummer', 'number']);

const JOINERS = new Set(['und', 'and', 'aber', 'but', 'sondern']);

function neighbours({ sentences, sentenceIndex, tokenIndex }: Candidate, step: 1 | -1): Token[] {
  const tokens = sentences[sentenceIndex]?.tokens ?? [];
  const side =
    step < 0
      ? tokens.slice(Math.max(0, tokenIndex - FAR), tokenIndex).reverse()
      : tokens.slice(tokenIndex + 1, tokenIndex + 1 + FAR);
  return side.filter(({ word }) => !SKIPPED.has(word));
}

function addSide(hashes: number[], side: number, tokens: Token[], kind: Token['kind']): void {
  const [first = '', second = ''] = tokens.slice(0, 2).map(({ word }) => word);
  hashes.push(combine(side, hashText(first)), combine(side + 1, combine(hashStem(first), hashStem(second))));
  hashes.push(combine(side + 2, hashText(second)));
  for (let start = 0; start + 4 <= first.length; start += 1)
    hashes.push(combine(side + 3, hashText(first, start, start + 4)));
  let isSameClause = true;
  // Words beyond the next such value describe that one.
  const rival = tokens.findIndex((token) => token.kind === kind);
  tokens.slice(0, rival < 0 ? FAR : rival).forEach(({ word }, distance) => {
    if (distance < NEAR) hashes.push(combine(side + 4, hashStem(word)));
    hashes.push(combine(side + 5, hashStem(word)), combine(0, hashStem(word)));
    isSameClause &&= !CLAUSE_MARKS.has(word) && !JOINERS.has(word);
    for (const wordClass of classesOf(word)) {
      hashes.push(combine(side + (isSameClause ? 6 : 7), hashText(wordClass)));
      if (isSameClause) hashes.push(combine(6, hashText(wordClass)));
      if (distance < 2) hashes.push(combine(side + 8, hashText(wordClass)));
    }
  });
}

function contextHashes(candidate: Candidate): number[] {
  const { token, sentences, sentenceIndex, tokenIndex } = candidate;
  const sentence = sentences[sentenceIndex];
  const text = token.kind === 'identifier' || token.kind === 'number' ? textOf(token) : token.word;
  const shape = text.replace(/\p{L}+/gu, 'a').replace(/\d/g, '0');
  const before = neighbours(candidate, -1);
  const hashes = [1, combine(2, hashText(shape)), combine(3, hashText(text.replace(/[\d\W]/g, '').toLowerCase()))];
  hashes.push(combine(4, hashText(sentence?.place ?? '')));
  addSide(hashes, 10, before, token.kind);
  addSide(hashes, 20, neighbours(candidate, 1), token.kind);
  if (tokenIndex < FAR * NEAR) {
    const clause = sentence?.clauses.find(({ tokens }) => tokens.includes(token));
    const mood = hashText(clause?.mood ?? '');
    hashes.push(combine(5, mood));
    for (const { word } of clause?.tokens.slice(0, 2 * FAR) ?? []) {
      for (const wordClass of classesOf(word)) hashes.push(combine(mood, hashText(wordClass)));
    }
  }
  if (before.length === 0 || before.every(({ kind }) => kind === 'mark')) {
    // A value on a line of its own is named by the lines above.
    const above = sentences
      .slice(Math.max(0, sentenceIndex - 2), sentenceIndex)
      .flatMap(({ tokens }) => tokens.slice(-FAR));
    const rival = above.findLastIndex(({ kind }) => kind === token.kind);
    for (const { word } of above.slice(rival + 1)) {
      hashes.push(
        combine(15, hashStem(word)),
        combine(0, hashStem(word)),
        ...classesOf(word).map((name) => combine(6, hashText(name))),
      );
    }
  }
  return hashes;
}

/** Each feature counts once for the kind, so that a new case type learns from the others, and once for the field. */
export function fieldFeatures(candidate: Candidate, { caseType, name, kind }: FieldKey): number[] {
  const kindHash = hashText(isAddressPart(kind) ? 'address' : kind);
  // The parts of an address share their weights, so that they never come from different addresses.
  const fieldHash = combine(hashText(caseType), isAddressPart(kind) ? kindHash : hashText(name));
  return contextHashes(candidate).flatMap((hash) => [
    combine(kindHash, hash) & (FIELD_BUCKETS - 1),
    combine(fieldHash, hash) & (FIELD_BUCKETS - 1),
  ]);
}
