import { FIELD_BUCKETS, sigmoid, TOPIC_BUCKETS, type Weights } from '../model/model.ts';
import type { Features } from '../model/topic-features.ts';
import { lengthOf, pool, weigh } from '../model/topic-scores.ts';
import type { Random } from './random.ts';

export interface TopicSample {
  topic: number;
  sentences: Features[];
}

export interface FieldSample {
  buckets: number[];
  isValue: boolean;
}

const TOPIC_EPOCHS = 6;
const TOPIC_RATE = 3;
const FIELD_EPOCHS = 4;
const FIELD_RATE = 0.08;
/** Hiding features at random keeps the model from resting on one word of an example. */
const TOPIC_DROPOUT = 0.5;
const FIELD_DROPOUT = 0.3;
/** An error too small to be worth a step. */
const NEGLIGIBLE = 0.005;

function quantise(weights: Float32Array): Weights {
  let largest = Number.MIN_VALUE;
  for (const weight of weights) largest = Math.max(largest, Math.abs(weight));
  const values = new Int8Array(weights.length);
  for (let index = 0; index < weights.length; index++)
    values[index] = Math.round(((weights[index] ?? 0) / largest) * 127);
  return { values, scale: largest / 127 };
}

function thinned({ buckets, values, energy }: Features, random: Random): Features {
  const kept: Features = { buckets: [], values: [], energy };
  buckets.forEach((bucket, index) => {
    if (random.chance(TOPIC_DROPOUT)) return;
    kept.buckets.push(bucket);
    kept.values.push((values[index] ?? 0) / (1 - TOPIC_DROPOUT));
  });
  return kept;
}

function learnTopic(weights: Float32Array, topicCount: number, sample: TopicSample, rate: number): void {
  const { sentences } = sample;
  const length = lengthOf(sentences);
  const evidence = sentences.map((features) => weigh(features, weights, topicCount));
  pool(evidence, topicCount).forEach((probability, topic) => {
    const error = Number(topic === sample.topic) - probability;
    if (Math.abs(error) < NEGLIGIBLE) return;
    const step = (rate * error) / length;
    for (const { buckets, values } of sentences) {
      for (let index = 0; index < buckets.length; index++) {
        const slot = (buckets[index] ?? 0) * topicCount + topic;
        weights[slot] = (weights[slot] ?? 0) + step * (values[index] ?? 0);
      }
    }
  });
}

/** Softmax regression by stochastic gradient descent. */
export function fitTopics(samples: readonly TopicSample[], topicCount: number, random: Random): Weights {
  const weights = new Float32Array(TOPIC_BUCKETS * topicCount);
  let remaining = TOPIC_EPOCHS * samples.length;
  for (let epoch = 0; epoch < TOPIC_EPOCHS; epoch++) {
    for (const { topic, sentences } of random.shuffled(samples)) {
      const rate = (TOPIC_RATE * remaining--) / (TOPIC_EPOCHS * samples.length);
      learnTopic(
        weights,
        topicCount,
        { topic, sentences: sentences.map((features) => thinned(features, random)) },
        rate,
      );
    }
  }
  return quantise(weights);
}

/** Logistic regression by stochastic gradient descent. */
export function fitFields(samples: readonly FieldSample[], random: Random): Weights {
  const weights = new Float32Array(FIELD_BUCKETS);
  for (let epoch = 0; epoch < FIELD_EPOCHS; epoch++) {
    for (const { buckets, isValue } of random.shuffled(samples)) {
      const kept = buckets.filter(() => !random.chance(FIELD_DROPOUT));
      const logit = kept.reduce((total, bucket) => total + (weights[bucket] ?? 0), 0) / (1 - FIELD_DROPOUT);
      const step = FIELD_RATE * (1 - epoch / FIELD_EPOCHS) * (Number(isValue) - sigmoid(logit));
      for (const bucket of kept) weights[bucket] = (weights[bucket] ?? 0) + step;
    }
  }
  return quantise(weights);
}
