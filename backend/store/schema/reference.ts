import { sql } from 'drizzle-orm';
import { type AnyPgColumn, check, date, index, json, pgTable, primaryKey, text, unique } from 'drizzle-orm/pg-core';
import type { Language } from '../../../shared/primitives.ts';
import type { Invoice, Order, Partner } from '../../reference/records.ts';
import { instant, isLine, money, tenant } from './columns.ts';

const numberKeys = () => ({ key: text().notNull(), numberKey: text().notNull(), tailKey: text().notNull() });

type Keyed = Record<'tenant' | 'key' | 'numberKey' | 'tailKey', AnyPgColumn>;
const numberIndexes = (table: Keyed) =>
  [table.key, table.numberKey, table.tailKey].map((column) => index().on(table.tenant, column));

export const importApprovals = pgTable(
  'import_approvals',
  {
    tenant: tenant(),
    hash: text().notNull(),
    approverId: text().notNull(),
    approverName: text().notNull(),
    expiresAt: instant(),
  },
  (table) => [primaryKey({ columns: [table.tenant, table.hash, table.approverId] })],
);

export const partners = pgTable(
  'partners',
  {
    tenant: tenant(),
    id: text().notNull(),
    kind: text().$type<Partner['kind']>().notNull(),
    name: text().notNull(),
    emails: text().array().notNull(),
    domains: text().array().notNull(),
    ibans: text().array().notNull(),
    phone: text().notNull(),
    street: text().notNull(),
    postcode: text().notNull(),
    city: text().notNull(),
    country: text().notNull(),
    vatId: text().notNull(),
    language: text().$type<Language>().notNull(),
    changedAt: json().$type<Partner['changedAt']>().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.tenant, table.id] }),
    check('partners_address', isLine(sql`(${table.street} || ' ' || ${table.postcode} || ' ' || ${table.city})`, 700)),
    check('partners_ibans', sql`array_to_string(${table.ibans}, ' ') ~ '^([A-Z]{2}[0-9]{2}[A-Z0-9]{10,30} ?)*$'`),
  ],
);

/** Kept by a trigger from `partners`. Under row-level security, PostgreSQL would not use an index on the arrays. */
export const partnerSenders = pgTable(
  'partner_senders',
  { tenant: tenant(), sender: text().notNull(), partnerId: text().notNull() },
  (table) => [
    primaryKey({ columns: [table.tenant, table.sender, table.partnerId] }),
    index().on(table.tenant, table.partnerId),
  ],
);

export const orders = pgTable(
  'orders',
  {
    tenant: tenant(),
    id: text().notNull(),
    kind: text().$type<Order['kind']>().notNull(),
    partnerId: text().notNull(),
    status: text().$type<Order['status']>().notNull(),
    total: money(),
    currency: text().notNull(),
    deliveryDate: date(),
    tracking: text().notNull(),
    ...numberKeys(),
  },
  (table) => [primaryKey({ columns: [table.tenant, table.kind, table.id] }), ...numberIndexes(table)],
);

export const invoices = pgTable(
  'invoices',
  {
    tenant: tenant(),
    id: text().notNull(),
    kind: text().$type<Invoice['kind']>().notNull(),
    partnerId: text().notNull(),
    orderId: text(),
    total: money(),
    currency: text().notNull(),
    document: json().$type<Invoice['document']>(),
    ...numberKeys(),
  },
  (table) => [
    unique().on(table.tenant, table.kind, table.partnerId, table.id, table.orderId),
    index().on(table.tenant, table.orderId),
    ...numberIndexes(table),
  ],
);

export const items = pgTable(
  'items',
  { tenant: tenant(), id: text().notNull(), name: text().notNull(), price: money(), ...numberKeys() },
  (table) => [primaryKey({ columns: [table.tenant, table.id] }), ...numberIndexes(table)],
);
