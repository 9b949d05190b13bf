import type { PdfPage } from './document.ts';
import { type Box, type Matrix, multiply, transformBox } from './geometry.ts';
import type { Pdfium } from './pdfium.ts';

const KINDS = ['other', 'text', 'path', 'image', 'shading', 'form'] as const;

export interface PageObject extends Box {
  handle: number;
  kind: (typeof KINDS)[number];
}

/** Everything that the page draws, with form objects replaced by their content. */
export function listObjects({ pdfium, handle: page, toShown: pageToShown }: PdfPage): PageObject[] {
  const { call, scratch } = pdfium;
  const objects: PageObject[] = [];
  const add = (handle: number, toShown: Matrix): void => {
    const kind = KINDS[call.FPDFPageObj_GetType(handle)] ?? 'other';
    if (kind === 'form') {
      const inner = multiply(matrixOf(pdfium, handle), toShown);
      const count = call.FPDFFormObj_CountObjects(handle);
      for (let index = 0; index < count; index++) add(call.FPDFFormObj_GetObject(handle, index), inner);
      return;
    }
    call.FPDFPageObj_GetBounds(handle, scratch, scratch + 4, scratch + 8, scratch + 12);
    const box = transformBox(toShown, pdfium.float(0), pdfium.float(1), pdfium.float(2), pdfium.float(3));
    objects.push({ left: box.left, top: box.top, right: box.right, bottom: box.bottom, handle, kind });
  };
  const count = call.FPDFPage_CountObjects(page);
  for (let index = 0; index < count; index++) add(call.FPDFPage_GetObject(page, index), pageToShown);
  return objects;
}

function matrixOf(pdfium: Pdfium, object: number): Matrix {
  pdfium.call.FPDFPageObj_GetMatrix(object, pdfium.scratch);
  return [pdfium.float(0), pdfium.float(1), pdfium.float(2), pdfium.float(3), pdfium.float(4), pdfium.float(5)];
}

/** Viewers disagree on whether blend modes act on the bare paper. On a white sheet they do, which can hide text. */
export function underlayPaper({ pdfium, handle: page }: PdfPage): void {
  const { call } = pdfium;
  if (!call.FPDFPage_HasTransparency(page)) return;
  call.FPDF_GetPageBoundingBox(page, pdfium.scratch);
  const [left, top, right, bottom] = [pdfium.float(0), pdfium.float(1), pdfium.float(2), pdfium.float(3)];
  const sheet = call.FPDFPageObj_CreateNewRect(left, bottom, right - left, top - bottom);
  call.FPDFPageObj_SetFillColor(sheet, 255, 255, 255, 255);
  call.FPDFPath_SetDrawMode(sheet, 1, 0);
  call.FPDFPage_InsertObjectAtIndex(page, sheet, 0);
}

export interface Paint {
  grey: number;
  /** From 0 to 1. */
  opacity: number;
}

/** What the object declares. Patterns, masks and transfer functions can paint something else. */
export function paintOf(pdfium: Pdfium, object: number, part: 'fill' | 'stroke'): Paint {
  const { call, scratch } = pdfium;
  const read = part === 'fill' ? call.FPDFPageObj_GetFillColor : call.FPDFPageObj_GetStrokeColor;
  if (!read(object, scratch, scratch + 4, scratch + 8, scratch + 12)) return { grey: 0, opacity: 1 };
  const grey = 0.3 * pdfium.integer(0) + 0.59 * pdfium.integer(1) + 0.11 * pdfium.integer(2);
  return { grey, opacity: pdfium.integer(3) / 255 };
}

/**
 * Takes the replacement texts off the text objects, which PDFium would otherwise give in place of what is drawn, and
 * returns them by object.
 */
export function detachActualTexts(pdfium: Pdfium, objects: readonly PageObject[]): Map<number, string> {
  const { call, scratch } = pdfium;
  const texts = new Map<number, string>();
  pdfium.withString('ActualText', (key) => {
    for (const { handle, kind } of objects) {
      for (let index = kind === 'text' ? call.FPDFPageObj_CountMarks(handle) - 1 : -1; index >= 0; index--) {
        const mark = call.FPDFPageObj_GetMark(handle, index);
        if (!call.FPDFPageObjMark_GetParamValueType(mark, key)) continue;
        const bytes = pdfium.fetchBytes((pointer, length) =>
          call.FPDFPageObjMark_GetParamBlobValue(mark, key, pointer, length, scratch) ? pdfium.integer(0) : 0,
        );
        texts.set(handle, decodeTextString(bytes));
        call.FPDFPageObjMark_RemoveParam(handle, mark, key);
      }
    }
  });
  return texts;
}

function decodeTextString(bytes: Buffer): string {
  return bytes[0] === 0xfe ? new TextDecoder('utf-16be').decode(bytes) : bytes.toString('latin1');
}
