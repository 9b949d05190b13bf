import { degrees, PDFDocument } from 'pdf-lib';
import { describe, expect, it } from 'vitest';
import { buildPdf } from '../../support/build-mail.ts';
import { drawPdf, font, read, readDrawn, text } from './draw-pdf.ts';

describe('the text of a PDF', () => {
  it('follows the page, not the order of drawing, with tabs between columns', async () => {
    const content = text('84,00', { x: 400, y: 680 }) + text('Summe netto', { y: 680 }) + text('Lieferung März');
    expect((await readDrawn(content)).text).toBe('Lieferung März\nSumme netto\t84,00\n');
  });

  it('has a box for each word, from the top left', async () => {
    const { layout } = (await readDrawn(text('Beleg 4711'))).visible[0];
    expect(layout).toMatchObject({ width: 595, height: 842 });
    expect(layout.wordBoxes.map(Math.round)).toEqual([0, 5, 61, 135, 85, 144, 6, 10, 89, 135, 109, 142]);
  });

  it.each([
    ['letter spacing', text('RECHNUNG NR 4711', { state: '4 Tc' }), 'RECHNUNG NR 4711'],
    ['a heading typed with spaces', text('R E C H N U N G   K O P I E'), 'RECHNUNG KOPIE'],
    ['gaps in place of spaces', 'BT /F 10 Tf 60 700 Td [(W) 80 (are) -250 (1) -250 (2)] TJ ET', 'Ware 1 2'],
    ['bold made by drawing twice', text('Summe 11,00') + text('Summe 11,00', { x: 60.3 }), 'Summe 11,00'],
    ['a font of size one that the matrix enlarges', 'BT /F 1 Tf 10 0 0 10 60 700 Tm (Netto 5) Tj ET', 'Netto 5'],
  ])('keeps words whole under %s', async (_, content, expected) => {
    expect(await readDrawn(content)).toMatchObject({ text: `${expected}\n`, hidden: [] });
  });

  it.each([0, 90, 180, 270])('reads a cropped page that is turned by %i degrees', async (angle) => {
    const reading = await readDrawn(text('Betrag 1.234,56') + text('Zweite Zeile', { y: 680 }), ({ page }) => {
      page.setRotation(degrees(angle));
      page.setCropBox(30, 40, 500, 750);
    });
    expect(reading).toMatchObject({ text: 'Betrag 1.234,56\nZweite Zeile\n', hidden: [] });
  });

  it('reads slanted text and a watermark apart from the lines that they cross', async () => {
    const watermark = 'q 0.7 g BT /F 70 Tf 0.8 0.6 -0.6 0.8 70 640 Tm (KOPIE) Tj ET Q ';
    const reading = await readDrawn(watermark + text('Rechnung 4711 vom 3. Mai an die Werkstatt am Hafen'));
    expect(reading).toMatchObject({ text: 'Rechnung 4711 vom 3. Mai an die Werkstatt am Hafen\nKOPIE\n', hidden: [] });
  });

  it.each(['Helvetica-BoldOblique', 'Times-BoldItalic', 'Times-Roman', 'Courier-Oblique'])(
    'reads small print in %s',
    async (name) => {
      const line = 'IBAN DE02 1203 0000 0000 2020 51, Fällig: 19.08.2026 (Illertal) 4.567,89';
      const reading = await readDrawn(text(line, { size: 5.5, state: '0.6 g' }), () => ({ Font: { F: font(name) } }));
      expect(reading).toMatchObject({ text: `${line}\n`, hidden: [] });
    },
  );

  it('gives each of 200 pages its own text', async () => {
    const pdf = await PDFDocument.create();
    for (let number = 1; number <= 200; number++) pdf.addPage().drawText(`Blatt ${number}`, { x: 60, y: 700 });
    const { visible } = await read(await pdf.save());
    expect(visible).toHaveLength(200);
    expect(visible[199]).toMatchObject({ page: 200, text: 'Blatt 200\n' });
  });
});

describe('a PDF that cannot be read', () => {
  it('is too large beyond 1000 pages', async () => {
    const pdf = await PDFDocument.create();
    for (let number = 0; number <= 1000; number++) pdf.addPage();
    await expect(read(await pdf.save())).rejects.toMatchObject({ status: 'too_large' });
  });

  it('is too large when its text is piled up in one place', async () => {
    const pile = Array.from({ length: 400 }, (_, number) => text(`Wort ${number}`, { size: 10 + number / 100 }));
    await expect(readDrawn(pile.join(''))).rejects.toMatchObject({ status: 'too_large' });
  });

  it('is corrupt when the content of a page is damaged', async () => {
    const bytes = await drawPdf(text('Beleg 12 vom Mai'), undefined, { useObjectStreams: false });
    bytes[bytes.indexOf('stream\n') + 30] ^= 1;
    await expect(read(bytes)).rejects.toMatchObject({ status: 'corrupt' });
  });

  it('is corrupt when cut short, and the next file is read', async () => {
    const whole = await buildPdf(['Beleg 12']);
    await expect(read(whole.subarray(0, 200))).rejects.toMatchObject({ status: 'corrupt' });
    expect((await read(whole)).text).toBe('Beleg 12\n');
  });
});
