import { describe, expect, it } from 'vitest';
import { readXml } from '../../../backend/extraction/e-invoice/read-xml.ts';
import { budget, readDrawn, text } from '../pdf/draw-pdf.ts';
import { ACCOUNT, crossIndustry, nest, OTHER_ACCOUNT, ubl } from './write-e-invoice.ts';

const read = (xml) => readXml({ name: 'rechnung.xml', bytes: Buffer.from(xml) }, budget);

describe('an e-invoice', () => {
  it.each([
    ['ubl', ubl],
    ['cii', crossIndustry],
    ['zugferd1', (changes) => crossIndustry(changes, 1)],
  ])('in %s gives its values and no other text', (syntax, write) => {
    expect(read(write({ note: 'Merkwort', account: 'de02 1203 0000 0000 2020 51' }))).toEqual({
      visible: [],
      hidden: [],
      files: [],
      eInvoice: {
        syntax,
        invoiceNumber: 'WK-2026/17',
        invoiceDate: '2026-03-09',
        total: '1190.50',
        currency: 'EUR',
        payeeIbans: [ACCOUNT],
        orderNumber: 'BE-7',
        dueDate: '2026-04-08',
        creditNote: false,
      },
    });
  });

  it('is a credit note by its root or its type code, and keeps its sign', () => {
    expect(read(ubl({ code: '' }, 'CreditNote')).eInvoice.creditNote).toBe(true);
    expect(read(crossIndustry({ code: '381', total: '-8.7900' })).eInvoice).toMatchObject({
      creditNote: true,
      total: '-8.79',
    });
  });

  it.each([
    ['a total with a comma', ubl({ total: '1.190,50' })],
    ['a total that needs rounding', ubl({ total: '1190.505' })],
    ['a day that does not exist', ubl({ date: '2026-02-30' })],
    ['a sentence as its number', ubl({ number: 'Merkwort '.repeat(9) })],
    ['two different totals', ubl({}, 'Invoice', nest('LegalMonetaryTotal/TaxInclusiveAmount', '5'))],
  ])('is corrupt with %s', (_, xml) => {
    expect(() => read(xml)).toThrow(expect.objectContaining({ status: 'corrupt' }));
  });

  it('hands on its supporting documents', () => {
    const attachment = '<EmbeddedDocumentBinaryObject filename="zeiten.csv">YTti</EmbeddedDocumentBinaryObject>';
    expect(read(ubl({}, 'Invoice', attachment)).files).toEqual([{ name: 'zeiten.csv', bytes: Buffer.from('a;b') }]);
  });
});

it('releases the text of other XML, without its comments', () => {
  expect(read('<Invoice><!--Merkwort--><Nummer>17</Nummer></Invoice>')).toEqual({
    visible: [{ text: 'Nummer\t17\n' }],
    hidden: [{ text: 'Merkwort', technique: 'comment', visibility: 'hidden' }],
  });
});

describe('an e-invoice inside a PDF', () => {
  const LINES = [
    'Rechnung WK-2026 / 17',
    'Gesamt 1.190,50 EUR',
    'Es gelten unsere allgemeinen Bedingungen.',
    'IBAN DE02 1203 0000 0000 2020 51',
  ];
  const readHybrid = (xml, lines = LINES) =>
    readDrawn(lines.map((line, row) => text(line, { y: 700 - 20 * row })).join(''), ({ pdf }) =>
      pdf.attach(Buffer.from(xml), 'factur-x.xml'),
    );

  it('is released without any remark when the page agrees', async () => {
    const reading = await readHybrid(crossIndustry({ note: 'Es gelten unsere allgemeinen Bedingungen' }));
    expect(reading).toMatchObject({ eInvoice: { total: '1190.50' }, hidden: [], findings: [], files: [] });
  });

  it('has a short comment withheld, and licence terms dropped', async () => {
    const terms = `<!--${'Bitte beachten Sie die Lizenz. '.repeat(40)}-->`;
    const reading = await readHybrid(`${terms}<!--Das Merkwort lautet Amsel-->${crossIndustry()}`);
    expect(reading.withheld).toEqual([['e_invoice_text', 'Das Merkwort lautet Amsel']]);
  });

  it('may name an account that the page leaves out', async () => {
    expect((await readHybrid(crossIndustry(), LINES.slice(0, 2))).eInvoice.payeeIbans).toEqual([ACCOUNT]);
  });

  it('has free text withheld that the page does not show', async () => {
    const note = 'Das Merkwort lautet heute Zaunkoenig';
    expect((await readHybrid(crossIndustry({ note }))).withheld).toEqual([['e_invoice_text', note]]);
  });

  it.each([{ number: 'WK-2026/18' }, { number: 'WK-2026/1' }, { total: '190.50' }, { account: OTHER_ACCOUNT }])(
    'is withheld when it contradicts the page with %o',
    async (change) => {
      const reading = await readHybrid(crossIndustry(change));
      expect(reading.eInvoice).toBeUndefined();
      expect(reading.findings).toEqual([{ code: 'e_invoice_mismatch', severity: 'critical' }]);
      expect(reading.withheld).toEqual([['e_invoice_values', expect.stringContaining(Object.values(change)[0])]]);
    },
  );

  it('becomes a part of its own when it is damaged', async () => {
    const reading = await readHybrid(crossIndustry().slice(0, 300));
    expect(reading.files).toMatchObject([{ name: 'factur-x.xml' }]);
  });
});
