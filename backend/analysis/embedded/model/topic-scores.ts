import type { Features } from './topic-features.ts';

/** A sentence's share in the topic of any text that holds it. */
export interface Evidence {
  sums: Float32Array;
  energy: number;
}

export interface Pooled {
  logits: Float32Array;
  /** For each topic, the sentence that speaks most for it. */
  strongest: number[];
}

/** Keeps a text of two words from counting as much as a whole request. */
const BASE_ENERGY = 20;

export function lengthOf(energy: number): number {
  return Math.sqrt(energy + BASE_ENERGY);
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

/** The whole text counts, and its clearest sentence again, so that small talk does not drown a request. */
export function pool(sentences: readonly Evidence[], topicCount: number): Pooled {
  const length = lengthOf(sentences.reduce((total, { energy }) => total + energy, 0));
  const strongest = new Array<number>(topicCount).fill(0);
  const logits = new Float32Array(topicCount).map((_, topic) => {
    let total = 0;
    let highest = sentences.length > 0 ? Number.NEGATIVE_INFINITY : 0;
    sentences.forEach(({ sums, energy }, index) => {
      const sum = sums[topic] ?? 0;
      const alone = sum / lengthOf(energy);
      total += sum;
      if (alone <= highest) return;
      highest = alone;
      strongest[topic] = index;
    });
    return total / length + highest;
  });
  return { logits, strongest };
}
