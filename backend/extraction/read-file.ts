import type { PartStatus } from '../../shared/extraction.ts';
import { BLOCKED_EXTENSIONS, BLOCKED_TYPES, ENCRYPTED_TYPES, FORMATS, INCIDENTAL_TYPES } from './formats.ts';
import { type Budget, type Reading, type SourceFile, UnreadablePart } from './reader.ts';
import { extensionOf } from './sniff-media-type.ts';

export type Failure = Exclude<PartStatus, 'extracted'>;

export interface Outcome {
  status: PartStatus;
  mediaType: string;
  channel: string;
  reading: Reading;
}

export function failed(status: Failure, mediaType: string): Outcome {
  return { status, mediaType, channel: FORMATS[mediaType]?.channel ?? 'file', reading: { visible: [], hidden: [] } };
}

function statusOf(error: unknown): Failure {
  if (error instanceof UnreadablePart) return error.status;
  const isExhausted = error instanceof RangeError && /call stack|allocat|string length|memory/i.test(error.message);
  return isExhausted ? 'too_large' : 'corrupt';
}

/** Reads one file with the reader for its type. Whatever goes wrong becomes a status. */
export async function readFile(file: SourceFile, mediaType: string, budget: Budget): Promise<Outcome> {
  // Cleaned of direction controls and the like, which would hide the ending from this test but not from Windows.
  const extension = extensionOf(file.name.replace(/\p{Cf}/gu, ''));
  if (BLOCKED_TYPES.has(mediaType) || BLOCKED_EXTENSIONS.has(extension)) return failed('blocked', mediaType);
  if (file.cutOff) return failed('corrupt', mediaType);
  if (ENCRYPTED_TYPES.has(mediaType)) return failed('encrypted', mediaType);
  if (INCIDENTAL_TYPES.has(mediaType)) {
    return { status: 'extracted', mediaType, channel: 'file', reading: { visible: [], hidden: [], incidental: true } };
  }
  const format = FORMATS[mediaType];
  if (!format) return failed('unsupported', mediaType);
  try {
    const reading = await (await format.load())(file, budget);
    const channel = reading.channel ?? format.channel;
    const status = reading.cutOff ? 'corrupt' : 'extracted';
    return { status, mediaType: reading.mediaType ?? mediaType, channel, reading };
  } catch (error) {
    return failed(statusOf(error), (error instanceof UnreadablePart && error.mediaType) || mediaType);
  }
}
