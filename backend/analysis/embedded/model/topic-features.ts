import type { Clause, Place, Sentence } from '../text/sentences.ts';
import { type TokenKind, textOf } from '../text/tokenise.ts';
import { classesOf } from '../text/word-classes.ts';
import { combine, hashStem, hashText } from './hash.ts';
import { TOPIC_BUCKETS } from './model.ts';

export interface Features {
  buckets: number[];
  values: number[];
  /** The sum of the squared values. */
  energy: number;
}

const PLACE_WEIGHT: Record<Place, number> = { text: 1, subject: 0.85, reply_subject: 0.3 };
/** What a word still counts in its plain sense, and what it counts in the sense of its mood. */
const PLAIN_WEIGHT: Record<Clause['mood'], number> = {
  plain: 1,
  question: 0.9,
  negated: 0.2,
  conditional: 0.4,
  thanking: 0.2,
};
const MOOD_WEIGHT: Record<Clause['mood'], number> = {
  plain: 0,
  question: 0.5,
  negated: 0.9,
  conditional: 0.7,
  thanking: 0.6,
};

const FAMILIES = {
  word: { salt: 1, weight: 0.8 },
  stem: { salt: 2, weight: 1 },
  gram: { salt: 3, weight: 0.35 },
  bigram: { salt: 4, weight: 0.6 },
  wordClass: { salt: 5, weight: 2.8 },
  classPair: { salt: 6, weight: 1.4 },
  classAndWord: { salt: 7, weight: 0.7 },
  distantPair: { salt: 8, weight: 0.35 },
  series: { salt: 9, weight: 1 },
};
/** The sentence that names a record, an address or an account is most often the one that asks. */
const VALUE_KINDS: ReadonlySet<TokenKind> = new Set(['identifier', 'address', 'iban']);
const VALUE_WEIGHT = 1.3;
/** How far apart the two words of a pair can stand, as in "treten vom Auftrag zurück". */
const WORD_REACH = 4;
const GRAM_LENGTH = 4;
/** How many earlier classes of the clause each one is paired with. */
const PAIR_REACH = 6;

function addClause(features: Features, { tokens, mood }: Clause, placeWeight: number, seen: Set<number>): void {
  const moodHash = hashText(mood);
  const push = (hash: number, value: number): void => {
    if (seen.has(hash)) return;
    seen.add(hash);
    features.buckets.push(hash & (TOPIC_BUCKETS - 1));
    features.values.push(value);
    features.energy += value * value;
  };
  const add = ({ salt, weight }: { salt: number; weight: number }, hash: number): void => {
    const feature = combine(salt, hash);
    push(feature, weight * placeWeight * PLAIN_WEIGHT[mood]);
    if (mood !== 'plain') push(combine(moodHash, feature), weight * placeWeight * MOOD_WEIGHT[mood]);
  };
  const classes: number[] = [];
  let previous = '';
  const stems: number[] = [];
  for (const token of tokens) {
    const { word, kind } = token;
    if (kind === 'mark') continue;
    add(FAMILIES.word, hashText(word));
    add(FAMILIES.bigram, combine(hashStem(previous), hashStem(word)));
    for (const name of kind === 'word' ? classesOf(word, previous) : [word]) {
      const wordClass = hashText(name);
      if (kind === 'word') add(FAMILIES.wordClass, wordClass);
      add(FAMILIES.classAndWord, combine(hashStem(previous), wordClass));
      for (const earlier of classes.slice(-PAIR_REACH)) add(FAMILIES.classPair, earlier + wordClass);
      classes.push(wordClass);
    }
    previous = word;
    if (kind === 'identifier') add(FAMILIES.series, hashText(/^\p{L}*/u.exec(textOf(token))?.[0].toLowerCase() ?? ''));
    if (kind === 'word') {
      const stem = hashStem(word);
      for (const earlier of stems.slice(-WORD_REACH, -1)) add(FAMILIES.distantPair, combine(earlier, stem));
      stems.push(stem);
    }
    if (kind !== 'word' || word.length < GRAM_LENGTH) continue;
    add(FAMILIES.stem, hashStem(word));
    // Pieces of words carry over to compounds, inflections and typing errors.
    for (let start = 0; start + GRAM_LENGTH <= word.length; start++)
      add(FAMILIES.gram, hashText(word, start, start + GRAM_LENGTH));
  }
}

export function bucketOfClass(name: string): number {
  return combine(FAMILIES.wordClass.salt, hashText(name)) & (TOPIC_BUCKETS - 1);
}

export function topicFeatures({ clauses, place, tokens }: Sentence): Features {
  const features: Features = { buckets: [], values: [], energy: 0 };
  const seen = new Set<number>();
  const weight = PLACE_WEIGHT[place] * (tokens.some(({ kind }) => VALUE_KINDS.has(kind)) ? VALUE_WEIGHT : 1);
  for (const clause of clauses) addClause(features, clause, weight, seen);
  return features;
}
