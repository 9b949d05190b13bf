import type { Recognition } from '../recognition.ts';

export const newOrderRecognition = {
  caseType: 'new_order',
  description: 'A customer orders goods. Not an enquiry about prices or stock.',
  fields: {
    lines: { kind: 'lines', description: 'The item number and quantity of each item ordered', required: true },
    customerReference: {
      kind: 'identifier',
      description: "The customer's own number for this order",
      required: false,
      labels: {
        names: [
          'unsere bestell nr, unsere bestellung, unsere bestellung nr, unsere referenz, unser zeichen, unser bestellzeichen, our reference, our ref, our order nr, our po, purchase order, purchase order nr, po nr, customer reference, kundenreferenz',
          'bestell nr, bestellung, bestellung nr, bestellreferenz, bestellzeichen, order nr, order ref, order reference, referenz, reference, po',
        ],
        foreign: 'ihre, ihr, your, letzte, letzten, last, previous, wie, bei, like, as',
      },
    },
  },
  examples: async () => (await import('./examples.ts')).EXAMPLES,
  document: {
    titles: 'bestellung, bestellschein, bestellformular, abruf, purchase order, order form, order, bon de commande',
    cites: 'angebot, offerte, anfrage, quote, quotation, preisliste, price list',
    numberField: 'customerReference',
  },
} as const satisfies Recognition;
