import { and, desc, eq, lt } from 'drizzle-orm';
import type { Actor, AuditEntry } from '../../shared/api.ts';
import { digestOf } from '../../shared/package-hash.ts';
import type { Transaction } from '../store/database.ts';
import { auditEntries } from '../store/schema/cases.ts';

export const CHAIN_START = '0'.repeat(64);

export function systemActor(name: string): Actor {
  return { id: `system:${name}`, name };
}

export type AuditFact = Pick<AuditEntry, 'event' | 'actor'> &
  Partial<Pick<AuditEntry, 'caseId' | 'requestId' | 'packageHash' | 'details'>>;

/** The tenant is hashed too, so that one tenant's chain cannot stand in for another's. */
export function hashEntry(tenant: string, entry: Omit<AuditEntry, 'hash'>): string {
  return digestOf({ ...entry, tenant, hash: undefined });
}

/** Call within `store.write`, so that the entry commits with the change that it reports. */
export async function appendAudit(
  transaction: Transaction,
  { tenant, now }: { tenant: string; now: Date },
  fact: AuditFact,
): Promise<void> {
  const [last] = await transaction
    .select({ sequence: auditEntries.sequence, hash: auditEntries.hash })
    .from(auditEntries)
    .orderBy(desc(auditEntries.sequence))
    .limit(1);
  const actor = { id: fact.actor.id, name: fact.actor.name };
  const entry = {
    sequence: (last?.sequence ?? 0) + 1,
    event: fact.event,
    caseId: fact.caseId ?? null,
    requestId: fact.requestId ?? null,
    packageHash: fact.packageHash ?? null,
    details: fact.details ?? {},
    previousHash: last?.hash ?? CHAIN_START,
  };
  const hash = hashEntry(tenant, { ...entry, actor, at: now.toISOString() });
  await transaction.insert(auditEntries).values({ ...entry, at: now, actorId: actor.id, actorName: actor.name, hash });
}

export interface AuditQuery {
  caseId?: string | undefined;
  /** Only entries with a lower sequence number. */
  before?: number | undefined;
  limit: number;
}

/** Newest first. */
export async function readAudit(
  transaction: Transaction,
  { caseId, before, limit }: AuditQuery,
): Promise<AuditEntry[]> {
  const rows = await transaction
    .select()
    .from(auditEntries)
    .where(
      and(
        caseId === undefined ? undefined : eq(auditEntries.caseId, caseId),
        before === undefined ? undefined : lt(auditEntries.sequence, before),
      ),
    )
    .orderBy(desc(auditEntries.sequence))
    .limit(limit);
  return rows.map(({ tenant: _, at, actorId, actorName, ...entry }) => ({
    ...entry,
    at: at.toISOString(),
    actor: { id: actorId, name: actorName },
  }));
}
