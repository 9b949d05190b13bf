import { describe, expect, test } from 'vitest';
import { extractMail } from '../../backend/extraction/extract-mail.ts';
import { MAX_REQUESTS } from '../../shared/proposal.ts';
import { createAnalyse, segmentsOf } from '../support/analyse.ts';
import { buildPdf } from '../support/build-mail.ts';

const analyse = await createAnalyse();
const IBAN = 'DE89370400440532013000';
const OTHER_IBAN = 'DE02120300000000202051';
const COVER = { subject: 'Rechnung', body: 'Anbei unsere Rechnung.' };
const INVOICE = {
  caseType: 'supplier_invoice',
  invoiceNumber: 'R-77',
  invoiceDate: '2026-12-03',
  total: 11900,
  currency: 'EUR',
};

function page({ title = 'Rechnung', number = 'R-77', more = '' } = {}) {
  return `Hamann GmbH\nLieferschein-Nr. 5120\n${title}\nRechnungs-Nr.:\t${number}\nKunden-Nr.:\t70412\nLieferdatum:\t01.12.2026
Datum:\t03.12.2026\nPos\tArtikel\tBetrag\n1\tStiele\t100,00\nSumme\t100,00\nMwSt. 19 %\t19,00\nGesamt\t119,00 €\n${more}`;
}

describe('an invoice', () => {
  test.each([
    [
      'the net date, not the discount',
      'Zahlbar bis 13.12.2026 mit 2 % Skonto (116,62 €) oder bis 02.01.2027 ohne Abzug.',
      { dueDate: '2027-01-02' },
    ],
    ['the gross total, not what is left to pay', 'Anzahlung\t-50,00\nZahlbetrag\t69,00 €', {}],
    [
      'the buyer’s order, not the seller’s',
      'Unsere Auftrags-Nr.: 99120\nIhre Bestellung: PO-4400',
      { orderNumber: 'PO-4400' },
    ],
    ['an order that names itself', 'Ihr Zeichen\tPO-4400', { orderNumber: 'PO-4400' }],
    ['no debited account', `Wir buchen den Betrag von Ihrem Konto ${OTHER_IBAN} ab.`, {}],
    ['the first account of a footer', `Stadtbank ${IBAN}\nLandbank ${OTHER_IBAN}`, { iban: IBAN }],
    ['the account that it asks for', `Stadtbank ${OTHER_IBAN}\nBitte überweisen Sie auf ${IBAN}.`, { iban: IBAN }],
  ])('gives %s', (_, more, fields) => {
    expect(analyse({ ...COVER, files: { 'a.pdf': page({ more }) } })).toEqual([{ ...INVOICE, ...fields }]);
  });

  test.each([
    'Factuur\nFactuurnummer: R-77\nFactuurdatum: 3 december 2026\nSubtotaal\t€ 100,00\nBTW 19%\t€ 19,00\nTotaal\t€ 119,00',
    'Facture n° R-77 du 03/12/2026\nTotal HT\t100,00 €\nTVA\t19,00 €\nTotal TTC\t119,00 €',
    'Fattura n. R-77 del 03/12/2026\nImponibile\t100,00\nIVA\t19,00\nTotale documento\tEUR 119,00',
    'Factura\nNº de factura: R-77\nFecha: 03/12/2026\nBase imponible\t100,00 €\nTotal\t119,00 €',
    'Faktura VAT nr R-77\nData sprzedaży: 2026-12-01\nData wystawienia: 2026-12-03\nDo zapłaty: 119,00 EUR',
    'TAX INVOICE\nInvoice # R-77\nDate: Dec 3, 2026\nTotal\t100.00\nVAT\t19.00\nTotal due\tEUR 119.00',
    'Rechnung R-77\nUlm, den 03.12.2026\nWare\t100,00\nSteuer\t19,00\nWir erhalten\t119,00 EUR',
  ])('is read in any language: %s', (text) => {
    expect(analyse({ files: { 'a.pdf': text } })).toEqual([INVOICE]);
  });

  test('is read from a PDF with the labels above the values', async () => {
    const bytes = await buildPdf([
      'Invoice',
      'Customer no.\tInvoice no.\tInvoice date',
      '70412\tR-77\t2026-12-03',
      'Net\tVAT\tTotal EUR',
      '100.00\t19.00\t119.00',
    ]);
    expect(analyse(await extractMail({ bytes, documentName: 'a.pdf' }))).toEqual([INVOICE]);
  });

  test('is a credit note by its title, with its own number and sign', () => {
    const text = 'Gutschrift Nr. G-12\nzur Rechnung R-77 vom 01.11.2026\nDatum: 03.12.2026\nGesamtbetrag\t-119,00 EUR';
    expect(analyse({ files: { 'a.pdf': text } })).toEqual([
      { ...INVOICE, invoiceNumber: 'G-12', total: -11900, kind: 'credit_note' },
    ]);
  });

  test('can be the mail itself', () => {
    expect(analyse({ subject: 'Ihr Einkauf', body: page() })).toEqual([INVOICE]);
  });

  test('keeps its case type when the file cannot be read', () => {
    expect(analyse({ ...COVER, files: { 'a.pdf': null } })).toEqual([{ caseType: 'supplier_invoice' }]);
    expect(analyse({ body: 'Siehe Anhang.', files: { 'Rechnung_77.pdf': null } })).toEqual([
      { caseType: 'supplier_invoice' },
    ]);
  });

  test('contradicts a letter with another total, but not one with its net amount', () => {
    const withLetter = (amount) =>
      analyse({ body: `Anbei unsere Rechnung R-77 über ${amount} EUR.`, files: { 'a.pdf': page() } });
    expect(withLetter('191,00')).toEqual([{ ...INVOICE, total: { conflict: ['119,00', '191,00'] } }]);
    expect(withLetter('100,00')).toEqual([INVOICE]);
  });

  test('takes an e-invoice’s values, once, beside the PDF of the same invoice', () => {
    const text = 'R-77 2026-12-03 119.00 EUR';
    const at = (value) => ({ segmentId: 'e', start: text.indexOf(value), end: text.indexOf(value) + value.length });
    const values = {
      invoiceNumber: at('R-77'),
      invoiceDate: at('2026-12-03'),
      total: at('119.00'),
      currency: at('EUR'),
    };
    const segments = [
      ...segmentsOf({ ...COVER, files: { 'a.pdf': page() } }),
      { id: 'e', partId: 'p2', role: 'e_invoice', text },
    ];
    expect(analyse({ segments, eInvoices: [{ partId: 'p2', syntax: 'cii', values }] })).toEqual([INVOICE]);
  });
});

