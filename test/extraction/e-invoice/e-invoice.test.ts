import { describe, expect, it } from 'vitest';
import { readXml } from '../../../backend/extraction/e-invoice/read-xml.ts';
import { budget, readDrawn, text } from '../pdf/draw-pdf.ts';

const ACCOUNT = 'DE02120300000000202051';
const OTHER_ACCOUNT = 'DE02500105170137075030';
const defaults = { number: 'WK-2026/17', date: '2026-03-09', total: '1190.5', account: ACCOUNT, code: '380', note: '' };

/** `nest('a/b', 'c')` is `<a><b>c</b></a>`. */
const nest = (path, content) => path.split('/').reduceRight((inner, name) => `<${name}>${inner}</${name}>`, content);

function ubl(changes = {}, root = 'Invoice', more = '') {
  const { number, date, total, account, code, note } = { ...defaults, ...changes };
  return `<u:${root} xmlns:u="urn:oasis:names:specification:ubl:schema:xsd:${root}-2">
    ${nest('BillingReference/InvoiceDocumentReference/ID', 'ALT-1')}
    ${nest('ID', number)}${nest('IssueDate', date)}${nest('DueDate', '2026-04-08')}${nest(`${root}TypeCode`, code)}
    ${nest('Note', note)}${nest('DocumentCurrencyCode', 'EUR')}${nest('OrderReference/ID', 'BE-7')}
    ${nest('PaymentMeans/PaymentMandate/PayerFinancialAccount/ID', OTHER_ACCOUNT)}
    ${nest('PaymentMeans/PayeeFinancialAccount/ID', account)}
    ${nest('LegalMonetaryTotal', nest('TaxInclusiveAmount', total) + nest('PayableAmount', '90.50'))}${more}
  </u:${root}>`;
}

function crossIndustry(changes = {}, version = 2) {
  const { number, date, total, account, code, note } = { ...defaults, ...changes };
  const pick = (first, second) => (version === 1 ? first : second);
  const root = pick('CrossIndustryDocument', 'CrossIndustryInvoice');
  const namespace = pick(`urn:ferd:${root}:invoice:1p0`, `urn:un:unece:uncefact:data:standard:${root}:100`);
  const trade = pick('ApplicableSupplyChainTrade', 'ApplicableHeaderTrade');
  const header =
    nest('ID', number) +
    nest('TypeCode', code) +
    nest('IssueDateTime/DateTimeString', date.replaceAll('-', '')) +
    nest('IncludedNote/Content', note);
  const settlement = [
    nest('InvoiceCurrencyCode', 'EUR'),
    nest('SpecifiedTradeSettlementPaymentMeans/PayerPartyDebtorFinancialAccount/IBANID', OTHER_ACCOUNT),
    nest('SpecifiedTradeSettlementPaymentMeans/PayeePartyCreditorFinancialAccount/IBANID', account),
    ...['20260319', '20260408'].map((day) => nest('SpecifiedTradePaymentTerms/DueDateDateTime/DateTimeString', day)),
    nest(`SpecifiedTradeSettlement${pick('', 'Header')}MonetarySummation/GrandTotalAmount`, total),
  ];
  const order = nest(`${trade}Agreement/BuyerOrderReferencedDocument/${pick('ID', 'IssuerAssignedID')}`, 'BE-7');
  return `<${root} xmlns="${namespace}">${nest(`${pick('Header', '')}ExchangedDocument`, header)}
    ${nest(`${pick('Specified', '')}SupplyChainTradeTransaction`, order + nest(`${trade}Settlement`, settlement.join('')))}</${root}>`;
}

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
