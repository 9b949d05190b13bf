import type { Recognition } from '../recognition.ts';

export const newOrderRecognition = {
  caseType: 'new_order',
  description: 'A customer orders goods. Not an enquiry about prices or stock.',
  fields: {
    lines: { kind: 'lines', description: 'The item number and quantity of each item ordered', required: true },
    customerReference: { kind: 'identifier', description: "The customer's own number for this order", required: false },
  },
} as const satisfies Recognition;
