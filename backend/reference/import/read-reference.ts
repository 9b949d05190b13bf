import { createHash } from 'node:crypto';
import { posix } from 'node:path';
import { exactKey } from '../record-key.ts';
import type { Invoice, Item, Order, ReferenceData } from '../records.ts';
import { distinctRecords } from './distinct-records.ts';
import { readPartners } from './read-partners.ts';
import { invalidData, type Row, readTable } from './read-table.ts';

/** Gives a file by its path within the reference folder, or undefined. */
export type FileSource = (path: string) => Uint8Array | undefined;

const money = <Column extends string>(row: Row<Column>, column: Column): number =>
  Number(row.value(column, 'money', '1234.50'));

function ownedAmount(
  row: Row<'partner_id' | 'total' | 'currency'>,
  partnerIds: Set<string>,
): Pick<Order, 'partnerId' | 'total' | 'currency'> {
  const partnerId = row.required('partner_id');
  if (!partnerIds.has(partnerId)) throw row.fault('partner_id', `"${partnerId}" is not in partners.csv.`);
  return { partnerId, total: money(row, 'total'), currency: String(row.value('currency', 'currency', 'EUR')) };
}

function readOrders(bytes: Uint8Array, partnerIds: Set<string>): Order[] {
  const required = ['order_id', 'kind', 'partner_id', 'status', 'total', 'currency'] as const;
  const rows = readTable({ name: 'orders.csv', bytes, required, optional: ['delivery_date', 'tracking'] });
  return distinctRecords(
    rows,
    'order_id',
    ({ kind, id }) => `${kind} ${exactKey(id)}`,
    (row): Order => ({
      id: row.required('order_id'),
      kind: row.oneOf('kind', ['purchase', 'sales']),
      status: row.oneOf('status', ['open', 'shipped', 'delivered', 'cancelled']),
      ...ownedAmount(row, partnerIds),
      deliveryDate: row.text('delivery_date') ? String(row.value('delivery_date', 'date', '2027-01-31')) : null,
      tracking: row.text('tracking'),
    }),
  );
}

function readInvoices(bytes: Uint8Array, partnerIds: Set<string>, orders: Order[], source: FileSource): Invoice[] {
  // An order number that is spelt differently here must still count against its order.
  const orderIds = new Map(orders.map(({ partnerId, id }) => [`${partnerId} ${exactKey(id)}`, id]));
  const required = ['invoice_number', 'kind', 'partner_id', 'order_id', 'total', 'currency'] as const;
  const rows = readTable({ name: 'invoices.csv', bytes, required, optional: ['file', 'data_class'] });

  function readDocument(row: (typeof rows)[number]): Invoice['document'] {
    if (row.text('file') === '') return null;
    const path = posix.normalize(row.text('file').replaceAll('\\', '/'));
    const content = /^(?:\.\.|\/|[a-z]:)/i.test(path) ? undefined : source(path);
    if (!content) throw row.fault('file', `"${row.text('file')}" is no file within the reference folder.`);
    return {
      name: posix.basename(path),
      sha256: createHash('sha256').update(content).digest('hex'),
      dataClass: row.oneOf('data_class', ['public', 'partner', 'internal', 'confidential'], 'partner'),
    };
  }

  return distinctRecords(
    rows,
    'invoice_number',
    // An invoice for several orders has a row for each.
    ({ kind, partnerId, id, orderId }) => `${kind} ${partnerId} ${id} ${kind === 'incoming' ? orderId : ''}`,
    (row): Invoice => ({
      id: row.required('invoice_number'),
      kind: row.oneOf('kind', ['incoming', 'outgoing']),
      orderId:
        orderIds.get(`${row.text('partner_id')} ${exactKey(row.text('order_id'))}`) ?? (row.text('order_id') || null),
      ...ownedAmount(row, partnerIds),
      document: readDocument(row),
    }),
  );
}

/** Prices only size an order for the approver's limit. So one on request is 0, and parts of a cent are rounded up. */
function readPrice(row: Row<'price'>): number {
  const fine = /^(?:0[.,]\d{3,}|\d+[.,]\d{4,})$/.exec(row.text('price'))?.[0];
  if (fine) return Math.ceil(Number(`${fine.replace(',', '.')}e2`));
  return row.text('price') === '' ? 0 : money(row, 'price');
}

function readItems(bytes: Uint8Array): Item[] {
  const rows = readTable({ name: 'items.csv', bytes, required: ['sku', 'name', 'price'] });
  return distinctRecords(
    rows,
    'sku',
    ({ id }) => exactKey(id),
    (row): Item => ({
      id: row.required('sku'),
      name: row.required('name'),
      price: readPrice(row),
    }),
  );
}

/** All or nothing. Each table has to be there, since a forgotten invoices.csv would let every duplicate pass. */
export function readReference(source: FileSource, ownDomains: readonly string[]): ReferenceData {
  const table = (name: string): Uint8Array => {
    const bytes = source(name);
    if (!bytes) throw invalidData(name, 'the file is missing. If there are no such records, give its header alone.');
    return bytes;
  };
  const partners = readPartners(table('partners.csv'), ownDomains);
  const partnerIds = new Set(partners.map(({ id }) => id));
  const orders = readOrders(table('orders.csv'), partnerIds);
  return {
    partners,
    orders,
    invoices: readInvoices(table('invoices.csv'), partnerIds, orders, source),
    items: readItems(table('items.csv')),
  };
}
