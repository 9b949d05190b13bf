import { constants, inflateSync } from 'node:zlib';
import { type Budget, UnreadablePart } from '../reader.ts';
import { type PdfDocument, rewrite } from './document.ts';

/** Stops page content that is a compression bomb before PDFium inflates it. */
const MAX_STREAM_BYTES = 64 * 1024 * 1024;
const LENGTH = String.raw`/Length\s*\d+(?:\s+\d+\s+R)?\s*`;
const FILTER = String.raw`/Filter\s*\[?\s*/FlateDecode\s*\]?\s*`;
/** Page content has no other entries. Pictures and fonts, which have, would take too long. */
const CONTENT_STREAM = new RegExp(
  String.raw`obj\s*<<\s*(?:${LENGTH}${FILTER}|${FILTER}${LENGTH})>>\s*stream\r?\n`,
  'g',
);
/** Where a page names what it draws, and with which fonts. */
const PAGE_ENTRY = /\/(?:Contents|Resources|XObject|Font)\s*(\d{1,9} \d{1,5} R|\[[\d\sR]{0,9999}\]|<<[^<>]{0,9999}>>)/g;

function inflatedLength(stream: Buffer): number {
  try {
    return inflateSync(stream, { finishFlush: constants.Z_SYNC_FLUSH, maxOutputLength: MAX_STREAM_BYTES }).length;
  } catch (error) {
    if (error instanceof RangeError) throw new UnreadablePart('too_large', 'A page of the PDF unpacks to too much.');
    throw new UnreadablePart('corrupt', 'The content of a page of the PDF is damaged.');
  }
}

/** PDFium shows what it can of a file that is cut short or has damaged pages, and does not tell. */
export function refuseDamage({ pdfium, handle }: PdfDocument, bytes: Buffer, source: string, budget: Budget): void {
  const endsInObject = source.lastIndexOf(' obj') > source.lastIndexOf('endobj');
  if (endsInObject && !pdfium.call.FPDF_DocumentHasValidCrossReferenceTable(handle)) {
    throw new UnreadablePart('corrupt', 'The PDF is cut short.');
  }
  if (pdfium.call.EPDF_IsEncrypted(handle)) return;
  let end = 0;
  for (const { 0: head, index } of source.matchAll(CONTENT_STREAM)) {
    if (index < end) continue;
    const start = index + head.length;
    end = source.indexOf('endstream', start);
    if (end < 0) return;
    // Some generators write an empty stream as a bare line end.
    if (end - start > 2) budget.unpack(inflatedLength(bytes.subarray(start, end)));
  }
}

/** PDFium draws nothing for an object that it cannot find, so a page may be blank by damage. */
export function refuseLostObjects(document: PdfDocument): void {
  const source = rewrite(document);
  const found = new Set(Array.from(source.matchAll(/^(\d{1,9}) \d{1,5} obj/gm), ([, number]) => number));
  for (const [, entry = ''] of source.matchAll(PAGE_ENTRY)) {
    if ([...entry.matchAll(/(\d{1,9}) \d{1,5} R/g)].some(([, number]) => !found.has(number)))
      throw new UnreadablePart('corrupt', 'The content of a page of the PDF is missing.');
  }
}
