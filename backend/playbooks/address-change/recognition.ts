import type { Recognition } from '../recognition.ts';

export const addressChangeRecognition = {
  caseType: 'address_change',
  description: 'The sender has a new postal address for good. Not a delivery address for one order.',
  fields: {
    street: { kind: 'street', description: 'The new street and house number', required: true },
    postcode: { kind: 'postcode', description: 'The new postcode', required: true },
    city: { kind: 'city', description: 'The new town', required: true },
  },
  examples: async () => (await import('./examples.ts')).EXAMPLES,
  announcement: true,
} as const satisfies Recognition;
