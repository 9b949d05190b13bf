import type { Recognition } from '../recognition.ts';

export const complaintRecognition = {
  caseType: 'complaint',
  description: 'A customer complains about damaged, faulty, wrong or missing goods, or about the service.',
  fields: {
    orderNumber: { kind: 'order', description: 'The order complained about', required: false },
  },
  examples: async () => (await import('./examples.ts')).EXAMPLES,
} as const satisfies Recognition;
