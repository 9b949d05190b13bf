import { desc, eq, getTableColumns, sql } from 'drizzle-orm';
import type { DraftInvoice } from '../../../shared/api.ts';
import { partners } from '../../store/schema/reference.ts';
import { draftInvoices } from '../../store/schema/register.ts';
import type { Store } from '../../store/store.ts';

/** Newest first. */
export function readDraftInvoices(
  store: Store,
  { tenant, limit, offset }: { tenant: string; limit: number; offset: number },
): Promise<DraftInvoice[]> {
  const { tenant: _, number, key: _key, ...columns } = getTableColumns(draftInvoices);
  return store.read({ tenant, role: 'register' }, (transaction) =>
    transaction
      .select({ ...columns, partnerName: sql<string>`coalesce(${partners.name}, ${draftInvoices.partnerId})` })
      .from(draftInvoices)
      .leftJoin(partners, eq(partners.id, draftInvoices.partnerId))
      .orderBy(desc(number))
      .limit(limit)
      .offset(offset),
  );
}
