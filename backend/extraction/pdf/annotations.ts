import type { Budget, HiddenText, SourceFile } from '../reader.ts';
import { openPage, type PdfDocument, type PdfPage } from './document.ts';
import { readAttachment } from './embedded-files.ts';
import { render } from './raster.ts';
import { withoutTags } from './xmp.ts';

const SUBTYPES = { note: 1, link: 2, popup: 16, file: 17, widget: 20 };
/** Invisible, Hidden and NoView. */
const UNSEEN_FLAGS = 1 | 2 | 32;
const FLATTENED = 1;
const BOX_STATES = ['', 'Off', 'Yes'];
const TEXT_KEYS = ['Contents', 'RC', 'Subj', 'TU'];

export interface OpenedPage {
  page: PdfPage;
  /** What annotations and form fields say, whether or not the page shows it. */
  notes: HiddenText[];
  files: SourceFile[];
}

/**
 * Opens a page with its stamps, form values and other visible annotations merged into the content. So they are judged
 * like any other text, and cover what lies under them.
 */
export function openFlattened(document: PdfDocument, index: number, budget: Budget): OpenedPage {
  const { pdfium } = document;
  const { call } = pdfium;
  const opened: OpenedPage = { page: openPage(document, index), notes: [], files: [] };
  const { page } = opened;
  // Loading a page into the form gives its fields the appearances that they lack.
  if (document.form) {
    call.FORM_OnAfterLoadPage(page.handle, document.form);
    call.FORM_OnBeforeClosePage(page.handle, document.form);
  }
  let drawsAny = false;
  for (let position = call.FPDFPage_GetAnnotCount(page.handle) - 1; position >= 0; position--) {
    const annotation = call.FPDFPage_GetAnnot(page.handle, position);
    if (!annotation) continue;
    const drawn = inspect(document, annotation, opened, budget);
    call.FPDFPage_CloseAnnot(annotation);
    if (drawn) drawsAny = true;
    else call.FPDFPage_RemoveAnnot(page.handle, position);
  }
  if (!drawsAny) return opened;
  // Drawing makes PDFium supply the appearances that highlights and strike-outs often lack.
  render(page, { left: 0, top: 0, right: 1, bottom: 1 }, 1, { annotations: true });
  if (call.FPDFPage_Flatten(page.handle, 0) !== FLATTENED) return opened;
  call.FPDF_ClosePage(page.handle);
  return { ...opened, page: openPage(document, index) };
}

/** Collects the annotation's texts and file, and tells whether it is to be drawn. */
function inspect(
  { pdfium, form }: PdfDocument,
  annotation: number,
  { notes, files }: OpenedPage,
  budget: Budget,
): boolean {
  const { call } = pdfium;
  const subtype = call.FPDFAnnot_GetSubtype(annotation);
  const has = (key: string): boolean => pdfium.withString(key, (name) => call.FPDFAnnot_HasKey(annotation, name)) !== 0;
  const technique = subtype === SUBTYPES.widget ? 'form_field' : 'annotation';
  for (const key of TEXT_KEYS) {
    const text = pdfium.withString(key, (name) =>
      pdfium.fetchText((pointer, length) => call.FPDFAnnot_GetStringValue(annotation, name, pointer, length)),
    );
    if (text.trim()) notes.push({ text: key === 'RC' ? withoutTags(text) : text, technique, visibility: 'hidden' });
  }
  if (form && subtype === SUBTYPES.widget) {
    const text = pdfium.fetchText((pointer, length) =>
      call.FPDFAnnot_GetFormFieldValue(form, annotation, pointer, length),
    );
    if (!BOX_STATES.includes(text)) notes.push({ text, technique, visibility: 'hidden' });
  }
  if (subtype === SUBTYPES.file)
    files.push(...readAttachment(pdfium, call.FPDFAnnot_GetFileAttachment(annotation), budget));
  // Whether a layer is on is not told, and merging would show its annotations either way.
  if (call.FPDFAnnot_GetFlags(annotation) & UNSEEN_FLAGS || has('OC')) return false;
  // The appearance that PDFium invents for a note's icon would cover text.
  return has('AP') ? subtype !== SUBTYPES.popup : !Object.values(SUBTYPES).includes(subtype);
}
