import { sql } from 'drizzle-orm';
import { check, date, integer, pgTable, primaryKey, text, unique } from 'drizzle-orm/pg-core';
import { isLine, money, tenant } from './columns.ts';

/** One row for each effect in the built-in register, numbered without gaps within the tenant. */
export const registerEntries = pgTable(
  'register_entries',
  {
    tenant: tenant(),
    number: integer().notNull(),
    effectKey: text().notNull(),
    reference: text().notNull(),
    hash: text().notNull(),
  },
  (table) => [primaryKey({ columns: [table.tenant, table.number] }), unique().on(table.tenant, table.effectKey)],
);

const registerRow = () => ({
  tenant: tenant(),
  number: integer().notNull(),
  reference: text().notNull(),
  partnerId: text().notNull(),
});

export const draftInvoices = pgTable(
  'draft_invoices',
  {
    ...registerRow(),
    invoiceNumber: text().notNull(),
    key: text().notNull(),
    kind: text().$type<'invoice' | 'credit_note'>().notNull(),
    invoiceDate: date().notNull(),
    dueDate: date(),
    total: money(),
    currency: text().notNull(),
    iban: text(),
    orderId: text(),
  },
  (table) => [
    primaryKey({ columns: [table.tenant, table.number] }),
    unique().on(table.tenant, table.partnerId, table.key),
    check('draft_invoices_number', isLine(table.invoiceNumber, 120)),
    check('draft_invoices_kind', sql`${table.kind} in ('invoice', 'credit_note')`),
    check('draft_invoices_total', sql`abs(${table.total}) < 100000000000`),
    check('draft_invoices_currency', sql`${table.currency} ~ '^[A-Z]{3}$'`),
    check('draft_invoices_date', sql`${table.invoiceDate} between '1990-01-01' and '2099-12-31'`),
  ],
);

export const draftOrders = pgTable('draft_orders', { ...registerRow(), customerReference: text() }, (table) => [
  primaryKey({ columns: [table.tenant, table.number] }),
  check('draft_orders_reference', isLine(table.customerReference, 120)),
]);

export const draftOrderLines = pgTable(
  'draft_order_lines',
  {
    tenant: tenant(),
    number: integer().notNull(),
    position: integer().notNull(),
    sku: text().notNull(),
    quantity: integer().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.tenant, table.number, table.position] }),
    check('draft_order_lines_quantity', sql`${table.quantity} between 1 and 10000000`),
  ],
);

export const tickets = pgTable(
  'tickets',
  { ...registerRow(), orderId: text(), externalText: text().notNull() },
  (table) => [
    primaryKey({ columns: [table.tenant, table.number] }),
    check('tickets_text', sql`char_length(${table.externalText}) <= 20000`),
  ],
);
