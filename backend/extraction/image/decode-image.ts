import type { ImageMeta } from 'image-meta';
import { openPage } from '../pdf/document.ts';
import type { Matrix } from '../pdf/geometry.ts';
import { MAX_OCR_PAGES, MAX_OCR_PIXELS } from '../pdf/page-ocr.ts';
import type { Pdfium } from '../pdf/pdfium.ts';
import { type Raster, render } from '../pdf/raster.ts';
import { UnreadablePart } from '../reader.ts';
import { isDamaged } from './containers.ts';

/** Stops a small file that unpacks to a huge picture. A phone's photo has up to 50 million. */
const MAX_PIXELS = 64_000_000;
/** Screenshots have letters too small for OCR, so small pictures are enlarged. */
const MAX_ENLARGEMENT = 2;
const BGRA_FORMAT = 4;

/** By Exif orientation: where the picture's unit square goes on a page of unit size. */
const PLACEMENTS: Record<number, Matrix> = {
  2: [-1, 0, 0, 1, 1, 0],
  3: [-1, 0, 0, -1, 1, 1],
  4: [1, 0, 0, -1, 0, 1],
  5: [0, -1, -1, 0, 1, 1],
  6: [0, -1, 1, 0, 0, 1],
  7: [0, 1, 1, 0, 0, 0],
  8: [0, 1, -1, 0, 1, 0],
};

interface Frame {
  width: number;
  height: number;
  orientation?: number;
  /** Puts the pixels into an image object, and tells whether that worked. */
  load: (object: number) => number;
}

function checkSize({ width, height }: Pick<Frame, 'width' | 'height'>): void {
  if (!(width > 0 && height > 0)) throw new UnreadablePart('corrupt', 'The picture has no size.');
  if (width * height > MAX_PIXELS) throw new UnreadablePart('too_large', 'The picture has too many pixels.');
}

/** Each page of the file as a viewer shows it: upright, on white, and at a size that suits OCR. One point is a pixel. */
export async function* decodeImage(pdfium: Pdfium, bytes: Buffer, meta: ImageMeta): AsyncGenerator<Raster> {
  const { call } = pdfium;
  if (meta.type === 'tiff') {
    for await (const frame of tiffFrames(pdfium, bytes)) yield draw(pdfium, frame);
    return;
  }
  const { type } = meta;
  if (type !== 'png' && type !== 'jpg')
    throw new UnreadablePart('unsupported', 'Pictures are read as PNG, JPEG or TIFF.');
  if (isDamaged(bytes, type)) throw new UnreadablePart('corrupt', 'The picture is damaged or cut short.');
  const decoder = type === 'png' ? call.EPDFImageObj_SetPng : call.EPDFImageObj_SetJpeg;
  const load = (object: number): number =>
    pdfium.withBytes(bytes, (pointer) => decoder(0, 0, object, pointer, bytes.length));
  yield draw(pdfium, { ...meta, load });
}

async function* tiffFrames(pdfium: Pdfium, bytes: Buffer): AsyncGenerator<Frame> {
  const { call } = pdfium;
  const { default: tiff } = await import('utif2');
  const file = new Uint8Array(bytes).buffer;
  const directories = tiff.decode(file);
  if (directories.length > MAX_OCR_PAGES)
    throw new UnreadablePart('too_large', `The TIFF has more than ${MAX_OCR_PAGES} pages.`);
  for (const directory of directories) {
    const tag = (id: number): number => Number((directory[`t${id}`] as number[] | undefined)?.[0]);
    const [width, height] = [tag(256), tag(257)];
    const load = (object: number): number => {
      // A copy, so that the pixels of earlier pages can be collected.
      const decoded = { ...directory };
      tiff.decodeImage(file, decoded);
      // Red and blue change places, which matters little to the grey.
      return pdfium.withBytes(tiff.toRGBA8(decoded), (pointer) => {
        const bitmap = call.FPDFBitmap_CreateEx(width, height, BGRA_FORMAT, pointer, 4 * width);
        const loaded = call.FPDFImageObj_SetBitmap(0, 0, object, bitmap);
        call.FPDFBitmap_Destroy(bitmap);
        return loaded;
      });
    };
    // A fax in normal mode has half as many rows as columns to the inch.
    const isHalved = tag(282) > 1.5 * tag(283);
    yield { width, height: isHalved ? 2 * height : height, orientation: tag(274), load };
  }
}

function draw(pdfium: Pdfium, frame: Frame): Raster {
  const { call } = pdfium;
  checkSize(frame);
  const [a, b, c, d, e, f] = PLACEMENTS[frame.orientation ?? 1] ?? [1, 0, 0, 1, 0, 0];
  const [width, height] = a === 0 ? [frame.height, frame.width] : [frame.width, frame.height];
  const document = { pdfium, handle: call.FPDF_CreateNewDocument() };
  call.FPDF_ClosePage(call.FPDFPage_New(document.handle, 0, width, height));
  const page = openPage(document, 0);
  const object = call.FPDFPageObj_NewImageObj(document.handle);
  call.FPDFPage_InsertObject(page.handle, object);
  try {
    if (!frame.load(object)) throw new UnreadablePart('corrupt', 'The picture is damaged.');
    call.FPDFImageObj_SetMatrix(object, a * width, b * height, c * width, d * height, e * width, f * height);
    return render(page, page.box, Math.min(MAX_ENLARGEMENT, Math.sqrt(MAX_OCR_PIXELS / (width * height))));
  } finally {
    call.FPDF_ClosePage(page.handle);
    call.FPDF_CloseDocument(document.handle);
  }
}
