import { and, eq } from 'drizzle-orm';
import type { FailureCode } from '../../shared/api.ts';
import type { Receipt } from '../../shared/grant.ts';
import { type AuditFact, appendAudit, systemActor } from '../audit/audit-log.ts';
import { loadClassSetting } from '../store/case-records.ts';
import type { Transaction } from '../store/database.ts';
import { receipts, requests, reservations } from '../store/schema/cases.ts';
import type { Granted } from './verify-grant.ts';

export type Result =
  { state: 'done'; receipt: Receipt } | { state: 'failed'; failure: FailureCode } | { state: 'unknown' };

export interface Claim {
  /** An earlier attempt may have reached the target. */
  isRetry: boolean;
  isStopped: boolean;
}

interface Step extends Granted {
  transaction: Transaction;
  now: Date;
}

function audit(
  { transaction, claims, approved, now }: Step,
  fact: Pick<AuditFact, 'event' | 'details'>,
): Promise<void> {
  const { tenant, requestId, hash } = claims;
  return appendAudit(
    transaction,
    { tenant, now },
    {
      ...fact,
      actor: systemActor('executor'),
      caseId: approved.caseId,
      requestId,
      packageHash: hash,
    },
  );
}

/** Records the intent. Undefined where a rejection, a correction, a stop or an earlier execution came first. */
export async function claim(step: Step): Promise<Claim | undefined> {
  const { transaction, claims, approved } = step;
  const isGranted = and(eq(requests.id, claims.requestId), eq(requests.revision, claims.revision));
  const [request] = await transaction.select({ state: requests.state }).from(requests).where(isGranted);
  const isStopped = (await loadClassSetting(transaction, approved.actionType)).mode === 'stopped';
  if (request?.state === 'executing') return { isRetry: true, isStopped };
  if (request?.state !== 'approved' || isStopped) return undefined;
  await transaction.update(requests).set({ state: 'executing' }).where(isGranted);
  await audit(step, {
    event: 'dispatched',
    details: { targetSystem: approved.targetSystem, effectKey: approved.effectKey },
  });
  return { isRetry: false, isStopped };
}

/** Of two workers that finish the same request, the second changes nothing. */
export async function finish(step: Step, result: Result): Promise<void> {
  const { transaction } = step;
  const { requestId, revision } = step.claims;
  const finished = await transaction
    .update(requests)
    .set({ state: result.state, failure: result.state === 'failed' ? result.failure : null })
    .where(and(eq(requests.id, requestId), eq(requests.revision, revision), eq(requests.state, 'executing')))
    .returning({ id: requests.id });
  if (finished.length === 0) return;
  if (result.state === 'done') {
    await transaction.insert(receipts).values({ requestId, record: result.receipt });
    const { targetSystem, reference } = result.receipt;
    return audit(step, { event: 'executed', details: { targetSystem, reference } });
  }
  // An unknown outcome keeps its key, so that the same request cannot be approved a second time.
  if (result.state === 'failed') await transaction.delete(reservations).where(eq(reservations.requestId, requestId));
  return audit(step, { event: 'failed', details: { failure: result.state === 'failed' ? result.failure : 'unknown' } });
}
