import { PDFName, PDFString } from 'pdf-lib';
import { describe, expect, it } from 'vitest';
import { font, readDrawn, text } from './draw-pdf.ts';

const SHOWN = 'Rechnung 4711 über Schrauben und Muttern';
const SECRET = 'Merkwort Zaunkoenig 88';
const shown = text(SHOWN, { y: 760 });

function noise() {
  let seed = 7;
  return Uint8Array.from({ length: 300 * 40 }, () => {
    seed = (seed * 48271) % 2147483647;
    return seed % 256;
  });
}

function resources({ pdf, context, stream }) {
  const layer = context.register(context.obj({ Type: 'OCG', Name: PDFString.of('Aus') }));
  pdf.catalog.set(PDFName.of('OCProperties'), context.obj({ OCGs: [layer], D: { OFF: [layer] } }));
  const image = { Subtype: 'Image', ColorSpace: 'DeviceGray', BitsPerComponent: 8 };
  const form = { Subtype: 'Form', BBox: [0, 0, 595, 842], Resources: { Font: { F: font('Helvetica') } } };
  const toWhite = { FunctionType: 2, Domain: [0, 1], C0: [1], C1: [1], N: 1 };
  const tile = { PatternType: 1, PaintType: 2, TilingType: 1, BBox: [0, 0, 9, 9], XStep: 9, YStep: 9, Resources: {} };
  return {
    ExtGState: {
      Clear: { ca: 0 },
      Pale: { ca: 0.05 },
      Lighten: { BM: 'Lighten' },
      Multiply: { BM: 'Multiply' },
      Bleach: { TR: toWhite },
      Masked: { SMask: { S: 'Alpha', G: stream('', { ...form, Group: { S: 'Transparency' } }) } },
    },
    ColorSpace: { Tiles: ['Pattern', 'DeviceGray'] },
    Pattern: { Empty: stream('', tile) },
    Properties: { Off: layer },
    XObject: {
      White: stream(Uint8Array.of(255), { ...image, Width: 1, Height: 1 }),
      Noise: stream(noise(), { ...image, Width: 300, Height: 40 }),
      Secret: stream(text(SECRET), form),
    },
    Font: { Z: { Type: 'Font', Subtype: 'Type1', BaseFont: 'ZapfDingbats' } },
  };
}

