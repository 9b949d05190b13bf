import type { Recognition } from '../recognition.ts';

export const supplierInvoiceRecognition = {
  caseType: 'supplier_invoice',
  description:
    'A supplier sends an invoice or a credit note to be recorded. Not a reminder, quote or order confirmation.',
  fields: {
    invoiceNumber: { kind: 'identifier', description: "The supplier's number for this invoice", required: true },
    invoiceDate: { kind: 'date', description: 'The date of issue', required: true },
    total: { kind: 'money', description: 'The gross total, with tax and before any cash discount', required: true },
    currency: { kind: 'currency', description: "The total's currency", required: true },
    iban: { kind: 'iban', description: 'The account to be paid, never one that is debited', required: false },
    orderNumber: { kind: 'order', description: "The buyer's purchase order number", required: false },
    dueDate: { kind: 'date', description: 'The printed net due date, never the discount date', required: false },
    kind: {
      kind: 'flag',
      description: 'The word that makes the document a credit note',
      required: false,
      value: 'credit_note',
    },
  },
} as const satisfies Recognition;
