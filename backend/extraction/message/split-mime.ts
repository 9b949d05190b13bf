import type { Transform } from 'node:stream';
import { type MimeNode, Splitter, type SplitterChunk } from '@zone-eu/mailsplit';
import { decode as decodeBase64 } from 'libbase64';
import { decode as decodeQuotedPrintable } from 'libqp';
import { asBuffer } from '../bytes.ts';
import { MAX_PARTS } from '../limits.ts';
import { UnreadablePart } from '../reader.ts';

type Node = Extract<SplitterChunk, Pick<MimeNode, 'type'>>;

export interface MimePart {
  node: Node;
  children: MimePart[];
  chunks: Buffer[];
  /** The message ends inside this part, before the boundary that should follow it. */
  cutOff: boolean;
}

/** The tree of MIME parts. It decides what a client shows, and mailparser, which builds on this splitter, drops it. */
export function splitMime(bytes: Uint8Array): Promise<MimePart> {
  return new Promise((resolve, reject) => {
    const parts = new Map<unknown, MimePart>();
    let open: MimePart | undefined;
    const splitter = new Splitter({ ignoreEmbedded: true, maxChildNodes: 2 * MAX_PARTS }) as unknown as Transform;
    splitter.on('data', (chunk: SplitterChunk) => {
      if (chunk.type === 'node') {
        open = { node: chunk, children: [], chunks: [], cutOff: false };
        parts.set(chunk, open);
        parts.get(chunk.parentNode)?.children.push(open);
      } else {
        parts.get(chunk.node)?.chunks.push(chunk.value);
        if (chunk.type === 'data') open = undefined;
      }
    });
    splitter.on('error', (error) => reject(new UnreadablePart('too_large', error.message)));
    splitter.on('end', () => {
      const [root] = parts.values();
      if (open && open !== root) open.cutOff = true;
      if (root) resolve(root);
      else reject(new UnreadablePart('corrupt', 'The message has no header.'));
    });
    splitter.end(asBuffer(bytes));
  });
}

export function contentOf({ node, chunks }: MimePart): Buffer {
  const encoded = chunks.length === 1 && chunks[0] ? chunks[0] : Buffer.concat(chunks);
  if (node.encoding === 'base64') return decodeBase64(encoded.toString('latin1'));
  return node.encoding === 'quoted-printable' ? decodeQuotedPrintable(encoded) : encoded;
}

export function headerOf({ node }: MimePart, name: string): string {
  return node.headers ? node.headers.getFirst(name) : '';
}
