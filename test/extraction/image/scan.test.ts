import { createHash } from 'node:crypto';
import { crc32, deflateSync } from 'node:zlib';
import { PDFDocument } from 'pdf-lib';
import tiff from 'utif2';
import { describe, expect, it } from 'vitest';
import { createExtractor } from '../../../backend/extraction/extractor.ts';
import { readImage } from '../../../backend/extraction/image/read-image.ts';
import { openPage, withDocument } from '../../../backend/extraction/pdf/document.ts';
import { withPdfium } from '../../../backend/extraction/pdf/pdfium.ts';
import { render } from '../../../backend/extraction/pdf/raster.ts';
import { budget, drawPdf, readDrawn, read as readPdf, summarise, text } from '../pdf/draw-pdf.ts';

const LETTER = [
  text('Rechnung für Ihre Bestellung', { x: 20, y: 160 }),
  text('Total amount', { x: 20, y: 140 }),
  text('1.234,56', { x: 200, y: 140 }),
].join('');
const READ = 'Rechnung für Ihre Bestellung\nTotal amount\t1.234,56\n';

/** The lower left 300 points of a page at 180 dpi, turned about their middle. */
async function scan(content, degrees = 0) {
  const [cosine, sine] = [Math.cos, Math.sin].map((ratio) => ratio((degrees * Math.PI) / 180).toFixed(5));
  const bytes = await drawPdf(
    `1 0 0 1 150 150 cm ${cosine} ${sine} ${-sine} ${cosine} 0 0 cm 1 0 0 1 -150 -150 cm ${content}`,
  );
  return withPdfium((pdfium) =>
    withDocument(pdfium, bytes, async (document) =>
      render(openPage(document, 0), { left: 0, top: 542, right: 300, bottom: 842 }, 2.5),
    ),
  );
}

function toPng({ pixels, width, height }, chunks = []) {
  const number = (value) => Buffer.from(value.toString(16).padStart(8, '0'), 'hex');
  const rows = Array.from({ length: pixels.length / width }, (_, y) => [
    Buffer.of(0),
    pixels.subarray(y * width, (y + 1) * width),
  ]);
  const header = Buffer.concat([number(width), number(height), Buffer.of(8, 0, 0, 0, 0)]);
  const all = [
    ['IHDR', header],
    ...chunks,
    ['IDAT', deflateSync(Buffer.concat(rows.flat()))],
    ['IEND', Buffer.alloc(0)],
  ];
  return Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    ...all.flatMap(([type, data]) => [number(data.length), Buffer.from(type), data, number(crc32(data, crc32(type)))]),
  ]);
}

const blank = (width, height) => ({ pixels: new Uint8Array(width * height).fill(200), width, height });
const read = async (bytes, inline = false) => summarise(await readImage({ name: 'bild', bytes, inline }, budget));

