import type { Recognition } from '../recognition.ts';

export const orderStatusRecognition = {
  caseType: 'order_status',
  description: 'A customer asks where an order stands or when it will arrive.',
  fields: {
    orderNumber: { kind: 'order', description: 'The order asked about', required: true },
  },
  examples: async () => (await import('./examples.ts')).EXAMPLES,
} as const satisfies Recognition;
