import { zipSync } from 'fflate';
import { expect } from 'vitest';
import { createAllowance } from '../../../backend/extraction/allowance.ts';
import { readZip } from '../../../backend/extraction/container/read-zip.ts';

const OPEN = 'http://schemas.openxmlformats.org/';
const MICROSOFT = 'http://schemas.microsoft.com/office/';
const declare = (namespaces) =>
  Object.entries(namespaces)
    .map(([prefix, name]) => `xmlns${prefix && ':'}${prefix}="${name}"`)
    .join(' ');
const NAMESPACES = declare({
  '': `${OPEN}spreadsheetml/2006/main`,
  w: `${OPEN}wordprocessingml/2006/main`,
  p: `${OPEN}presentationml/2006/main`,
  a: `${OPEN}drawingml/2006/main`,
  pic: `${OPEN}drawingml/2006/picture`,
  wp: `${OPEN}drawingml/2006/wordprocessingDrawing`,
  xdr: `${OPEN}drawingml/2006/spreadsheetDrawing`,
  r: `${OPEN}officeDocument/2006/relationships`,
  mc: `${OPEN}markup-compatibility/2006`,
  w14: `${MICROSOFT}word/2010/wordml`,
  w15: `${MICROSOFT}word/2012/wordml`,
  wps: `${MICROSOFT}word/2010/wordprocessingShape`,
  v: 'urn:schemas-microsoft-com:vml',
  o: 'urn:schemas-microsoft-com:office:office',
  dc: 'http://purl.org/dc/elements/1.1/',
  other: 'urn:other.example',
});
const oasis = (name) => `urn:oasis:names:tc:opendocument:xmlns:${name}:1.0`;
const ODF_NAMESPACES = declare({
  ...Object.fromEntries(
    ['office', 'text', 'table', 'style', 'presentation', 'manifest'].map((name) => [name, oasis(name)]),
  ),
  draw: oasis('drawing'),
  fo: oasis('xsl-fo-compatible'),
  svg: oasis('svg-compatible'),
  number: oasis('datastyle'),
  calcext: 'urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0',
});

export const zip = (files) =>
  Buffer.from(
    zipSync(Object.fromEntries(Object.entries(files).map(([path, content]) => [path, Buffer.from(content)]))),
  );

export const part = (root, content, attributes = '') => `<${root} ${NAMESPACES} ${attributes}>${content}</${root}>`;

/** A related part is `{ type, id?, content, related? }`, or `{ type, target }` for an external one. */
function addRelated(files, folder, source, related) {
  const relations = related.map(({ type, id = type, name = `${id}.xml`, content, target, related: further }) => {
    if (!target) files[folder + name] = content;
    if (further) addRelated(files, folder + name.replace(/[^/]*$/, ''), name.replace(/.*\//, ''), further);
    const address = target ? `Target="${target}" TargetMode="External"` : `Target="${name}"`;
    return `<Relationship Id="${id}" Type="${OPEN}officeDocument/2006/relationships/${type}" ${address}/>`;
  });
  files[`${folder}_rels/${source}.rels`] = `<Relationships>${relations.join('')}</Relationships>`;
}

const colourSlots = { dk1: '000000', lt1: 'FFFFFF', dk2: '203050', lt2: 'EEEEEE', accent1: '2050A0' };
export const THEME = {
  type: 'theme',
  content: part(
    'a:theme',
    `<a:themeElements><a:clrScheme>${Object.entries(colourSlots)
      .map(([slot, hex]) => `<a:${slot}><a:srgbClr val="${hex}"/></a:${slot}>`)
      .join('')}</a:clrScheme></a:themeElements>`,
  ),
};

export function buildOoxml(name, content, related = []) {
  const files = { '[Content_Types].xml': '<Types/>' };
  addRelated(files, '', '', [{ type: 'officeDocument', name, content, related: [THEME, ...related] }]);
  return zip(files);
}

export const buildDocx = (body, related = []) =>
  buildOoxml('word/document.xml', part('w:document', `<w:body>${body}</w:body>`), related);

export function buildOdf(kind, body, styles = '', files = {}) {
  return zip({
    mimetype: `application/vnd.oasis.opendocument.${kind}`,
    'META-INF/manifest.xml': `<manifest:manifest ${ODF_NAMESPACES}>${files.manifest ?? ''}</manifest:manifest>`,
    'content.xml': `<office:document-content ${ODF_NAMESPACES}><office:automatic-styles>${styles}</office:automatic-styles><office:body><office:${kind}>${body}</office:${kind}></office:body></office:document-content>`,
    ...files,
  });
}

/** A reading, with its visible text as one string. */
export async function readWith(reader, bytes, name = '') {
  const reading = await reader({ name, bytes: Buffer.from(bytes) }, createAllowance());
  return { ...reading, text: reading.visible.map(({ text }) => text).join('') };
}

export const read = (bytes) => readWith(readZip, bytes);

/** The word MARKER is withheld by the given technique, and not released. */
export function expectWithheld(reading, technique) {
  expect(reading.text).not.toContain('MARKER');
  expect(reading.hidden.filter(({ text }) => text.includes('MARKER')).map((passage) => passage.technique)).toEqual([
    technique,
  ]);
}

export const struckWords = ({ visible: [{ text, marks }] }) =>
  marks.map(({ kind, start, end }) => `${kind} ${text.slice(start, end)}`);
