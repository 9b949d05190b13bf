export const TOPIC_BUCKETS = 2 ** 17;
export const FIELD_BUCKETS = 2 ** 18;

/** Weights as bytes, each to be multiplied by the scale. */
export interface Weights {
  values: Int8Array;
  scale: number;
}

/** Two linear models over hashed features. */
export interface Model {
  /** The case types, then the kinds of mail that ask for nothing. */
  topics: string[];
  /** What a text is about: for each bucket, a weight for each topic. */
  topicWeights: Weights;
  /** Whether a candidate is a field's value: a weight for each bucket. */
  fieldWeights: Weights;
}

export function softmax(logits: Float32Array): Float32Array {
  const highest = Math.max(...logits);
  const exponentials = logits.map((logit) => Math.exp(logit - highest));
  const sum = exponentials.reduce((total, value) => total + value, 0);
  return exponentials.map((value) => value / sum);
}

export function sigmoid(logit: number): number {
  return 1 / (1 + Math.exp(-logit));
}
