import { UnreadablePart } from '../reader.ts';
import type { PdfPage } from './document.ts';
import type { Box } from './geometry.ts';

/** Grey pixels, row by row; 255 is white. */
export interface GreyImage {
  pixels: Uint8Array;
  width: number;
  height: number;
}

/** A picture of part of a page. */
export interface Raster extends GreyImage {
  /** Pixels a point. */
  scale: number;
  /** Of the first pixel, in pixels from the page's top left. */
  left: number;
  top: number;
}

const GREY_FORMAT = 1;

const WITH_ANNOTATIONS = 1;

interface RenderOptions {
  annotations?: boolean;
  /** Memory for the pixels, used if it is large enough. Fresh memory costs as much as drawing a page. */
  into?: Uint8Array;
}

export function render(target: PdfPage, region: Box, scale: number, { annotations, into }: RenderOptions = {}): Raster {
  const { pdfium, handle, box: page } = target;
  const { call, scratch } = pdfium;
  const left = Math.floor(Math.max(0, region.left) * scale);
  const top = Math.floor(Math.max(0, region.top) * scale);
  const width = Math.max(1, Math.ceil(Math.min(page.right, region.right) * scale) - left);
  const height = Math.max(1, Math.ceil(Math.min(page.bottom, region.bottom) * scale) - top);
  const count = width * height;
  const pixels = into && into.length >= count ? into.subarray(0, count) : new Uint8Array(count);
  pdfium.withMemory(count, (pointer) => {
    const bitmap = call.FPDFBitmap_CreateEx(width, height, GREY_FORMAT, pointer, width);
    if (!bitmap) throw new UnreadablePart('too_large', 'The page is too large to be drawn.');
    pdfium.bytes(pointer, count).fill(255);
    pdfium.setFloats([scale, 0, 0, scale, -left, -top, 0, 0, width, height]);
    call.FPDF_RenderPageBitmapWithMatrix(bitmap, handle, scratch, scratch + 24, annotations ? WITH_ANNOTATIONS : 0);
    call.FPDFBitmap_Destroy(bitmap);
    pixels.set(pdfium.bytes(pointer, count));
  });
  return { pixels, width, height, scale, left, top };
}

/** Runs `draw` with the given page objects switched off. */
export function without<T>({ pdfium }: PdfPage, objects: readonly number[], draw: () => T): T {
  for (const object of objects) pdfium.call.FPDFPageObj_SetIsActive(object, 0);
  const result = draw();
  for (const object of objects) pdfium.call.FPDFPageObj_SetIsActive(object, 1);
  return result;
}

/** The pixels of a raster that a box touches. */
export function pixelBox(raster: Raster, box: Box): Box {
  return {
    left: Math.max(0, Math.floor(box.left * raster.scale) - raster.left),
    top: Math.max(0, Math.floor(box.top * raster.scale) - raster.top),
    right: Math.min(raster.width, Math.ceil(box.right * raster.scale) - raster.left),
    bottom: Math.min(raster.height, Math.ceil(box.bottom * raster.scale) - raster.top),
  };
}
