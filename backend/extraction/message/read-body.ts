import libmime from 'libmime';
import { joinReadings } from '../join-readings.ts';
import type { Reading, SourceFile } from '../reader.ts';
import { decodeText } from '../text/decode-text.ts';
import { findDifferences } from './find-differences.ts';
import { contentOf, headerOf, type MimePart } from './split-mime.ts';

/** `source` is the markup, in which link targets stand. */
type Body = Reading & { source: string };

const HTML_TYPES: ReadonlySet<unknown> = new Set(['text/html', 'text/x-amp-html', 'text/watch-html']);
const PLAIN_TYPES: ReadonlySet<unknown> = new Set(['text/plain', 'text/enriched', 'text', false]);

function isBodyText({ node, children }: MimePart): boolean {
  // Clients show a multipart whose boundary never comes as plain text.
  if (node.multipart) return children.length === 0;
  const isText = HTML_TYPES.has(node.contentType) || PLAIN_TYPES.has(node.contentType);
  const isDigestEntry = node.parentNode && node.parentNode.multipart === 'digest';
  return isText && node.disposition !== 'attachment' && !node.filename && !isDigestEntry;
}

function holds(part: MimePart, type: string): boolean {
  return isBodyText(part) ? part.node.contentType === type : part.children.some((child) => holds(child, type));
}

function toFile(part: MimePart): SourceFile {
  const { filename, contentType, charset, disposition, parentNode } = part.node;
  const isEmbedded = parentNode && parentNode.multipart === 'related';
  return {
    name: filename || '',
    declaredType: contentType || undefined,
    bytes: contentOf(part),
    charset: charset || undefined,
    inline: isEmbedded || disposition === 'inline' || (!disposition && headerOf(part, 'content-id') !== ''),
    cutOff: part.cutOff,
  };
}

async function readText(part: MimePart): Promise<Body> {
  const { contentType, flowed, delSp } = part.node;
  const source = decodeText(toFile(part));
  if (HTML_TYPES.has(contentType)) return { ...(await import('../html/read-html.ts')).readHtml(source), source };
  return { visible: [{ text: flowed ? libmime.decodeFlowed(source, delSp) : source }], hidden: [], source: '' };
}

function join(bodies: Body[]): Body {
  return { ...joinReadings(bodies), source: bodies.map((body) => body.source).join('\n') };
}

/** Clients show the last alternative that they understand. What only another one says, the reader does not see. */
function chooseAlternative(parts: MimePart[], bodies: Body[]): Body {
  const lastHtml = parts.findLastIndex((part) => holds(part, 'text/html'));
  const shown = bodies[lastHtml >= 0 ? lastHtml : parts.findLastIndex((part) => holds(part, 'text/plain'))];
  if (!shown) return join(bodies);
  const others = bodies.filter((body) => body !== shown);
  return {
    ...shown,
    hidden: [...shown.hidden, ...findDifferences(others, shown)],
    files: bodies.flatMap((body) => body.files ?? []),
  };
}

/** All that a client shows of a part and its children, and the files among them. */
export async function readBody(part: MimePart): Promise<Body> {
  const { node, children } = part;
  if (isBodyText(part)) return readText(part);
  if (!node.multipart) return { visible: [], hidden: [], files: [toFile(part)], source: '' };
  const bodies = await Promise.all(children.map(readBody));
  // The parts after the first of `related` are its resources, which no client shows by themselves.
  if (node.multipart === 'related') {
    const first = bodies.findIndex((body) => body.visible.length > 0);
    return join(bodies.map((body, index) => (index > first ? asResource(body) : body)));
  }
  return node.multipart === 'alternative' ? chooseAlternative(children, bodies) : join(bodies);
}

function asResource(body: Body): Body {
  const hidden = [...body.visible, ...body.hidden].map(
    ({ text }) => ({ text, technique: 'related_part', visibility: 'uncertain' }) as const,
  );
  return { ...body, visible: [], hidden };
}
