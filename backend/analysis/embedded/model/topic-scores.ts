import { softmax } from './model.ts';
import type { Features } from './topic-features.ts';

/** A sentence's share in the topic of any text that holds it. */
export interface Evidence {
  sums: Float32Array;
  energy: number;
}

/** Keeps a text of two words from counting as much as a whole request. */
const BASE_ENERGY = 20;

export function lengthOf(sentences: readonly { energy: number }[]): number {
  return Math.sqrt(sentences.reduce((total, { energy }) => total + energy, BASE_ENERGY));
}

export function weigh(features: Features, weights: Int8Array | Float32Array, topicCount: number, scale = 1): Evidence {
  const { buckets, values, energy } = features;
  const sums = new Float32Array(topicCount);
  for (let index = 0; index < buckets.length; index++) {
    const row = (buckets[index] ?? 0) * topicCount;
    const value = (values[index] ?? 0) * scale;
    for (let topic = 0; topic < topicCount; topic++)
      sums[topic] = (sums[topic] ?? 0) + value * (weights[row + topic] ?? 0);
  }
  return { sums, energy };
}

/** The probability of each topic for a text of these sentences. */
export function pool(sentences: readonly Evidence[], topicCount: number): Float32Array {
  const length = lengthOf(sentences);
  const logitOf = (topic: number): number =>
    sentences.reduce((total, { sums }) => total + (sums[topic] ?? 0), 0) / length;
  return softmax(new Float32Array(topicCount).map((_, topic) => logitOf(topic)));
}
