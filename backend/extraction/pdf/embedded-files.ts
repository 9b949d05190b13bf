import { BLOCKED_EXTENSIONS } from '../formats.ts';
import type { Budget, Reading, SourceFile } from '../reader.ts';
import { extensionOf, sniffMediaType } from '../sniff-media-type.ts';
import { decodeText } from '../text/decode-text.ts';
import type { PdfDocument } from './document.ts';
import type { Pdfium } from './pdfium.ts';

/** Nothing for an entry that only names a file elsewhere. */
export function readAttachment(pdfium: Pdfium, attachment: number, budget: Budget): SourceFile[] {
  const { call, scratch } = pdfium;
  if (!attachment) return [];
  const bytes = pdfium.fetchBytes((pointer, length) => {
    const size = call.FPDFAttachment_GetFile(attachment, pointer, length, scratch) ? pdfium.integer(0) : 0;
    if (!pointer) budget.unpack(size);
    return size;
  });
  const name = pdfium.fetchText((pointer, length) => call.FPDFAttachment_GetName(attachment, pointer, length));
  return bytes.length > 0 ? [{ name, bytes }] : [];
}

export function listAttachments({ pdfium, handle }: PdfDocument, budget: Budget): SourceFile[] {
  const files: SourceFile[] = [];
  for (let index = 0, count = pdfium.call.FPDFDoc_GetAttachmentCount(handle); index < count; index++) {
    files.push(...readAttachment(pdfium, pdfium.call.FPDFDoc_GetAttachment(handle, index), budget));
  }
  return files;
}

/** Bare text and XML are data behind the page, which nobody opens. Documents and programs become parts. */
export async function addEmbeddedFiles(reading: Reading, files: readonly SourceFile[]): Promise<void> {
  const page = reading.visible.map(({ text }) => text).join('\n');
  const parts: SourceFile[] = [];
  let previous: Uint8Array = new Uint8Array();
  for (const file of files) {
    // Some generators list one file both for the document and in an annotation.
    if (Buffer.compare(file.bytes, previous) === 0) continue;
    previous = file.bytes;
    const mediaType = BLOCKED_EXTENSIONS.has(extensionOf(file.name)) ? '' : await sniffMediaType(file);
    if (mediaType === 'application/xml') {
      const embedded = (await import('../e-invoice/read-embedded.ts')).readEmbeddedXml(file, page);
      reading.hidden = reading.hidden.concat(embedded.hidden);
      reading.findings = [...(reading.findings ?? []), ...(embedded.findings ?? [])];
      reading.eInvoice ??= embedded.eInvoice;
      parts.push(...(embedded.files ?? []));
    } else if (/^text\/(?:plain|csv|html)$/.test(mediaType)) {
      reading.hidden.push({ text: decodeText(file), technique: 'embedded_file', visibility: 'hidden' });
    } else {
      parts.push(file);
    }
  }
  reading.files = parts;
}
