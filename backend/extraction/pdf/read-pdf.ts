import { type Reader, UnreadablePart, type VisibleText } from '../reader.ts';
import { openPage, withDocument } from './document.ts';
import { readTextRuns } from './glyphs.ts';
import { layOut } from './lay-out.ts';
import { withPdfium } from './pdfium.ts';
import { formWords } from './words.ts';

/** Stops a small file that repeats one page without end. */
const MAX_PAGES = 1000;

export const readPdf: Reader = (file) =>
  withPdfium((pdfium) =>
    withDocument(pdfium, file.bytes, async (document) => {
      const pageCount = pdfium.call.FPDF_GetPageCount(document.handle);
      if (pageCount > MAX_PAGES) throw new UnreadablePart('too_large', `The PDF has more than ${MAX_PAGES} pages.`);
      const visible: VisibleText[] = [];
      for (let index = 0; index < pageCount; index++) {
        const page = openPage(document, index);
        const glyphs = readTextRuns(page).flatMap((run) => run.glyphs);
        visible.push({ ...layOut(formWords(glyphs), page.box), page: index + 1 });
        pdfium.call.FPDF_ClosePage(page.handle);
      }
      return { visible, hidden: [] };
    }),
  );
