import { SaxesParser, type SaxesTagNS } from 'saxes';
import { UnreadablePart } from '../reader.ts';
import type { XmlElement } from './element.ts';

/** Stops nesting that would overflow the stack of whoever walks the tree. */
const MAX_DEPTH = 200;
/** Stops a file of tiny elements from filling the memory with their objects. */
const MAX_ELEMENTS = 2_000_000;
const DECLARATION_LENGTH = 200;
const NAMESPACE_DECLARATIONS = 'http://www.w3.org/2000/xmlns/';

export interface XmlOptions {
  /** Gets each comment and processing instruction; the tree holds neither. */
  onComment?: (text: string) => void;
}

/** Parses well-formed XML into its root element. Entities that a DTD defines are refused, never expanded or fetched. */
export function parseXml(bytes: Uint8Array, options: XmlOptions = {}): XmlElement {
  const parser = new SaxesParser({ xmlns: true, position: false });
  const open: XmlElement[] = [];
  let root: XmlElement | undefined;
  let elementCount = 0;
  const addText = (text: string): void => void open.at(-1)?.children.push(text);

  parser.on('opentag', (tag) => {
    if (open.length >= MAX_DEPTH) throw new UnreadablePart('too_large', 'The XML is nested too deeply.');
    if (++elementCount > MAX_ELEMENTS) throw new UnreadablePart('too_large', 'The XML has too many elements.');
    const element = toElement(tag);
    open.at(-1)?.children.push(element);
    open.push(element);
    root ??= element;
  });
  parser.on('closetag', () => void open.pop());
  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.on('comment', (text) => options.onComment?.(text));
  parser.on('processinginstruction', ({ body }) => options.onComment?.(body));
  parser.on('doctype', (doctype) => {
    if (doctype.includes('[')) throw new UnreadablePart('unsupported', 'The XML defines its own DTD.');
  });
  parser.on('error', (error) => {
    throw new UnreadablePart('corrupt', `The XML is not well-formed: ${error.message}`);
  });
  parser.write(decodeXml(bytes).trimStart()).close();
  if (!root) throw new UnreadablePart('corrupt', 'The XML has no root element.');
  return root;
}

/** The byte order mark decides, then the declaration, as the XML specification says. */
export function decodeXml(bytes: Uint8Array): string {
  const start = Buffer.from(bytes.subarray(0, DECLARATION_LENGTH)).toString('latin1');
  if (start.startsWith('\xff\xfe') || start.startsWith('<\0')) return new TextDecoder('utf-16le').decode(bytes);
  if (start.startsWith('\xfe\xff') || start.startsWith('\0<')) return new TextDecoder('utf-16be').decode(bytes);
  const declared = /^\s*<\?xml[^>]*?encoding\s*=\s*["']([\w-]+)/.exec(start)?.[1] ?? 'utf-8';
  // .NET writes "utf-16" into text that it then saves as UTF-8; a declaration readable in single bytes proves it wrong.
  return new TextDecoder(/^utf-?(16|8)/i.test(declared) ? 'utf-8' : declared).decode(bytes);
}

function toElement(tag: SaxesTagNS): XmlElement {
  const attributes: Record<string, string> = {};
  for (const { uri, local, value } of Object.values(tag.attributes)) {
    if (uri !== NAMESPACE_DECLARATIONS) attributes[uri ? `{${uri}}${local}` : local] = value;
  }
  return { name: tag.local, namespace: tag.uri, attributes, children: [] };
}
