import { type ImageMeta, imageMeta } from 'image-meta';
import { asBuffer } from '../bytes.ts';
import { groupIntoLines, layOut } from '../pdf/lay-out.ts';
import type { Budget, Reader, Reading } from '../reader.ts';
import { readImageMetadata } from './image-metadata.ts';

/** In pixels. No line of text fits into less. */
const MIN_SIDE = 25;
const MAX_ICON_SIDE = 64;
/** Logos and banners in a signature are smaller; a pasted screenshot is larger. */
const MAX_LOGO_PIXELS = 100_000;

function isIncidental({ width, height, type }: ImageMeta, inline: boolean): boolean {
  if (Math.min(width, height) < MIN_SIDE || Math.max(width, height) <= MAX_ICON_SIDE) return true;
  // Nobody scans to GIF or WebP; in a mail's body they are decoration.
  return inline && (width * height < MAX_LOGO_PIXELS || type === 'gif' || type === 'webp');
}

export const readImage: Reader = async (file, budget) => {
  const bytes = asBuffer(file.bytes);
  const meta = imageMeta(bytes);
  const reading: Reading = {
    visible: [],
    hidden: readImageMetadata(bytes, meta.type).map((text) => ({ text, technique: 'metadata', visibility: 'hidden' })),
  };
  if (isIncidental(meta, file.inline === true)) return { ...reading, incidental: true };
  await addPages(reading, bytes, meta, budget);
  return reading;
};

async function addPages({ visible, hidden }: Reading, bytes: Buffer, meta: ImageMeta, budget: Budget): Promise<void> {
  const [{ withPdfium }, { decodeImage }, { recognise }] = await Promise.all([
    import('../pdf/pdfium.ts'),
    import('./decode-image.ts'),
    import('./recognise.ts'),
  ]);
  await withPdfium(async (pdfium) => {
    for await (const raster of decodeImage(pdfium, bytes, meta)) {
      const { words, faint } = await recognise(raster, budget);
      const box = { left: 0, top: 0, right: raster.width / raster.scale, bottom: raster.height / raster.scale };
      visible.push({ ...layOut(groupIntoLines(words), box), page: visible.length + 1, recognised: true });
      const { text } = layOut(groupIntoLines(faint), box);
      if (text) hidden.push({ text, technique: 'faint_text', visibility: 'hidden' });
    }
  });
}
