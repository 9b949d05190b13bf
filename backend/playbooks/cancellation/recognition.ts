import type { Recognition } from '../recognition.ts';

export const cancellationRecognition = {
  caseType: 'cancellation',
  description: 'A customer cancels a whole order.',
  fields: {
    orderNumber: { kind: 'order', description: 'The order to cancel', required: true },
  },
  examples: async () => (await import('./examples.ts')).EXAMPLES,
} as const satisfies Recognition;
