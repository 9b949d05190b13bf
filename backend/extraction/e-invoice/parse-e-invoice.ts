import { type EInvoiceValues, type SourceFile, UnreadablePart } from '../reader.ts';
import { children, descendants, textOf, type XmlElement } from '../xml/element.ts';
import { CREDIT_NOTE_CODES, SYNTAXES, type Syntax } from './syntaxes.ts';

/** Stops a sentence for the analyser from travelling as an invoice or order number. */
const MAX_IDENTIFIER_LENGTH = 64;
const DATE = /^(\d{4})-?(\d\d)-?(\d\d)(?:$|[TZ+-]|\d{4,6}$)/;
/** Further decimals are allowed as zeros only, since money is never rounded here. */
const DECIMAL = /^(?:\+|(-))?(?=\.?\d)(\d{0,13})(?:\.(\d{0,2})0*)?$/;
const IBAN_FORM = /^[A-Z]{2}\d\d[A-Z\d]{10,30}$/;
/** UBL demands an order number beside the seller's own, and Peppol prescribes this for none. */
const NO_ORDER = /^(?:N\/?A|-+)$/i;

function syntaxOf(root: XmlElement): Syntax | undefined {
  return SYNTAXES.find(({ roots }) => roots.includes(`{${root.namespace}}${root.name}`));
}

function textsAt(root: XmlElement, paths: readonly string[]): string[] {
  const follow = (path: string): XmlElement[] =>
    path.split('/').reduce((found, name) => found.flatMap((element) => children(element, name)), [root]);
  const texts = paths.flatMap(follow).map((element) => textOf(element).replace(/\s+/g, ' ').trim());
  return [...new Set(texts)].filter(Boolean);
}

function refuse(field: string): never {
  throw new UnreadablePart('corrupt', `The e-invoice's ${field} is not valid.`);
}

function toDate(text: string): string {
  const date = DATE.exec(text)?.slice(1).join('-') ?? '';
  return new Date(date).toJSON()?.startsWith(date) ? date : refuse('date');
}

function toAmount(text: string): string {
  const [, sign = '', whole, fraction = ''] = DECIMAL.exec(text) ?? refuse('total');
  const amount = `${Number(whole)}.${fraction.padEnd(2, '0')}`;
  return amount === '0.00' ? amount : sign + amount;
}

function toCurrency(text: string): string {
  return /^[A-Z]{3}$/i.test(text) ? text.toUpperCase() : refuse('currency');
}

/** The values of an XRechnung, ZUGFeRD or Factur-X document; nothing for other XML. */
export function parseEInvoice(root: XmlElement): EInvoiceValues | undefined {
  const syntax = syntaxOf(root);
  if (!syntax) return undefined;
  const all = (field: keyof Syntax['paths']): string[] => textsAt(root, syntax.paths[field]);
  // Of two different values, another program might take the other one.
  const only = (field: keyof Syntax['paths'], convert: (text: string) => string): string | undefined => {
    const values = new Set(all(field).map(convert));
    return values.size > 1 ? refuse(field) : [...values][0];
  };
  const accounts = all('account').map((account) => account.replace(/^IBAN|[\s:.-]/gi, '').toUpperCase());
  return {
    syntax: syntax.name,
    invoiceNumber: only('invoiceNumber', (text) => (text.length > MAX_IDENTIFIER_LENGTH ? refuse('number') : text)),
    invoiceDate: only('invoiceDate', toDate),
    total: only('total', toAmount),
    currency: only('currency', toCurrency),
    payeeIbans: [...new Set(accounts)].filter((account) => IBAN_FORM.test(account)),
    orderNumber: all('orderNumber').find((text) => text.length <= MAX_IDENTIFIER_LENGTH && !NO_ORDER.test(text)),
    // Earlier dates are those of cash discounts.
    dueDate: all('dueDate').map(toDate).sort().at(-1),
    creditNote: root.name === 'CreditNote' || all('typeCode').some((code) => CREDIT_NOTE_CODES.has(code)),
  };
}

/** The supporting documents inside an e-invoice. */
export function attachmentsOf(root: XmlElement): SourceFile[] {
  return descendants(root, syntaxOf(root)?.attachment ?? '')
    .map((element) => ({ name: element.attributes.filename ?? '', bytes: Buffer.from(textOf(element), 'base64') }))
    .filter((file) => file.bytes.length > 0);
}
