import CFB from 'cfb';
import { asBuffer } from '../bytes.ts';
import { UnreadablePart } from '../reader.ts';

const SIGNATURE = 'd0cf11e0a1b11ae1';
const STREAM = 2;

export type Streams = Map<string, Buffer>;

/** The streams of an OLE compound file, by their path below the root. */
export function readStreams(bytes: Uint8Array): Streams {
  const { FileIndex: entries, FullPaths: paths } = CFB.parse(asBuffer(bytes));
  const streams = new Map<string, Buffer>();
  entries.forEach(({ type, content, size }, index) => {
    if (type !== STREAM) return;
    const stream = content instanceof Uint8Array ? asBuffer(content) : Buffer.from(content ?? []);
    if (stream.length < size) throw new UnreadablePart('corrupt', 'The file is cut off.');
    streams.set(paths[index]?.slice(paths[0]?.length) ?? '', stream);
  });
  return streams;
}

export function writeStreams(streams: Streams): Buffer {
  const file = CFB.utils.cfb_new();
  for (const [path, content] of streams) CFB.utils.cfb_add(file, `/${path}`, content, { unsafe: true });
  return CFB.write(file, { type: 'buffer' });
}

export function isCompoundFile(bytes: Uint8Array): boolean {
  return asBuffer(bytes).toString('hex', 0, SIGNATURE.length / 2) === SIGNATURE;
}
