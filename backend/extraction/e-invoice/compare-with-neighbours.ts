import type { Extraction, Part } from '../../../shared/extraction.ts';
import { findDates } from '../../values/date.ts';
import { findAmounts } from '../../values/money.ts';
import type { EInvoiceValues } from '../reader.ts';
import { addFinding, type Place } from '../release.ts';
import { contradictsPage, hasTotal, shows } from './compare-with-page.ts';

const NUMBER_LABEL =
  /(?:rechnung|gutschrift|invoice|credit note|facture|factuur)s?[ -]?(?:nummer|nr|number|no|n°|#)\W{0,9}[\w/-]{0,12}\d/i;

/** An e-invoice that is a file of its own. */
export interface SeparateEInvoice {
  place: Place;
  name: string;
  values: EInvoiceValues;
}

interface Pdf {
  stem: string;
  text: string;
  amounts: { value: number }[];
  /** It is an invoice, under a number that no e-invoice of the mail has. */
  hasOtherNumber: boolean;
}

const stemOf = (name: string): string => name.replace(/\.\w{1,5}$/, '').toLowerCase();

function describePdf({ id, name }: Part, { segments }: Extraction, numbers: string[]): Pdf {
  const pages = segments.filter(({ partId, role }) => partId === id && role === 'document');
  const text = pages.map((page) => page.text).join('\n');
  const hasOtherNumber = NUMBER_LABEL.test(text) && !numbers.some((number) => shows(text, number));
  return { stem: stemOf(name), text, amounts: findAmounts(text), hasOtherNumber };
}

/** Whether a PDF is the same invoice in print, unlike terms of sale, a time sheet or another invoice. */
function isPrintedForm({ stem, text, amounts, hasOtherNumber }: Pdf, { name, values }: SeparateEInvoice): boolean {
  const { invoiceNumber, invoiceDate, total } = values;
  const hasSameName = stem !== '' && stem === stemOf(name);
  if (!hasSameName && !(total && hasTotal(amounts, total))) return false;
  if (invoiceNumber && shows(text, invoiceNumber)) return true;
  return hasOtherNumber && (hasSameName || findDates(text).some(({ value }) => value === invoiceDate));
}

/** Reports each e-invoice that contradicts the PDF which was sent beside it. */
export function compareWithNeighbours(extraction: Extraction, invoices: SeparateEInvoice[]): void {
  const compared = new Set(extraction.eInvoices.map(({ shownInPartId }) => shownInPartId));
  const numbers = invoices.flatMap(({ values }) => values.invoiceNumber ?? []);
  const pdfs = extraction.parts
    .filter(({ id, mediaType }) => mediaType === 'application/pdf' && !compared.has(id))
    .map((part) => describePdf(part, extraction, numbers));
  for (const invoice of invoices) {
    const forms = pdfs.filter((pdf) => isPrintedForm(pdf, invoice));
    if (forms.length > 0 && forms.every(({ text }) => contradictsPage(invoice.values, text)))
      addFinding(invoice.place, { code: 'e_invoice_mismatch', severity: 'critical' });
  }
}
