import type { Language } from '../../../shared/primitives.ts';
import type { Order } from '../../reference/records.ts';

type Sentence = (value: string) => string;

interface StatusTemplate {
  subject: Sentence;
  state: Record<Order['status'], Sentence>;
  formatDate: Sentence;
  expectedOn: Sentence;
  deliveredOn: Sentence;
  tracking: Sentence;
}

// Spelt out here, because Intl's wording varies between Node versions and the text is part of the package's hash.
const ENGLISH_MONTHS = 'January February March April May June July August September October November December'.split(
  ' ',
);

export const STATUS_TEMPLATES: Record<Language, StatusTemplate> = {
  de: {
    subject: (order) => `Ihr Auftrag ${order}`,
    state: {
      open: (order) => `Ihr Auftrag ${order} ist in Bearbeitung.`,
      shipped: (order) => `Ihr Auftrag ${order} ist unterwegs.`,
      delivered: (order) => `Ihr Auftrag ${order} wurde ausgeliefert.`,
      cancelled: (order) => `Ihr Auftrag ${order} wurde storniert.`,
    },
    formatDate: (date) => date.split('-').reverse().join('.'),
    expectedOn: (date) => `Die Lieferung ist für den ${date} vorgesehen.`,
    deliveredOn: (date) => `Liefertag war der ${date}.`,
    tracking: (number) => `Die Sendungsnummer lautet ${number}.`,
  },
  en: {
    subject: (order) => `Your order ${order}`,
    state: {
      open: (order) => `Your order ${order} is being prepared.`,
      shipped: (order) => `Your order ${order} is on its way.`,
      delivered: (order) => `Your order ${order} has been delivered.`,
      cancelled: (order) => `Your order ${order} has been cancelled.`,
    },
    formatDate: (date) =>
      `${Number(date.slice(8))} ${ENGLISH_MONTHS[Number(date.slice(5, 7)) - 1]} ${date.slice(0, 4)}`,
    expectedOn: (date) => `Delivery is planned for ${date}.`,
    deliveredOn: (date) => `The delivery date was ${date}.`,
    tracking: (number) => `The tracking number is ${number}.`,
  },
};