describe('several documents', () => {
  const second = { ...INVOICE, invoiceNumber: 'R-78' };

  test('give a request each, in one file or in two', () => {
    const pages = [page(), page({ number: 'R-78' })];
    expect(analyse({ ...COVER, files: { 'a.pdf': pages } })).toEqual([INVOICE, second]);
    expect(analyse({ ...COVER, files: { 'a.pdf': pages[0], 'b.pdf': pages[1] } })).toEqual([INVOICE, second]);
  });

  test('give one request where the others are a copy, terms or the order', () => {
    const order = 'Bestellung Nr. PO-4400\nArt.-Nr.\tMenge\nAB-3010\t25';
    const files = {
      'agb.pdf': 'Allgemeine Geschäftsbedingungen',
      'po.pdf': order,
      'a.pdf': page(),
      'copy.pdf': page(),
    };
    expect(analyse({ ...COVER, files })).toEqual([INVOICE]);
  });

  test('give none where a proposal could not hold them all', () => {
    const pages = Array.from({ length: MAX_REQUESTS + 1 }, (_, index) => page({ number: `R-${100 + index}` }));
    expect(analyse({ ...COVER, files: { 'a.pdf': pages } })).toEqual([]);
  });
});

describe('a document with the fields of an invoice', () => {
  test.each(['2. Mahnung', 'Zahlungserinnerung', 'Proforma-Rechnung', 'Auftragsbestätigung', 'Remittance Advice'])(
    'is none under the title %s',
    (title) => {
      expect(analyse({ body: 'Siehe Anhang.', files: { 'a.pdf': page({ title }) } })).toEqual([]);
    },
  );

  test('is not recorded when a reminder or a complaint encloses it', () => {
    const files = { 'a.pdf': page() };
    expect(
      analyse({ subject: 'Mahnung', body: 'Die Rechnung R-77 ist überfällig. Eine Kopie liegt bei.', files }),
    ).toEqual([]);
    expect(
      analyse({
        subject: 'Reklamation',
        body: 'Die Ware aus Auftrag SO-41200 ist defekt. Wir bitten um Ersatz.',
        files,
      }),
    ).toEqual([{ caseType: 'complaint', orderNumber: 'SO-41200' }]);
  });
});

describe('an attached order', () => {
  const cover = { subject: 'Bestellung', body: 'Anbei unsere Bestellung.' };

  test('gives the supplier’s item numbers, and skips rows without a quantity', () => {
    const table =
      'Material\tIhre Art.-Nr.\tMenge\n700412\tAB-3010\t25\n700413\tAB-3020\t\n700414\tAB-3030\t2\nSumme\t\t27';
    expect(analyse({ ...cover, files: { 'a.xlsx': table } })).toEqual([
      { caseType: 'new_order', lines: ['25 AB-3010', '2 AB-3030'] },
    ]);
  });

  test('gives no lines where a row is only half understood', () => {
    expect(analyse({ ...cover, files: { 'a.csv': 'sku\tqty\nAB-3010\t25\nAB-3020\t2,5' } })).toEqual([
      { caseType: 'new_order' },
    ]);
  });

  test('is read from a PDF whose rows lack cells', async () => {
    const bytes = await buildPdf([
      'Purchase Order',
      'PO No.: 45001',
      'Note\tPart no.\tQty',
      '\tAB-3010\t25',
      'urgent\tAB-3020\t2',
    ]);
    expect(analyse(await extractMail({ bytes, documentName: 'a.pdf' }))).toEqual([
      { caseType: 'new_order', customerReference: '45001', lines: ['25 AB-3010', '2 AB-3020'] },
    ]);
  });
});

test('a letter that comes as a file is read like one in the mail', () => {
  const letter = `Neue Bankverbindung\nSehr geehrte Damen und Herren,\nbitte zahlen Sie künftig auf unser neues Konto ${IBAN}.`;
  expect(analyse({ subject: 'Schreiben', body: 'Siehe Anhang.', files: { 'a.pdf': letter } })).toEqual([
    { caseType: 'bank_change', iban: IBAN },
  ]);
});
