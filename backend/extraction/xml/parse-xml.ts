import iconv from 'iconv-lite';
import { SaxesParser, type SaxesTagNS } from 'saxes';
import { UnreadablePart } from '../reader.ts';
import type { XmlElement, XmlNode } from './element.ts';

/** Stops nesting that would overflow the stack of whoever walks the tree. */
const MAX_DEPTH = 200;
/** Stops a file of tiny elements from filling the memory with their objects. */
const MAX_ELEMENTS = 2_000_000;
const DECLARATION_LENGTH = 200;
const NAMESPACE_DECLARATIONS = 'http://www.w3.org/2000/xmlns/';
export const FOREIGN_PREFIX = '?:';

export interface XmlOptions {
  /** Gets each comment and processing instruction; the tree holds neither. */
  onComment?: (text: string) => void;
  /**
   * Our own prefix for each known namespace, such as `w:`. With it, elements and attributes are named `w:p`, whatever
   * prefix the file uses, and those of any other namespace `?:p`, so that they cannot pass for known ones.
   */
  prefixes?: ReadonlyMap<string, string>;
  /** Sees each element before its content, while the file's prefixes can still be resolved. */
  onOpen?: (element: XmlElement, namespaceOf: (prefix: string) => string | undefined) => void;
  /** Sees each complete element, and may return the nodes that take its place in the tree. */
  onClose?: (element: XmlElement, ancestors: readonly XmlElement[]) => XmlNode[] | undefined;
}

/** Parses well-formed XML into its root element. Entities that a DTD defines are refused, never expanded or fetched. */
export function parseXml(bytes: Uint8Array, options: XmlOptions = {}): XmlElement {
  const parser = new SaxesParser({ xmlns: true, position: false });
  const open: XmlElement[] = [];
  let root: XmlElement | undefined;
  let elementCount = 0;
  const addText = (text: string): void => void open.at(-1)?.children.push(text);
  const namespaceOf = (prefix: string): string | undefined => parser.resolve(prefix);

  parser.on('opentag', (tag) => {
    if (open.length >= MAX_DEPTH) throw new UnreadablePart('too_large', 'The XML is nested too deeply.');
    if (++elementCount > MAX_ELEMENTS) throw new UnreadablePart('too_large', 'The XML has too many elements.');
    const element = toElement(tag, options.prefixes);
    options.onOpen?.(element, namespaceOf);
    open.at(-1)?.children.push(element);
    open.push(element);
    root ??= element;
  });
  parser.on('closetag', () => {
    const element = open.pop();
    const replacement = element && options.onClose?.(element, open);
    if (!replacement) return;
    const siblings = open.at(-1)?.children;
    siblings?.pop();
    for (const node of replacement) siblings?.push(node);
  });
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
function decodeXml(bytes: Uint8Array): string {
  const start = Buffer.from(bytes.subarray(0, DECLARATION_LENGTH)).toString('latin1');
  if (start.startsWith('\xff\xfe') || start.startsWith('<\0')) return new TextDecoder('utf-16le').decode(bytes);
  if (start.startsWith('\xfe\xff') || start.startsWith('\0<')) return new TextDecoder('utf-16be').decode(bytes);
  const declared = /^\s*<\?xml[^>]*?encoding\s*=\s*["']([\w-]+)/.exec(start)?.[1] ?? 'utf-8';
  // .NET writes "utf-16" into text that it then saves as UTF-8; a declaration readable in single bytes proves it wrong.
  return /^utf-?(16|8)/i.test(declared) ? new TextDecoder().decode(bytes) : iconv.decode(bytes, declared);
}

function toElement(tag: SaxesTagNS, prefixes: XmlOptions['prefixes']): XmlElement {
  const attributes: Record<string, string> = {};
  for (const { uri, local, value } of Object.values(tag.attributes)) {
    if (!uri) attributes[local] = value;
    else if (prefixes) attributes[(prefixes.get(uri) || FOREIGN_PREFIX) + local] = value;
    else if (uri !== NAMESPACE_DECLARATIONS) attributes[`{${uri}}${local}`] = value;
  }
  const name = prefixes ? (prefixes.get(tag.uri) ?? FOREIGN_PREFIX) + tag.local : tag.local;
  return { name, namespace: tag.uri, attributes, children: [] };
}