describe('a picture', () => {
  it.each([0, 3, -5, 90, 180, 270])('is read when turned by %i degrees', async (degrees) => {
    const reading = await read(toPng(await scan(LETTER, degrees)));
    expect(reading).toMatchObject({ text: READ, visible: [{ recognised: true }], hidden: [] });
  });

  it('is read under uneven light, with boxes in its pixels', async () => {
    const image = await scan(LETTER);
    image.pixels = image.pixels.map((grey, at) => grey * (1 - (0.6 * (at % image.width)) / image.width));
    const reading = await read(toPng(image));
    expect(reading).toMatchObject({ text: READ, hidden: [] });
    expect(reading.visible[0].layout.wordBoxes.slice(2, 4).map((value) => Math.round(value / 10))).toEqual([5, 33]);
  });

  it('is read as TIFF', async () => {
    const { pixels, width, height } = await scan(LETTER);
    const colours = Uint32Array.from(pixels, (grey) => 0xff000000 | (grey * 0x010101));
    expect((await read(Buffer.from(tiff.encodeImage(colours.buffer, width, height)))).text).toBe(READ);
  });

  it('has text withheld that is too faint for a person', async () => {
    const reading = await read(
      toPng(await scan(LETTER + text('Merkwort Zaunkönig', { x: 20, y: 60, state: '0.95 g' }))),
    );
    expect(reading).toMatchObject({ text: READ, withheld: [['faint_text', 'Merkwort Zaunkönig\n']] });
  });

  it('has smudged digits marked', async () => {
    const reading = await read(toPng(await scan(`${LETTER} 1 g 209 142.5 14 2.6 re f`)));
    expect(reading.marked('doubtful')).not.toEqual([]);
  });

  it('has struck-out words marked', async () => {
    const reading = await read(toPng(await scan(`${LETTER} 0.5 w 198 143.3 m 242 143.3 l S`)));
    expect(reading.marked('struck')).toHaveLength(1);
  });

  it('has its comments withheld', async () => {
    const chunks = [
      ['tEXt', Buffer.from('Comment\0Merkwort Amsel')],
      ['zTXt', Buffer.concat([Buffer.from('Title\0\0'), deflateSync('Merkwort Fink')])],
      ['iTXt', Buffer.from('Description\0\0\0de\0\0Merkwort Möwe')],
    ];
    const { hidden } = await read(toPng(blank(20, 20), chunks));
    expect(hidden.map((part) => part.text)).toEqual(['Merkwort Amsel', 'Merkwort Fink', 'Merkwort Möwe']);
  });

  it('is incidental as an icon or as a logo in the body, but not as a photo without text', async () => {
    expect((await read(toPng(blank(48, 48)))).incidental).toBe(true);
    expect((await read(toPng(blank(300, 80)), true)).incidental).toBe(true);
    const photo = await read(toPng(blank(640, 480)), true);
    expect([photo.incidental, photo.text]).toEqual([undefined, '']);
  });

  it('has no text when it shows only texture', async () => {
    const pixels = createHash('shake256', { outputLength: 640 * 480 })
      .update('Kies')
      .digest();
    expect((await read(toPng({ pixels, width: 640, height: 480 }))).text).toBe('');
  });

  it('is read in the sandbox', async () => {
    const extractor = createExtractor({ workers: 1 });
    const { segments } = await extractor.extract({ bytes: toPng(await scan(LETTER)), documentName: 'scan.png' });
    await extractor.close();
    expect(segments).toContainEqual(expect.objectContaining({ text: READ, recognised: true }));
  });

  it('is refused when it is huge or damaged', async () => {
    await expect(read(toPng({ ...blank(20_000, 1), height: 20_000 }))).rejects.toMatchObject({ status: 'too_large' });
    await expect(read(toPng(await scan(LETTER)).subarray(0, 900))).rejects.toMatchObject({ status: 'corrupt' });
  });
});

describe('a scan in a PDF', () => {
  async function readScanned(layer, placement = '595 0 0 595 0 0', content = LETTER) {
    const { pixels, width, height } = await scan(content);
    const image = { Subtype: 'Image', ColorSpace: 'DeviceGray', BitsPerComponent: 8, Width: width, Height: height };
    return readDrawn(`q ${placement} cm /Scan Do Q ${layer}`, ({ stream }) => ({
      XObject: { Scan: stream(pixels, image) },
    }));
  }
  const invisible = (line, y) => text(line, { x: 40, y, size: 20, state: '3 Tr' });

  it('is read from its pixels, and its OCR layer raises no remark', async () => {
    const reading = await readScanned(
      invisible('Rechnung fur lhre Bestellung', 317) + invisible('Total amount 9.234,56', 278),
    );
    expect(reading).toMatchObject({ text: READ, visible: [{ recognised: true }], hidden: [] });
  });

  it('has a line of its layer reported that the pixels do not show', async () => {
    const line = 'Das Merkwort lautet heute Zaunkoenig';
    expect(await readScanned(invisible(line, 100))).toMatchObject({ text: READ, withheld: [['invisible_mode', line]] });
  });

  it('gives the account from a pictured letterhead', async () => {
    const account = 'IBAN DE02 1203 0000 0000 2020 51';
    const reading = await readScanned(text('Rechnung 17'), '370 0 0 370 0 0', text(account, { x: 20, y: 20 }));
    expect(reading.text).toBe(`Rechnung 17\n${account}\n`);
  });

  it('is too large beyond 30 pages', async () => {
    const pdf = await PDFDocument.create();
    const image = await pdf.embedPng(toPng(blank(8, 8)));
    for (let count = 0; count <= 30; count++) pdf.addPage([50, 50]).drawImage(image, { width: 50, height: 50 });
    await expect(readPdf(await pdf.save())).rejects.toMatchObject({ status: 'too_large' });
  });
});
