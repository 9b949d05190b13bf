import type { SourceFile } from '../reader.ts';
import { extensionOf } from '../sniff-media-type.ts';
import { decodeCodePage, WESTERN_CODE_PAGE } from './code-page.ts';
import { isCompoundFile, readStreams, type Streams } from './compound-file.ts';
import { Cursor } from './cursor.ts';

/** Macro projects, ActiveX controls, and the old formula editor, which documents use to run code. */
const PROGRAM_STREAM = /(?:^|\/)(?:_?VBA_PROJECT(?:_CUR)?|VBA|Macros|Equation Native|.OCXNAME)(?:\/|$)/i;
/** Holds any file at all, which a double click opens by its name. */
const PACKAGE_STREAM = /(?:^|\/).Ole10Native$/i;
const DOCUMENT_EXTENSIONS = new Set(
  'bmp csv docx eml gif jpeg jpg msg odp ods odt pdf png pptx tif tiff txt xlsx xml'.split(' '),
);

/** Whether an embedded object can run code. */
export function hasProgram(bytes: Uint8Array): boolean {
  return isCompoundFile(bytes) && holdsProgram(readStreams(bytes));
}

export function holdsProgram(streams: Streams): boolean {
  return [...streams].some(
    ([path, stream]) => PROGRAM_STREAM.test(path) || (PACKAGE_STREAM.test(path) && !unpackDocument(stream)),
  );
}

/** The file that an object merely wraps: a PDF, a workbook, a pasted picture. */
export function wrappedFile(streams: Streams): SourceFile | undefined {
  const packaged = streams.get('\x01Ole10Native');
  if (packaged) return unpackDocument(packaged);
  const bytes = streams.get('CONTENTS') ?? streams.get('Package');
  return bytes && { name: '', bytes, inline: streams.has('\x03MailStream') };
}

/** A package names its file up to six times, and each name must be a document's. */
function unpackDocument(stream: Buffer): SourceFile | undefined {
  const cursor = new Cursor(stream);
  cursor.take(6);
  if (stream.readUInt16LE(4) !== 2) return undefined;
  const [label, source] = [cursor.terminated(), cursor.terminated()];
  cursor.take(4);
  const temporary = cursor.take(cursor.integer());
  const bytes = cursor.take(cursor.integer());
  const names = [label, source, temporary].map((name) => decodeCodePage(name, WESTERN_CODE_PAGE).replace(/\0$/, ''));
  while (cursor.remaining >= 4 && names.length < 6) names.push(cursor.take(cursor.integer() * 2).toString('utf16le'));
  const isDocument = names.every((name) => !name || DOCUMENT_EXTENSIONS.has(extensionOf(name)));
  return isDocument && names[0] && bytes.toString('latin1', 0, 2) !== 'MZ' ? { name: names[0], bytes } : undefined;
}
