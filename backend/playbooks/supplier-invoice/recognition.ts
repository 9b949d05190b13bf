import type { Recognition } from '../recognition.ts';
import { CITED_TITLES, LABELS, TITLES } from './labels.ts';

export const supplierInvoiceRecognition = {
  caseType: 'supplier_invoice',
  description:
    'A supplier sends an invoice or a credit note to be recorded. Not a reminder, quote or order confirmation.',
  fields: {
    invoiceNumber: {
      kind: 'identifier',
      description: "The supplier's number for this invoice",
      required: true,
      labels: LABELS.invoiceNumber,
    },
    invoiceDate: { kind: 'date', description: 'The date of issue', required: true, labels: LABELS.invoiceDate },
    total: {
      kind: 'money',
      description: 'The gross total, with tax and before any cash discount',
      required: true,
      labels: LABELS.total,
    },
    currency: { kind: 'currency', description: "The total's currency", required: true },
    iban: {
      kind: 'iban',
      description: 'The account to be paid, never one that is debited',
      required: false,
      labels: LABELS.iban,
    },
    orderNumber: {
      kind: 'order',
      description: "The buyer's purchase order number",
      required: false,
      labels: LABELS.orderNumber,
    },
    dueDate: {
      kind: 'date',
      description: 'The printed net due date, never the discount date',
      required: false,
      labels: LABELS.dueDate,
    },
    kind: {
      kind: 'flag',
      description: 'The word that makes the document a credit note',
      required: false,
      labels: LABELS.kind,
      value: 'credit_note',
    },
  },
  examples: async () => (await import('./examples.ts')).EXAMPLES,
  document: { titles: TITLES, cites: CITED_TITLES, numberField: 'invoiceNumber', eInvoice: true },
} as const satisfies Recognition;
