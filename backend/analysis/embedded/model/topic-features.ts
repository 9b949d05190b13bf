import type { Clause, Place, Sentence } from '../text/sentences.ts';
import { combine, hashStem, hashText } from './hash.ts';
import { TOPIC_BUCKETS } from './model.ts';

export interface Features {
  buckets: number[];
  values: number[];
  /** The sum of the squared values. */
  energy: number;
}

const PLACE_WEIGHT: Record<Place, number> = { text: 1, subject: 0.7, reply_subject: 0.3 };
/** What a word still counts in its plain sense. */
const PLAIN_WEIGHT: Record<Clause['mood'], number> = { plain: 1, question: 0.9, negated: 0.5, conditional: 0.5 };
const GRAM_LENGTH = 4;
const GRAM_WEIGHT = 0.5;
const PAIR_WEIGHT = 0.4;
const PAIR_REACH = 6;
const [WORD, STEM, GRAM, BIGRAM, PAIR] = [1, 2, 3, 4, 5];

function addClause(features: Features, { tokens, mood }: Clause, weight: number): void {
  const moodHash = hashText(mood);
  const push = (hash: number, value: number): void => {
    features.buckets.push(hash & (TOPIC_BUCKETS - 1));
    features.values.push(value);
    features.energy += value * value;
  };
  const add = (family: number, hash: number, value: number): void => {
    const feature = combine(family, hash);
    push(feature, value * weight * PLAIN_WEIGHT[mood]);
    if (mood !== 'plain') push(combine(moodHash, feature), value * weight * 0.7);
  };
  const stems: number[] = [];
  for (const { word, kind } of tokens) {
    if (kind === 'mark') continue;
    const stem = hashStem(word);
    add(WORD, hashText(word), 1);
    add(BIGRAM, combine(stems.at(-1) ?? 0, stem), 0.7);
    for (const earlier of stems.slice(-PAIR_REACH)) add(PAIR, earlier + stem, PAIR_WEIGHT);
    stems.push(stem);
    if (kind !== 'word' || word.length < GRAM_LENGTH) continue;
    add(STEM, stem, 1);
    // Pieces of words carry over to compounds, inflections and typing errors.
    for (let start = 0; start + GRAM_LENGTH <= word.length; start++) {
      add(GRAM, hashText(word, start, start + GRAM_LENGTH), GRAM_WEIGHT);
    }
  }
}

export function topicFeatures({ clauses, place }: Sentence): Features {
  const features: Features = { buckets: [], values: [], energy: 0 };
  for (const clause of clauses) addClause(features, clause, PLACE_WEIGHT[place]);
  return features;
}
