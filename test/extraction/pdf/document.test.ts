import { createHash } from 'node:crypto';
import { PDFDocument, PDFHexString, PDFName, PDFString } from 'pdf-lib';
import { describe, expect, it } from 'vitest';
import { buildPdf } from '../../support/build-mail.ts';
import { font, read, readDrawn, text } from './draw-pdf.ts';

const page = text('Auftrag AB-10234');
const NOTE = 'Merkwort Zaunkoenig';
const Rect = [50, 600, 250, 620];
const appearance = (stream, content) => ({
  N: stream(content, { Subtype: 'Form', BBox: [0, 0, 200, 20], Resources: { Font: { F: font('Helvetica') } } }),
});

describe('annotations and forms', () => {
  it('withholds a sticky note', async () => {
    const reading = await readDrawn(page, ({ annotate }) =>
      annotate({ Subtype: 'Text', Rect, Contents: PDFString.of(NOTE) }),
    );
    expect(reading).toMatchObject({ text: 'Auftrag AB-10234\n', withheld: [['annotation', NOTE]] });
  });

  it('releases what a stamp shows, not what it claims', async () => {
    const reading = await readDrawn(page, ({ annotate, stream }) =>
      annotate({
        Subtype: 'FreeText',
        Rect,
        Contents: PDFString.of(NOTE),
        AP: appearance(stream, text('Bezahlt', { x: 5, y: 5 })),
      }),
    );
    expect(reading).toMatchObject({ text: 'Auftrag AB-10234\nBezahlt\n', withheld: [['annotation', NOTE]] });
  });

  it.each([2, 32])('does not release an annotation with the flag %i', async (F) => {
    const reading = await readDrawn(page, ({ annotate, stream }) =>
      annotate({ Subtype: 'FreeText', Rect, F, AP: appearance(stream, text(NOTE, { x: 5, y: 5 })) }),
    );
    expect(reading.text).toBe('Auftrag AB-10234\n');
  });

  it('withholds text that an annotation covers', async () => {
    const reading = await readDrawn(page + text(NOTE, { y: 605 }), ({ annotate, stream }) =>
      annotate({ Subtype: 'Square', Rect, AP: appearance(stream, '1 g 0 0 200 20 re f') }),
    );
    expect(reading).toMatchObject({ text: 'Auftrag AB-10234\n', withheld: [['not_painted', NOTE]] });
  });

  it('marks text that an annotation strikes out', async () => {
    const reading = await readDrawn(page, ({ annotate }) =>
      annotate({
        Subtype: 'StrikeOut',
        Rect: [94, 697, 142, 709],
        C: [1, 0, 0],
        QuadPoints: [94, 709, 142, 709, 94, 697, 142, 697],
      }),
    );
    expect(reading.marked('struck')).toEqual(['AB-10234']);
  });

  it.each([true, false])(
    'releases a filled field and withholds a hidden one (appearances stored: %s)',
    async (stored) => {
      const pdf = await PDFDocument.load(await buildPdf(['Menge']));
      for (const [value, hidden, y] of [
        ['250 Stück', false, 775],
        [NOTE, true, 600],
      ]) {
        const field = pdf.getForm().createTextField(`Feld ${y}`);
        field.setText(value);
        field.addToPage(pdf.getPage(0), { x: 200, y, width: 150, height: 16, hidden });
        if (!stored) field.acroField.getWidgets()[0].dict.delete(PDFName.of('AP'));
      }
      const reading = await read(await pdf.save({ updateFieldAppearances: false }));
      expect(reading.text).toBe('Menge\t250 Stück\n');
      expect(reading.withheld).toContainEqual(['form_field', NOTE]);
    },
  );
});

