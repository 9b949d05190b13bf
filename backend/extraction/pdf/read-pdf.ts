import { findIbans } from '../../values/iban.ts';
import { asBuffer } from '../bytes.ts';
import { type Budget, type Reader, type Reading, type SourceFile, UnreadablePart } from '../reader.ts';
import { hasActiveContent } from './actions.ts';
import { openFlattened } from './annotations.ts';
import { refuseDamage, refuseLostObjects } from './damage.ts';
import { type PdfDocument, withDocument } from './document.ts';
import { addEmbeddedFiles, listAttachments } from './embedded-files.ts';
import { createGlyphCheck } from './glyph-check.ts';
import { loadSpecimens } from './glyph-shapes.ts';
import { createPageOcr } from './page-ocr.ts';
import { withPdfium } from './pdfium.ts';
import { readProperties } from './properties.ts';
import { readPage } from './read-page.ts';
import { shareFoundIn } from './vocabulary.ts';

/** Stops a small file that repeats one page without end. */
const MAX_PAGES = 1000;
/** A form whose content exists only for Adobe's viewer; its page says no more than that. */
const DYNAMIC_XFA_FORM = 2;

export const readPdf: Reader = (file, budget) =>
  withPdfium((pdfium) => withDocument(pdfium, file.bytes, (document) => read(document, asBuffer(file.bytes), budget)));

async function read(document: PdfDocument, bytes: Buffer, budget: Budget): Promise<Reading> {
  const { pdfium, handle } = document;
  const pageCount = pdfium.call.FPDF_GetPageCount(handle);
  if (pageCount < 1) throw new UnreadablePart('corrupt', 'The PDF has no pages.');
  if (pageCount > MAX_PAGES) throw new UnreadablePart('too_large', `The PDF has more than ${MAX_PAGES} pages.`);
  if (pdfium.call.FPDF_GetFormType(handle) === DYNAMIC_XFA_FORM) {
    throw new UnreadablePart('unsupported', 'The PDF is a dynamic XFA form.');
  }
  const source = bytes.toString('latin1');
  refuseDamage(document, bytes, source, budget);
  const reading: Reading = { visible: [], hidden: readProperties(document, bytes) };
  // Before the pages, since flattening them removes annotations with their actions.
  if (hasActiveContent(document, source)) reading.findings = [{ code: 'active_content', severity: 'critical' }];
  const pinnedFiles = await addPages(reading, document, pageCount, budget);
  if (reading.visible.some(({ text }) => !text.trim())) refuseLostObjects(document);
  await addEmbeddedFiles(reading, [...listAttachments(document, budget), ...pinnedFiles]);
  return reading;
}

/** Returns the files that annotations pin to the pages. */
async function addPages(
  reading: Reading,
  document: PdfDocument,
  pageCount: number,
  budget: Budget,
): Promise<SourceFile[]> {
  const { pdfium, handle } = document;
  const glyphCheck = createGlyphCheck(await loadSpecimens(pdfium));
  const ocr = createPageOcr(budget);
  const pinnedFiles: SourceFile[] = [];
  const hasAttachments = pdfium.call.FPDFDoc_GetAttachmentCount(handle) > 0;
  for (let index = 0; index < pageCount; index++) {
    budget.keepAlive?.();
    const { page, notes, files } = openFlattened(document, index, budget);
    try {
      const readLetterhead = (text: string): boolean => index === 0 && !hasAttachments && findIbans(text).length === 0;
      const { visible, hidden } = await readPage(page, { index, glyphCheck, ocr, readLetterhead });
      const shareOnPage = shareFoundIn(visible.text);
      reading.visible.push(visible);
      for (const text of [...hidden, ...notes.filter((note) => shareOnPage(note.text) < 1)]) reading.hidden.push(text);
    } finally {
      pdfium.call.FPDF_ClosePage(page.handle);
    }
    pinnedFiles.push(...files);
  }
  return pinnedFiles;
}
