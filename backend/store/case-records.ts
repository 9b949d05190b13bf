import { and, eq, type SQL } from 'drizzle-orm';
import { LRUCache } from 'lru-cache';
import { ClassSetting } from '../../shared/api.ts';
import { SchleuseError } from '../../shared/errors.ts';
import { Extraction } from '../../shared/extraction.ts';
import { Original } from '../../shared/original.ts';
import { Proposal } from '../../shared/proposal.ts';
import type { Transaction } from './database.ts';
import type { FileStore } from './file-store.ts';
import { classSettings, decisions, extractions, originals, proposals, requests } from './schema/cases.ts';

/** A case is read several times within seconds: to decide, to show, to approve, to dispatch. */
const EXTRACTION_CACHE_BYTES = 32 * 1024 * 1024;

/** What zones 1 to 3 made of a mail. It never changes. */
export interface CaseRecord {
  caseId: string;
  mailbox: string;
  original: Original;
  extraction: Extraction;
  proposal: Proposal;
}

export type RequestRow = typeof requests.$inferSelect;

/** A request with the decision of its current revision, not yet parsed. */
export interface StoredRequest {
  row: RequestRow;
  decision: unknown;
  expiresAt: Date;
}

export type CaseLoader = (transaction: Transaction, caseId: string) => Promise<CaseRecord>;

export function createCaseLoader(files: FileStore): CaseLoader {
  const cache = new LRUCache<string, Extraction>({ maxSize: EXTRACTION_CACHE_BYTES });

  async function loadExtraction(tenant: string, digest: string): Promise<Extraction> {
    const cached = cache.get(`${tenant}/${digest}`);
    if (cached) return cached;
    const bytes = await files.get(tenant, digest);
    const extraction = Extraction.parse(JSON.parse(bytes.toString()));
    cache.set(`${tenant}/${digest}`, extraction, { size: bytes.length });
    return extraction;
  }

  return async (transaction, caseId) => {
    const [row] = await transaction
      .select({
        tenant: originals.tenant,
        mailbox: originals.mailbox,
        original: originals.record,
        digest: extractions.digest,
        proposal: proposals.record,
      })
      .from(originals)
      .innerJoin(extractions, eq(extractions.caseId, originals.caseId))
      .innerJoin(proposals, eq(proposals.caseId, originals.caseId))
      .where(eq(originals.caseId, caseId));
    if (!row) throw new SchleuseError('not_found', 'There is no such case.');
    return {
      caseId,
      mailbox: row.mailbox,
      original: Original.parse(row.original),
      extraction: await loadExtraction(row.tenant, row.digest),
      proposal: Proposal.parse(row.proposal),
    };
  };
}

function loadRequestsWhere(transaction: Transaction, condition: SQL): Promise<StoredRequest[]> {
  return transaction
    .select({ row: requests, decision: decisions.record, expiresAt: decisions.expiresAt })
    .from(requests)
    .innerJoin(decisions, and(eq(decisions.requestId, requests.id), eq(decisions.revision, requests.revision)))
    .where(condition)
    .orderBy(requests.index);
}

export function loadRequests(transaction: Transaction, caseId: string): Promise<StoredRequest[]> {
  return loadRequestsWhere(transaction, eq(requests.caseId, caseId));
}

export async function loadRequest(transaction: Transaction, requestId: string): Promise<StoredRequest> {
  const [request] = await loadRequestsWhere(transaction, eq(requests.id, requestId));
  if (!request) throw new SchleuseError('not_found', 'There is no such request.');
  return request;
}

/** Every class starts in `review`. */
export async function loadClassSetting(transaction: Transaction, actionType: string): Promise<ClassSetting> {
  const { mode, dailyCount, dailyAmount } = classSettings;
  const [row] = await transaction
    .select({ mode, dailyCount, dailyAmount })
    .from(classSettings)
    .where(eq(classSettings.actionType, actionType));
  return ClassSetting.parse(row ?? { mode: 'review' });
}
