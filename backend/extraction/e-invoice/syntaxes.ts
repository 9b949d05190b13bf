import type { EInvoiceValues } from '../reader.ts';

type Field =
  'invoiceNumber' | 'invoiceDate' | 'typeCode' | 'total' | 'currency' | 'orderNumber' | 'dueDate' | 'account';

export interface Syntax {
  name: EInvoiceValues['syntax'];
  /** As `{namespace}name`. */
  roots: string[];
  /** Element names from the root down, without prefixes; alternatives in order of preference. */
  paths: Record<Field, string[]>;
  /** The name of an element that holds a file in base64. */
  attachment: string;
}

const UBL = 'urn:oasis:names:specification:ubl:schema:xsd';

function crossIndustryPaths(header: string, agreement: string, settlement: string, sums: string): Syntax['paths'] {
  const account = `${settlement}/SpecifiedTradeSettlementPaymentMeans/PayeePartyCreditorFinancialAccount`;
  return {
    invoiceNumber: [`${header}/ID`],
    invoiceDate: [`${header}/IssueDateTime/DateTimeString`],
    typeCode: [`${header}/TypeCode`],
    total: [`${settlement}/${sums}/GrandTotalAmount`],
    currency: [`${settlement}/InvoiceCurrencyCode`],
    // ZUGFeRD 1 says ID.
    orderNumber: ['IssuerAssignedID', 'ID'].map((name) => `${agreement}/BuyerOrderReferencedDocument/${name}`),
    dueDate: [`${settlement}/SpecifiedTradePaymentTerms/DueDateDateTime/DateTimeString`],
    account: [`${account}/IBANID`, `${account}/ProprietaryID`],
  };
}

export const SYNTAXES: readonly Syntax[] = [
  {
    name: 'ubl',
    roots: [`{${UBL}:Invoice-2}Invoice`, `{${UBL}:CreditNote-2}CreditNote`],
    paths: {
      invoiceNumber: ['ID'],
      invoiceDate: ['IssueDate'],
      typeCode: ['InvoiceTypeCode', 'CreditNoteTypeCode'],
      total: ['LegalMonetaryTotal/TaxInclusiveAmount'],
      currency: ['DocumentCurrencyCode'],
      orderNumber: ['OrderReference/ID'],
      dueDate: ['DueDate', 'PaymentMeans/PaymentDueDate'],
      account: ['PaymentMeans/PayeeFinancialAccount/ID'],
    },
    attachment: 'EmbeddedDocumentBinaryObject',
  },
  {
    name: 'cii',
    roots: ['{urn:un:unece:uncefact:data:standard:CrossIndustryInvoice:100}CrossIndustryInvoice'],
    paths: crossIndustryPaths(
      'ExchangedDocument',
      'SupplyChainTradeTransaction/ApplicableHeaderTradeAgreement',
      'SupplyChainTradeTransaction/ApplicableHeaderTradeSettlement',
      'SpecifiedTradeSettlementHeaderMonetarySummation',
    ),
    attachment: 'AttachmentBinaryObject',
  },
  {
    name: 'zugferd1',
    roots: ['{urn:ferd:CrossIndustryDocument:invoice:1p0}CrossIndustryDocument'],
    paths: crossIndustryPaths(
      'HeaderExchangedDocument',
      'SpecifiedSupplyChainTradeTransaction/ApplicableSupplyChainTradeAgreement',
      'SpecifiedSupplyChainTradeTransaction/ApplicableSupplyChainTradeSettlement',
      'SpecifiedTradeSettlementMonetarySummation',
    ),
    attachment: 'AttachmentBinaryObject',
  },
];

/** The document types of UNTDID 1001 that EN 16931 counts as credit notes. */
export const CREDIT_NOTE_CODES: ReadonlySet<string> = new Set('81 83 261 262 296 308 381 396 420 458 532'.split(' '));