describe('the data behind the pages', () => {
  it('withholds properties, XMP and the outline', async () => {
    const reading = await readDrawn(page, ({ pdf, context }) => {
      pdf.setSubject('Merkwort Amsel');
      const xmp = '<x:xmpmeta><dc:description><rdf:li>Merkwort Drossel</rdf:li></dc:description></x:xmpmeta>';
      pdf.catalog.set(PDFName.of('Metadata'), context.register(context.stream(xmp)));
      const First = context.register(context.obj({ Title: PDFString.of('Merkwort Fink') }));
      pdf.catalog.set(PDFName.of('Outlines'), context.obj({ First }));
    });
    expect(reading.withheld).toEqual([
      ['metadata', 'Merkwort Amsel'],
      ['metadata', 'Merkwort Drossel'],
      ['outline', 'Merkwort Fink'],
    ]);
  });

  it('hands on embedded documents and scripts, and withholds embedded text', async () => {
    const reading = await readDrawn(page, async ({ pdf }) => {
      await pdf.attach(await buildPdf(['Anlage']), 'anlage.pdf');
      await pdf.attach(Buffer.from(NOTE), 'notiz.txt');
      await pdf.attach(Buffer.from('rem leer'), 'start.bat');
    });
    expect(reading.files.map((file) => file.name)).toEqual(['anlage.pdf', 'start.bat']);
    expect(reading.withheld).toEqual([['embedded_file', NOTE]]);
  });

  const script = (code) => ({ S: 'JavaScript', JS: PDFString.of(code) });
  describe.each([true, false])('with object streams: %s', (useObjectStreams) => {
    const findingsOf = async (action) => {
      const prepare = ({ pdf, context }) => void pdf.catalog.set(PDFName.of('OpenAction'), context.obj(action));
      return (await readDrawn(page, prepare, { useObjectStreams })).findings ?? [];
    };

    it.each([
      ['a script', script('app.alert("Hallo")')],
      ['a script in hex', { S: 'JavaScript', JS: PDFHexString.fromText('app.alert(1)') }],
      ['a script after a harmless call', script('print(); app.alert(1)')],
      ['a launch action', { S: 'Launch', F: PDFString.of('notiz.txt') }],
    ])('reports %s', async (_, action) => {
      expect(await findingsOf(action)).toEqual([{ code: 'active_content', severity: 'critical' }]);
    });

    it.each([
      ['the print dialog', script('this.print(true);')],
      ['a field format', script('AFNumber_Format(2, 0, 0, 0, "", true);')],
      ['a link', { S: 'URI', URI: PDFString.of('https://firma.example/JavaScript/Launch') }],
    ])('does not report %s', async (_, action) => {
      expect(await findingsOf(action)).toEqual([]);
    });
  });
});

describe('an encrypted PDF', () => {
  const PADDING = Buffer.from('28bf4e5e4e758a4164004e56fffa01082e2e00b6d0683e802f0ca9fe6453697a', 'hex');
  const md5 = (...parts) => createHash('md5').update(Buffer.concat(parts)).digest();

  function rc4(key, data) {
    const state = Array.from({ length: 256 }, (_, index) => index);
    const swap = (i, j) => {
      [state[i], state[j]] = [state[j], state[i]];
    };
    for (let i = 0, j = 0; i < 256; i++) {
      j = (j + state[i] + key[i % key.length]) % 256;
      swap(i, j);
    }
    let j = 0;
    return data.map((byte, index) => {
      const i = (index + 1) % 256;
      j = (j + state[i]) % 256;
      swap(i, j);
      return byte ^ state[(state[i] + state[j]) % 256];
    });
  }

  /** Revision 2 of the standard security handler, with every permission denied. */
  function encrypt(userPassword) {
    const owner = Buffer.alloc(32, 1);
    const padded = Buffer.concat([Buffer.from(userPassword), PADDING]).subarray(0, 32);
    const key = md5(padded, owner, Buffer.from('c0ffffff', 'hex'), Buffer.from('id')).subarray(0, 5);
    const content = rc4(md5(key, Buffer.of(4, 0, 0, 0, 0)).subarray(0, 10), Buffer.from(page));
    return Buffer.from(
      `%PDF-1.4
1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj
2 0 obj<</Type/Pages/Count 1/Kids[3 0 R]>>endobj
3 0 obj<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Contents 4 0 R>>endobj
4 0 obj<</Length ${content.length}>>stream\n${content.toString('latin1')}\nendstream endobj
5 0 obj<</Filter/Standard/V 1/R 2/P -64/O<${owner.toString('hex')}>/U<${rc4(key, PADDING).toString('hex')}>>>endobj
trailer<</Root 1 0 R/Encrypt 5 0 R/ID[(id)(id)]>>`,
      'latin1',
    );
  }

  it('opens when only its owner has a password', async () => {
    expect((await read(encrypt(''))).text).toBe('Auftrag AB-10234\n');
  });

  it('has its own status when it needs a password', async () => {
    await expect(read(encrypt('geheim'))).rejects.toMatchObject({ status: 'encrypted' });
  });
});
