import { domainOf } from '../values/email-address.ts';
import { ORDER_SAMPLE_COUNT, type RecordQuery, type ReferenceLookup } from './lookup.ts';
import { recordKeys } from './record-key.ts';
import type { ReferenceData } from './records.ts';

type Index<T> = (keys: string[]) => T[];

function indexBy<T>(records: T[], keysOf: (record: T) => (string | null)[]): Index<T> {
  const index = new Map<string | null, T[]>();
  for (const record of records) {
    for (const key of keysOf(record)) index.get(key)?.push(record) ?? index.set(key, [record]);
  }
  return (keys) => [...new Set(keys.flatMap((key) => index.get(key) ?? []))];
}

function indexNumbers<T extends { id: string }>(records: T[]): (query: RecordQuery) => T[] {
  const whole = indexBy(records, ({ id }) => [recordKeys(id).key]);
  const short = indexBy(records, ({ id }) => [recordKeys(id).numberKey, recordKeys(id).tailKey]);
  return ({ keys, shortKeys }) => [...new Set([...whole(keys), ...short(shortKeys)])];
}

export function createMemoryLookup({ partners, orders, invoices, items }: ReferenceData): ReferenceLookup {
  const partnersBySender = indexBy(partners, ({ emails, domains }) => [...emails, ...domains]);
  const partnersById = indexBy(partners, ({ id }) => [id]);
  const invoicesByOrder = indexBy(invoices, ({ orderId }) => [orderId]);
  const findOrders = indexNumbers(orders);
  const findInvoices = indexNumbers(invoices);
  const findItems = indexNumbers(items);
  const samples = orders
    .flatMap(({ id, kind }) => (kind === 'purchase' ? [id] : []))
    .sort()
    .slice(-ORDER_SAMPLE_COUNT);

  return {
    partnersOfSender: async (address) => partnersBySender([address, domainOf(address)]),
    partner: async (id) => partnersById([id])[0],
    directory: async () => partners,
    purchaseOrderSamples: async () => samples,
    async records(query) {
      const found = findOrders(query);
      const billed = invoicesByOrder(found.map(({ id }) => id));
      return { orders: found, invoices: [...new Set([...findInvoices(query), ...billed])], items: findItems(query) };
    },
  };
}
