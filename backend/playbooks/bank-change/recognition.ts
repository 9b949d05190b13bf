import type { Recognition } from '../recognition.ts';

export const bankChangeRecognition = {
  caseType: 'bank_change',
  description: 'The sender wants future payments to go to another bank account.',
  fields: {
    iban: { kind: 'iban', description: 'The new account', required: true },
  },
  sureFrom: 0.3,
  examples: async () => (await import('./examples.ts')).EXAMPLES,
  announcement: true,
} as const satisfies Recognition;
