import { createHash } from 'node:crypto';
import { and, eq, gt, lte } from 'drizzle-orm';
import type { PgTable } from 'drizzle-orm/pg-core';
import type { Actor, ImportResult } from '../../../shared/api.ts';
import { SchleuseError } from '../../../shared/errors.ts';
import { appendAudit, systemActor } from '../../audit/audit-log.ts';
import type { Transaction } from '../../store/database.ts';
import { auditEntries } from '../../store/schema/cases.ts';
import { importApprovals, invoices, items, orders, partners } from '../../store/schema/reference.ts';
import type { Store } from '../../store/store.ts';
import { recordKeys } from '../record-key.ts';
import type { Company, ReferenceData } from '../records.ts';
import { RECORD_COLUMNS } from '../store-lookup.ts';
import { comparePartners } from './compare-partners.ts';
import { type FileSource, readReference } from './read-reference.ts';

/** Keeps a statement under PostgreSQL's 65,535 parameters. */
const ROWS_PER_INSERT = 1000;
const APPROVAL_LIFETIME_MS = 24 * 3_600_000;

export interface ImportOptions {
  store: Store;
  tenant: string;
  company: Company;
  source: FileSource;
  now: Date;
  /** Someone at the server's console is no known person, and so can make only the imports that need no approver. */
  intent: 'preview' | 'console' | { approver: Actor; hash: string };
}

export async function hasImported(transaction: Transaction): Promise<boolean> {
  const { event } = auditEntries;
  return (
    (await transaction.select({ event }).from(auditEntries).where(eq(event, 'reference_imported')).limit(1)).length > 0
  );
}

async function replaceRecords(transaction: Transaction, data: ReferenceData): Promise<void> {
  const keyed = (records: { id: string }[]): object[] =>
    records.map((record) => ({ ...record, ...recordKeys(record.id) }));
  const tables: [PgTable, object[]][] = [
    [partners, data.partners],
    [orders, keyed(data.orders)],
    [invoices, keyed(data.invoices)],
    [items, keyed(data.items)],
  ];
  for (const [table, rows] of tables) {
    await transaction.delete(table);
    for (let start = 0; start < rows.length; start += ROWS_PER_INSERT) {
      await transaction.insert(table).values(rows.slice(start, start + ROWS_PER_INSERT));
    }
  }
  await transaction.delete(importApprovals);
}

async function collectApprovers(transaction: Transaction, hash: string, options: ImportOptions): Promise<Actor[]> {
  const { intent, now } = options;
  const { approverId: id, approverName: name, expiresAt } = importApprovals;
  if (typeof intent === 'object') {
    if (intent.hash !== hash)
      throw new SchleuseError('stale_hash', 'The files or the stored data changed since the preview.');
    const { approver } = intent;
    await transaction.delete(importApprovals).where(lte(expiresAt, now));
    await transaction
      .insert(importApprovals)
      .values({
        hash,
        approverId: approver.id,
        approverName: approver.name,
        expiresAt: new Date(now.getTime() + APPROVAL_LIFETIME_MS),
      })
      .onConflictDoNothing();
    await appendAudit(transaction, options, { event: 'import_approved', actor: approver, packageHash: hash });
  }
  return transaction
    .select({ id, name })
    .from(importApprovals)
    .where(and(eq(importApprovals.hash, hash), gt(expiresAt, now)));
}

/** Replaces the tenant's reference data, all or nothing. After the first import, a change of trust takes two people. */
export async function importReference(options: ImportOptions): Promise<ImportResult> {
  const { store, tenant, source, intent, now } = options;
  const files = new Map<string, Uint8Array | undefined>();
  const data = readReference((path) => files.set(path, source(path)).get(path), options.company.domains);
  if (intent !== 'preview') {
    for (const bytes of files.values()) if (bytes) await store.files.put(tenant, bytes);
  }
  const counts = {
    partners: data.partners.length,
    orders: data.orders.length,
    invoices: data.invoices.length,
    items: data.items.length,
  };

  return store.write({ tenant, role: 'importer' }, async (transaction) => {
    const stored = await transaction.select(RECORD_COLUMNS.partners).from(partners);
    const { trustChanges, partners: dated } = (await hasImported(transaction))
      ? comparePartners({ stored, imported: data.partners, now })
      : { trustChanges: [], partners: data.partners };
    const hash = createHash('sha256')
      .update(JSON.stringify([tenant, data, trustChanges]))
      .digest('hex');
    const approvedBy = await collectApprovers(transaction, hash, options);
    const applied = intent !== 'preview' && (trustChanges.length === 0 || approvedBy.length >= 2);
    if (applied) {
      await replaceRecords(transaction, { ...data, partners: dated });
      const actor = typeof intent === 'object' ? intent.approver : systemActor('console');
      const details = { ...counts, trustChanges: trustChanges.length };
      await appendAudit(transaction, options, { event: 'reference_imported', actor, packageHash: hash, details });
    }
    return { applied, hash, counts, trustChanges, approvedBy };
  });
}