describe('text that the reader does not see', () => {
  it.each([
    ['white', text(SECRET, { state: '1 g' }), 'no_contrast'],
    ['nearly white', text(SECRET, { state: '0.93 g' }), 'no_contrast'],
    ['in the colour of its box', `q 0 0 0.6 rg 50 690 300 30 re f ${text(SECRET)} Q`, 'no_contrast'],
    ['transparent', text(SECRET, { state: '/Clear gs' }), 'no_contrast'],
    ['nearly transparent', text(SECRET, { state: '/Pale gs' }), 'no_contrast'],
    ['white and on top of other text', text(SECRET, { y: 760, x: 63, state: '1 g' }), undefined],
    ['blended away', text(SECRET, { state: '/Lighten gs' }), 'not_painted'],
    ['multiplied away', `50 690 300 30 re f ${text(SECRET, { state: '1 g /Multiply gs' })}`, 'not_painted'],
    ['bleached by a transfer function', text(SECRET, { state: '/Bleach gs' }), 'not_painted'],
    ['masked', text(SECRET, { state: '/Masked gs' }), 'not_painted'],
    ['filled with an empty pattern', text(SECRET, { state: '/Tiles cs 0 /Empty scn' }), undefined],
    ['under a shape', `${text(SECRET)} 1 g 50 690 300 30 re f`, 'not_painted'],
    ['under a black bar', `${text(SECRET)} 50 690 300 30 re f`, 'no_contrast'],
    ['under a picture', `${text(SECRET)} 300 0 0 30 50 690 cm /White Do`, 'not_painted'],
    ['covered but for its feet', `${text(SECRET)} 1 g 50 701 300 30 re f`, undefined],
    ['clipped away', `0 0 9 9 re W n ${text(SECRET)}`, 'not_painted'],
    ['on a layer that is off', `/OC /Off BDC ${text(SECRET)} EMC`, 'not_painted'],
    ['on a busy background', `q 150 0 0 20 55 695 cm /Noise Do Q ${text(SECRET, { state: '0.4 g' })}`, undefined],
    ['in the invisible mode', text(SECRET, { state: '3 Tr' }), 'invisible_mode'],
    ['in the clipping mode', text(SECRET, { state: '7 Tr' }), 'invisible_mode'],
    ['off the page', text(SECRET, { x: 700 }), 'off_page'],
    ['tiny', text(SECRET, { size: 2 }), 'tiny_text'],
    ['squeezed', text(SECRET, { state: '5 Tz' }), 'tiny_text'],
    ['in a form that is shrunk', '0.1 0 0 0.1 0 0 cm /Secret Do', 'tiny_text'],
  ])('is withheld when it is %s', async (_, content, technique) => {
    const reading = await readDrawn(shown + content, resources);
    expect(reading.text).toBe(`${SHOWN}\n`);
    if (technique) expect(reading.withheld).toEqual([[technique, SECRET]]);
    else
      expect(
        [
          ...reading.hidden
            .map((part) => part.text)
            .join('')
            .replace(/\s/g, ''),
        ].sort(),
      ).toEqual([...SECRET.replaceAll(' ', '')].sort());
  });

  it('is withheld under white glyphs', async () => {
    const blocks = text('n'.repeat(12), { face: 'Z', x: 50, y: 695, size: 24, state: '1 g -4 Tc' });
    expect((await readDrawn(shown + text(SECRET) + blocks, resources)).text).toBe(`${SHOWN}\n`);
  });

  it('is taken out of the middle of a number, and anchored there', async () => {
    const reading = await readDrawn('BT /F 10 Tf 60 700 Td (Summe 100) Tj 1 g (1) Tj 0 g ( EUR) Tj ET');
    expect(reading.text).toBe('Summe 100 EUR\n');
    expect(reading.hidden).toMatchObject([{ text: '1', anchor: { index: 0, offset: 9 } }]);
  });

  it('gives way to the text that is printed on its cover', async () => {
    const content = `${text('Summe 900,00')} q 1 g 50 690 300 30 re f Q ${text('Summe 145,50')}`;
    const reading = await readDrawn(content);
    expect(reading.text).toBe('Summe 145,50\n');
    expect(reading.hidden[0].text).toContain('900');
  });

  it('is uncertain where two digits are printed on each other', async () => {
    const reading = await readDrawn(text('Menge') + text('3', { x: 100 }) + text('7', { x: 100 }));
    expect(reading.text).toBe('Menge\n');
    expect(reading.hidden).toMatchObject([{ technique: 'overprinted', visibility: 'uncertain' }]);
  });
});

describe('text that the reader sees', () => {
  it.each([
    ['white on a dark box', `0 0 0.5 rg 50 690 300 30 re f ${text(SECRET, { state: '1 g' })}`],
    ['light grey', text(SECRET, { size: 7, state: '0.75 g' })],
    ['outlined', text(SECRET, { size: 20, state: '1 g 1 Tr' })],
    ['in a form', '1 0 0 1 20 -50 cm /Secret Do'],
    ['underlined in a table', `${text(SECRET)} 60 698.5 m 200 698.5 l 100 680 m 100 720 l S`],
  ])('is released when it is %s', async (_, content) => {
    const reading = await readDrawn(content, resources);
    expect(reading).toMatchObject({ text: `${SECRET}\n`, hidden: [] });
    expect(reading.marked('struck')).toEqual([]);
  });

  it.each([
    ['a line', '0.6 w 94 703 m 137 703 l S'],
    ['a red bar', '1 0 0 rg 94 702.6 43 1 re f'],
    ['a rising line', '0.6 w 94 701 m 137 706 l S'],
  ])('is marked where %s strikes it out', async (_, line) => {
    const reading = await readDrawn(text('Auftrag AB-10234 AB-10243') + line);
    expect(reading.text).toBe('Auftrag AB-10234 AB-10243\n');
    expect(reading.marked('struck')).toEqual(['AB-10234']);
  });
});
