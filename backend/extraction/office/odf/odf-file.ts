import { UnreadablePart } from '../../reader.ts';
import { descendants, type XmlElement } from '../../xml/element.ts';
import { parseXml } from '../../xml/parse-xml.ts';
import { block, refuseRemoteSource } from '../active-content.ts';
import type { Package } from '../package.ts';
import { hiddenBy, type ReadingBuilder } from '../reading-builder.ts';

const OASIS = 'urn:oasis:names:tc:opendocument:xmlns:';
const PREFIXES: ReadonlyMap<string, string> = new Map([
  ...['office', 'text', 'table', 'style', 'presentation', 'meta', 'script', 'manifest', 'form'].map(
    (name): [string, string] => [`${OASIS}${name}:1.0`, `${name}:`],
  ),
  [`${OASIS}datastyle:1.0`, 'number:'],
  [`${OASIS}drawing:1.0`, 'draw:'],
  [`${OASIS}xsl-fo-compatible:1.0`, 'fo:'],
  [`${OASIS}svg-compatible:1.0`, 'svg:'],
  ['http://purl.org/dc/elements/1.1/', 'dc:'],
  ['http://www.w3.org/1999/xlink', 'xlink:'],
  ['urn:org:documentfoundation:names:experimental:office:xmlns:loext:1.0', 'loext:'],
  ['urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0', 'calcext:'],
]);
/** A macro library's index alone, as LibreOffice leaves it behind, holds no code. */
const MACRO_PATH = /^(?:basic|scripts)\/(?!(?:.*\/)?script-l[bc]\.xml$)/;
const ACTIVE_ELEMENTS = new Set([
  'script:event-listener',
  'text:script',
  'text:execute-macro',
  'office:dde-source',
  'text:dde-connection-decl',
  'draw:applet',
  'draw:floating-frame',
]);
const LOADING_ELEMENTS = new Set([
  'text:section-source',
  'table:table-source',
  'table:cell-range-source',
  'draw:object',
  'draw:object-ole',
  'meta:template',
]);

export interface OdfFile {
  archive: Package;
  content: XmlElement;
  styles: XmlElement | undefined;
  meta: XmlElement | undefined;
}

/** Refuses a file that is encrypted or has active content. */
export function openOdf(archive: Package, output: ReadingBuilder): OdfFile {
  const xml = (path: string): XmlElement =>
    parseXml(archive.bytes(path), {
      prefixes: PREFIXES,
      onOpen: refuseActiveElement,
      onComment: (text) => output.withhold(text, hiddenBy('comment')),
    });
  const optional = (path: string): XmlElement | undefined => (archive.has(path) ? xml(path) : undefined);
  if (descendants(optional('META-INF/manifest.xml'), 'manifest:encryption-data').length > 0) {
    throw new UnreadablePart('encrypted', 'The document needs a password.');
  }
  if (archive.paths.some((path) => MACRO_PATH.test(path))) block('macros');
  return { archive, content: xml('content.xml'), styles: optional('styles.xml'), meta: optional('meta.xml') };
}

function refuseActiveElement({ name, attributes }: XmlElement): void {
  if (ACTIVE_ELEMENTS.has(name)) block('a script or a link to another program');
  if (LOADING_ELEMENTS.has(name)) refuseRemoteSource(attributes['xlink:href'] ?? '');
  const formula = attributes['table:formula'];
  if (formula && /\bDDE\s*\(/i.test(formula)) block('a DDE formula');
}
