import type { AuditEntry } from '../../shared/api.ts';
import type { Transaction } from '../store/database.ts';
import { CHAIN_START, hashEntry, readAudit } from './audit-log.ts';

const PAGE_SIZE = 5000;

export type ChainVerdict = { intact: true; entries: number; head: string } | { intact: false; brokenAt: number };

/** Finds a changed, removed or reordered entry. A cut-off end shows only against a `head` that was kept elsewhere. */
export async function verifyChain(transaction: Transaction, tenant: string): Promise<ChainVerdict> {
  let newest: AuditEntry | undefined;
  let later: AuditEntry | undefined;
  for (let page = await readAudit(transaction, { limit: PAGE_SIZE }); page.length > 0; ) {
    for (const entry of page) {
      const isLinked = !later || (later.previousHash === entry.hash && later.sequence === entry.sequence + 1);
      if (!isLinked || hashEntry(tenant, entry) !== entry.hash) return { intact: false, brokenAt: entry.sequence };
      newest ??= entry;
      later = entry;
    }
    page = await readAudit(transaction, { limit: PAGE_SIZE, before: later?.sequence });
  }
  if (later && later.previousHash !== CHAIN_START) return { intact: false, brokenAt: later.sequence };
  return { intact: true, entries: newest?.sequence ?? 0, head: newest?.hash ?? CHAIN_START };
}
