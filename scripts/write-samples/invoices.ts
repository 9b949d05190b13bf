import { ourCompany, partner } from './companies.ts';
import type { Invoice } from './invoice-pdf.ts';

const incoming = { buyer: ourCompany, language: 'de', vatPercent: 19 } as const;

export const castings: Invoice = {
  ...incoming,
  seller: partner('L100'),
  colour: [0.62, 0.22, 0.1],
  number: 'GF-26-3318',
  date: '2026-12-14',
  dueDate: '2027-01-13',
  order: 'BE-70412',
  lines: [
    ['Pumpengehäuse Grauguss DN 50', 60, 4850],
    ['Laufrad Bronze 140 mm', 40, 2575],
    ['Fracht und Verpackung', 1, 9000],
  ],
};

export const seals: Invoice = {
  ...incoming,
  seller: partner('L110'),
  colour: [0.1, 0.42, 0.3],
  number: 'DM-884107',
  date: '2026-12-11',
  dueDate: '2027-01-10',
  order: 'BE-70419',
  lines: [
    ['Gleitringdichtung 16 mm', 100, 780],
    ['O-Ring EPDM 120 x 3', 500, 34],
  ],
};

export const motors: Invoice = {
  ...incoming,
  seller: partner('L120'),
  colour: [0.1, 0.25, 0.55],
  number: 'TA-2026-7745',
  date: '2026-12-11',
  dueDate: '2027-01-25',
  order: 'BE-70431',
  lines: [
    ['Drehstrommotor 2,2 kW IE4', 90, 26800],
    ['Frequenzumrichter 2,2 kW', 42, 19000],
  ],
};

export const ourInvoice: Invoice = {
  seller: ourCompany,
  buyer: partner('K230'),
  language: 'en',
  colour: [0.05, 0.4, 0.55],
  number: 'LP-260874',
  date: '2026-11-12',
  dueDate: '2026-12-12',
  order: 'AB-51204',
  vatPercent: 0,
  lines: [['KP-1100 Centrifugal pump 1100 W', 6, 41000]],
};
