import { UnreadablePart } from '../reader.ts';
import type { Box, Matrix } from './geometry.ts';
import type { Pdfium } from './pdfium.ts';

const PASSWORD_ERROR = 4;
const SECURITY_HANDLER_ERROR = 5;
const WITHOUT_ENCRYPTION = 3;

export interface PdfDocument {
  pdfium: Pdfium;
  handle: number;
  /** The handle of its form, if it has one. */
  form?: number;
}

export interface PdfPage {
  pdfium: Pdfium;
  handle: number;
  /** The whole page as it is shown: cropped and rotated. */
  box: Box;
  /** From the page's own coordinates to those of `box`. */
  toShown: Matrix;
}

export async function withDocument<T>(
  pdfium: Pdfium,
  bytes: Uint8Array,
  use: (document: PdfDocument) => Promise<T>,
): Promise<T> {
  const { call } = pdfium;
  const pointer = pdfium.allocate(bytes.length + 1);
  pdfium.bytes(pointer, bytes.length).set(bytes);
  const handle = call.FPDF_LoadMemDocument(pointer, bytes.length, 0);
  const formInfo = handle && call.FPDF_GetFormType(handle) ? call.PDFiumExt_OpenFormFillInfo() : 0;
  const form = formInfo && call.PDFiumExt_InitFormFillEnvironment(handle, formInfo);
  try {
    if (handle) return await use({ pdfium, handle, form });
    throw [PASSWORD_ERROR, SECURITY_HANDLER_ERROR].includes(call.FPDF_GetLastError())
      ? new UnreadablePart('encrypted', 'The PDF needs a password.')
      : new UnreadablePart('corrupt', 'The PDF is damaged.');
  } finally {
    if (form) call.PDFiumExt_ExitFormFillEnvironment(form);
    if (formInfo) call.PDFiumExt_CloseFormFillInfo(formInfo);
    call.FPDF_CloseDocument(handle);
    call.free(pointer);
  }
}

/** The caller closes the page. */
export function openPage({ pdfium, handle: document }: PdfDocument, index: number): PdfPage {
  const { call } = pdfium;
  const handle = call.FPDF_LoadPage(document, index);
  if (!handle) throw new UnreadablePart('corrupt', `Page ${index + 1} of the PDF is damaged.`);
  call.FPDF_GetPageBoundingBox(handle, pdfium.scratch);
  const [left, top, right, bottom] = [pdfium.float(0), pdfium.float(1), pdfium.float(2), pdfium.float(3)];
  const byQuarterTurns: Matrix[] = [
    [1, 0, 0, -1, -left, top],
    [0, 1, 1, 0, -bottom, -left],
    [-1, 0, 0, 1, right, -bottom],
    [0, -1, -1, 0, top, right],
  ];
  return {
    pdfium,
    handle,
    box: { left: 0, top: 0, right: call.FPDF_GetPageWidthF(handle), bottom: call.FPDF_GetPageHeightF(handle) },
    toShown: byQuarterTurns[call.FPDFPage_GetRotation(handle)] ?? [1, 0, 0, -1, -left, top],
  };
}

/** The file as PDFium writes it: decrypted, and with each object outside of object streams. */
export function rewrite({ pdfium, handle }: PdfDocument): string {
  const { call } = pdfium;
  const writer = call.PDFiumExt_OpenFileWriter();
  call.FPDF_SaveAsCopy(handle, writer, WITHOUT_ENCRYPTION);
  const bytes = pdfium.fetchBytes((pointer, length) =>
    pointer ? call.PDFiumExt_GetFileWriterData(writer, pointer, length) : call.PDFiumExt_GetFileWriterSize(writer),
  );
  call.PDFiumExt_CloseFileWriter(writer);
  return bytes.toString('latin1');
}
