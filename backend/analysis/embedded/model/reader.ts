import { type Candidate, findCandidates } from '../fields/candidates.ts';
import type { Sentence } from '../text/sentences.ts';
import { THESAURUS } from '../text/thesaurus.ts';
import { type FieldKey, fieldFeatures } from './field-features.ts';
import type { Model } from './model.ts';
import { bucketOfClass, topicFeatures } from './topic-features.ts';
import { type Evidence, pool, weigh } from './topic-scores.ts';

const KEY_CLASS_COUNT = 3;

export interface Rated extends Candidate {
  /** The log-odds that the candidate is the field's value. */
  score: number;
}

/** The model, applied to the sentences of one mail. */
export interface ModelReader {
  /** The probability of each topic. */
  topicsOf(sentences: readonly Sentence[]): Map<string, number>;
  /** The word classes that speak most for the topic. */
  keyClassesOf(topic: string): string[];
  /** Every candidate for the field, in reading order. */
  rate(sentences: readonly Sentence[], field: FieldKey): Rated[];
}

export function createModelReader({ topics, topicWeights, fieldWeights }: Model): ModelReader {
  const known = new Map<Sentence, Evidence>();
  const evidenceOf = (sentence: Sentence): Evidence => {
    const evidence =
      known.get(sentence) ?? weigh(topicFeatures(sentence), topicWeights.values, topics.length, topicWeights.scale);
    known.set(sentence, evidence);
    return evidence;
  };
  return {
    topicsOf(sentences) {
      const probabilities = pool(sentences.map(evidenceOf), topics.length);
      return new Map(topics.map((topic, index) => [topic, probabilities[index] ?? 0]));
    },
    keyClassesOf(topic) {
      const weightOf = (name: string): number =>
        topicWeights.values[bucketOfClass(name) * topics.length + topics.indexOf(topic)] ?? 0;
      return Object.keys(THESAURUS)
        .sort((first, second) => weightOf(second) - weightOf(first))
        .slice(0, KEY_CLASS_COUNT);
    },
    rate: (sentences, field) =>
      findCandidates(sentences, field.kind).map((candidate) => {
        const sum = fieldFeatures(candidate, field).reduce(
          (total, bucket) => total + (fieldWeights.values[bucket] ?? 0),
          0,
        );
        return { ...candidate, score: sum * fieldWeights.scale };
      }),
  };
}
