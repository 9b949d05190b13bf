export const ACCOUNT = 'DE02120300000000202051';
export const OTHER_ACCOUNT = 'DE02500105170137075030';
const defaults = { number: 'WK-2026/17', date: '2026-03-09', total: '1190.5', account: ACCOUNT, code: '380', note: '' };

/** `nest('a/b', 'c')` is `<a><b>c</b></a>`. */
export const nest = (path, content) =>
  path.split('/').reduceRight((inner, name) => `<${name}>${inner}</${name}>`, content);

export function ubl(changes = {}, root = 'Invoice', more = '') {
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

export function crossIndustry(changes = {}, version = 2) {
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
