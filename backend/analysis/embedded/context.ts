import type { Recognition } from '../../playbooks/recognition.ts';
import type { Draft } from './draft.ts';
import type { Mail } from './mail.ts';
import type { ModelReader } from './model/reader.ts';
import type { Sentence } from './text/sentences.ts';

/** All that the analysis of one mail works with. */
export interface Context {
  mail: Mail;
  recognitions: readonly Recognition[];
  reader: ModelReader;
}

export interface Verdict {
  drafts: Draft[];
  unsure: boolean;
}

export const UNSURE: Verdict = { drafts: [], unsure: true };

export interface Reading {
  /** The likeliest case type, however unlikely. */
  recognition: Recognition | undefined;
  probability: number;
  /** The probability that the text is none of the case types. */
  idle: number;
  topics: Map<string, number>;
}

export function classify(sentences: readonly Sentence[], { reader, recognitions }: Context): Reading {
  const topics = reader.topicsOf(sentences);
  const reading: Reading = { recognition: undefined, probability: 0, idle: 1, topics };
  for (const recognition of recognitions) {
    const probability = topics.get(recognition.caseType) ?? 0;
    reading.idle -= probability;
    if (probability > reading.probability) Object.assign(reading, { recognition, probability });
  }
  return reading;
}
