import { readFile } from 'node:fs/promises';
import { z } from 'zod';
import { FIELD_BUCKETS, type Model, TOPIC_BUCKETS } from './model.ts';

const Header = z.strictObject({ topics: z.array(z.string()), topicScale: z.number(), fieldScale: z.number() });

/** A line of JSON, then the weights as they lie in memory. */
export function encodeModel({ topics, topicWeights, fieldWeights }: Model): Buffer {
  const header = JSON.stringify({ topics, topicScale: topicWeights.scale, fieldScale: fieldWeights.scale });
  return Buffer.concat([
    Buffer.from(`${header}\n`),
    Buffer.from(fieldWeights.values),
    Buffer.from(topicWeights.values),
  ]);
}

export function decodeModel(bytes: Buffer): Model {
  const headerEnd = bytes.indexOf('\n');
  const { topics, topicScale, fieldScale } = Header.parse(JSON.parse(bytes.toString('utf8', 0, headerEnd)));
  const values = new Int8Array(bytes.buffer, bytes.byteOffset + headerEnd + 1, bytes.length - headerEnd - 1);
  if (values.length !== FIELD_BUCKETS + TOPIC_BUCKETS * topics.length) {
    throw new Error('The embedded analyser’s model is damaged. Build or install Schleuse again.');
  }
  return {
    topics,
    fieldWeights: { values: values.subarray(0, FIELD_BUCKETS), scale: fieldScale },
    topicWeights: { values: values.subarray(FIELD_BUCKETS), scale: topicScale },
  };
}

/** Undefined where the sources run without a build. */
export async function readModel(location: URL): Promise<Model | undefined> {
  try {
    return decodeModel(await readFile(location));
  } catch (error) {
    if (error instanceof Error && 'code' in error && error.code === 'ENOENT') return undefined;
    throw error;
  }
}
