import type { Recognition } from '../recognition.ts';

export const documentRequestRecognition = {
  caseType: 'document_request',
  description: 'A customer asks for a copy of an invoice.',
  fields: {
    invoiceNumber: { kind: 'invoice', description: 'The invoice to send', required: true },
  },
  examples: async () => (await import('./examples.ts')).EXAMPLES,
} as const satisfies Recognition;
