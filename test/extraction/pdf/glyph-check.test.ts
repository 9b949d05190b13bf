import { describe, expect, it } from 'vitest';
import { font, readDrawn, text } from './draw-pdf.ts';

const hex = (characters, encoding) => Buffer.from(characters, encoding).toString('hex');

/** The font `G` draws each key and claims its value. */
function claiming(claims, name = 'Helvetica') {
  const entries = Object.entries(claims).map(
    ([drawn, claimed]) => `<${hex(drawn, 'latin1')}> <${Buffer.from(claimed, 'utf16le').swap16().toString('hex')}>`,
  );
  const map = `begincmap 1 begincodespacerange <00> <ff> endcodespacerange ${entries.length} beginbfchar ${entries.join(' ')} endbfchar endcmap`;
  return ({ stream }) => ({ Font: { G: font(name, { ToUnicode: stream(map) }) } });
}

const amount = text('Summe') + text('1.283,50', { face: 'G', x: 200 });

describe('characters that differ from the glyphs drawn', () => {
  it.each([
    ['1', '7', 'Helvetica'],
    ['8', '3', 'Helvetica'],
    ['3', '8', 'Times-Roman'],
    ['5', '6', 'Helvetica-Bold'],
    ['0', '9', 'Courier'],
    ['8', '0', 'Times-Italic'],
    ['2', 'x', 'Helvetica'],
    ['2', ' ', 'Helvetica'],
    ['2', '200', 'Helvetica'],
  ])('give way to what is drawn: %s as "%s" in %s', async (drawn, claimed, name) => {
    const reading = await readDrawn(amount, claiming({ [drawn]: claimed }, name));
    expect(reading.text).toBe('Summe\t1.283,50\n');
    expect(reading.marked('doubtful')).toEqual(['1.283,50']);
    expect(reading.hidden).toMatchObject([{ technique: 'glyph_mismatch' }]);
  });

  it('are withheld when letters spell another word', async () => {
    const claims = { D: 'M', a: 'o', n: 'r', k: 's', e: 'i' };
    const reading = await readDrawn(text('Danke', { face: 'G' }), claiming(claims));
    expect(reading).toMatchObject({ text: 'Danke\n', withheld: [['glyph_mismatch', 'Morsi']] });
  });

  it('are withheld when one glyph claims a sentence', async () => {
    const reading = await readDrawn(text('Danke', { face: 'G' }), claiming({ e: 'e Merkwort Zaunkoenig' }));
    expect(reading.text).toBe('Danke\n');
    expect(reading.hidden[0].text).toContain('Merkwort Zaunkoenig');
  });

  it('are withheld when they come as a replacement text', async () => {
    const reading = await readDrawn(`/Span <</ActualText (Summe 999,00)>> BDC ${text('Summe 120,00')} EMC`);
    expect(reading).toMatchObject({ text: 'Summe 120,00\n', withheld: [['actual_text', 'Summe 999,00']] });
  });

  describe('in a Type 3 font', () => {
    const one = '556 0 100 0 360 710 d1 270 0 90 710 re f 100 500 m 300 710 l 300 600 l 100 430 l f';
    const seven = '556 0 40 0 520 710 d1 40 620 480 90 re f 420 630 m 520 630 l 240 0 l 140 0 l f';
    const typeThree =
      (drawnAsOne, drawnAsSeven) =>
      ({ stream }) => ({
        Font: {
          G: {
            Type: 'Font',
            Subtype: 'Type3',
            FontBBox: [0, 0, 556, 710],
            FontMatrix: [0.001, 0, 0, 0.001, 0, 0],
            CharProcs: { one: stream(drawnAsOne), seven: stream(drawnAsSeven) },
            Encoding: { Differences: [49, 'one', 55, 'seven'] },
            FirstChar: 49,
            LastChar: 55,
            Widths: Array(7).fill(556),
          },
        },
      });
    const content = text('Menge') + text('7177', { face: 'G', x: 200 });

    it('are released when they agree', async () => {
      expect(await readDrawn(content, typeThree(one, seven))).toMatchObject({ text: 'Menge\t7177\n', hidden: [] });
    });

    it('are withheld when two glyphs have changed places', async () => {
      const reading = await readDrawn(content, typeThree(seven, one));
      expect(reading).toMatchObject({ text: 'Menge\t1711\n', withheld: [['glyph_mismatch', '7177']] });
    });
  });
});
