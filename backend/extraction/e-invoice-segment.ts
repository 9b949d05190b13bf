import type { EInvoice } from '../../shared/extraction.ts';
import type { EInvoiceValues } from './reader.ts';

/** One labelled line a value, and the passage at which each value stands. */
export function writeEInvoice(
  invoice: EInvoiceValues,
  segmentId: string,
  clean: (value: string) => string,
): { text: string; values: EInvoice['values'] } {
  const lines: [keyof EInvoice['values'], string, string | undefined][] = [
    ['kind', 'Kind', invoice.creditNote ? 'credit_note' : undefined],
    ['invoiceNumber', 'Invoice number', invoice.invoiceNumber],
    ['invoiceDate', 'Invoice date', invoice.invoiceDate],
    ['orderNumber', 'Order number', invoice.orderNumber],
    ['total', 'Total', invoice.total],
    ['currency', 'Currency', invoice.currency],
    ['dueDate', 'Due date', invoice.dueDate],
    ...invoice.payeeIbans.map((iban): ['iban', string, string] => ['iban', 'IBAN', iban]),
  ];
  const values: EInvoice['values'] = {};
  let text = '';
  for (const [field, label, raw] of lines) {
    const value = clean(raw ?? '');
    if (!value) continue;
    text += `${label}\t${value}\n`;
    values[field] ??= { segmentId, start: text.length - 1 - value.length, end: text.length - 1 };
  }
  return { text, values };
}
