import { and, desc, eq, getTableColumns, inArray, or, type SQL, sql } from 'drizzle-orm';
import type { AnyPgColumn } from 'drizzle-orm/pg-core';
import type { Transaction } from '../store/database.ts';
import { reservations } from '../store/schema/cases.ts';
import { invoices, items, orders, partnerSenders, partners } from '../store/schema/reference.ts';
import { domainOf } from '../values/email-address.ts';
import { ORDER_SAMPLE_COUNT, type RecordQuery, type ReferenceLookup } from './lookup.ts';
import { exactKey } from './record-key.ts';
import type { Invoice } from './records.ts';

type Bookkeeping = 'tenant' | 'key' | 'numberKey' | 'tailKey';

/** A table's columns without those that only the store needs, so that a record reads the same as from its file. */
function recordColumns<Columns extends object>(columns: Columns): Omit<Columns, Bookkeeping> {
  const { tenant: _, key: _key, numberKey: _number, tailKey: _tail, ...rest } = columns as Record<string, unknown>;
  return rest as Omit<Columns, Bookkeeping>;
}

export const RECORD_COLUMNS = {
  partners: recordColumns(getTableColumns(partners)),
  orders: recordColumns(getTableColumns(orders)),
  invoices: recordColumns(getTableColumns(invoices)),
  items: recordColumns(getTableColumns(items)),
};

/** One parameter however long the list is: a long document names more numbers than a statement may have parameters. */
const isAnyOf = (column: AnyPgColumn, values: string[]): SQL => sql`${column} = any(${sql.param(values)}::text[])`;

function hasNumber(
  table: typeof orders | typeof invoices | typeof items,
  { keys, shortKeys }: RecordQuery,
): SQL | undefined {
  return or(isAnyOf(table.key, keys), isAnyOf(table.numberKey, shortKeys), isAnyOf(table.tailKey, shortKeys));
}

/** `requestId` is the request being decided, whose own reservation must not count against it. */
export function createStoreLookup(transaction: Transaction, requestId: string): ReferenceLookup {
  async function findInvoices(query: RecordQuery, orderIds: string[]): Promise<Invoice[]> {
    const imported = await transaction
      .select(RECORD_COLUMNS.invoices)
      .from(invoices)
      .where(or(hasNumber(invoices, query), isAnyOf(invoices.orderId, orderIds)));
    const { objectId: id, partnerId, orderId, amount: total, currency } = reservations;
    const approved = await transaction
      .select({ id, partnerId, orderId, total, currency })
      .from(reservations)
      .where(
        and(
          eq(reservations.actionType, 'record_invoice'),
          sql`${reservations.requestId} <> ${requestId}`,
          or(isAnyOf(reservations.objectKey, query.shortKeys), isAnyOf(orderId, orderIds)),
        ),
      );
    // A later import brings the approved drafts back from the books, and they must not count twice.
    const identity = (invoice: Pick<Invoice, 'id' | 'partnerId' | 'orderId'>): string =>
      JSON.stringify([invoice.partnerId, exactKey(invoice.id), invoice.orderId]);
    const known = new Set(imported.filter(({ kind }) => kind === 'incoming').map(identity));
    const drafts = approved.filter((draft) => !known.has(identity(draft)));
    return [...imported, ...drafts.map((draft): Invoice => ({ ...draft, kind: 'incoming', document: null }))];
  }

  const selectPartners = () => transaction.select(RECORD_COLUMNS.partners).from(partners);
  return {
    partnersOfSender(address) {
      const ids = transaction
        .select({ id: partnerSenders.partnerId })
        .from(partnerSenders)
        .where(inArray(partnerSenders.sender, [address, domainOf(address)]));
      return selectPartners().where(sql`${partners.id} = any(array${ids})`);
    },
    partner: async (id) => (await selectPartners().where(eq(partners.id, id)))[0],
    directory() {
      const { id, name, emails, domains } = partners;
      return transaction.select({ id, name, emails, domains }).from(partners).orderBy(id);
    },
    async purchaseOrderSamples() {
      const rows = await transaction
        .select({ id: orders.id })
        .from(orders)
        .where(eq(orders.kind, 'purchase'))
        .orderBy(desc(orders.id))
        .limit(ORDER_SAMPLE_COUNT);
      return rows.map(({ id }) => id);
    },
    async records(query) {
      const found = await transaction.select(RECORD_COLUMNS.orders).from(orders).where(hasNumber(orders, query));
      return {
        orders: found,
        invoices: await findInvoices(
          query,
          found.map(({ id }) => id),
        ),
        items: await transaction.select(RECORD_COLUMNS.items).from(items).where(hasNumber(items, query)),
      };
    },
  };
}
