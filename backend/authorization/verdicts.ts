import { eq } from 'drizzle-orm';
import type { AuditEntry, Role } from '../../shared/api.ts';
import { SchleuseError } from '../../shared/errors.ts';
import { digestOf } from '../../shared/package-hash.ts';
import { appendAudit } from '../audit/audit-log.ts';
import type { RequestRow } from '../store/case-records.ts';
import { requests } from '../store/schema/cases.ts';
import { actorOf } from './access/identity.ts';
import { type Act, type ActResult, wrongState } from './act-on-request.ts';
import { release } from './ledger.ts';
import { recordApproval } from './record-approval.ts';
import { isCurrent, revise } from './revisions.ts';

const staleHash = (): SchleuseError => new SchleuseError('stale_hash', 'The package has changed. Review it again.');

export async function approve(act: Act, { hash }: { hash: string }): Promise<ActResult> {
  const { workspace, mail, row, person } = act;
  const offer = act.decision.package;
  if (offer?.hash !== hash) return staleHash();
  if (!act.isPossible) return ['approved', 'executing', 'done'].includes(row.state) ? undefined : wrongState(act);
  if (offer.requiredApproval.notBy.includes(person.id)) {
    return new SchleuseError('other_approver_needed', 'You prepared this package, so someone else has to approve.');
  }
  const isExpired = act.expiresAt <= workspace.now;
  if (isExpired || !(await isCurrent(workspace, mail, act))) {
    await revise(workspace, mail, row);
    return isExpired
      ? new SchleuseError('approval_expired', 'The offer had expired. Review the new one.')
      : staleHash();
  }
  await recordApproval(workspace, { requestId: row.id, offer, approver: actorOf(person) });
  return undefined;
}

async function note(
  act: Act,
  change: Partial<RequestRow>,
  fact: Pick<AuditEntry, 'event' | 'details'>,
): Promise<undefined> {
  const { workspace, row, person, decision } = act;
  await workspace.transaction.update(requests).set(change).where(eq(requests.id, row.id));
  const subject = { caseId: row.caseId, requestId: row.id, packageHash: decision.package?.hash ?? null };
  await appendAudit(workspace.transaction, workspace, { ...fact, ...subject, actor: person });
  return undefined;
}

/** People quote mail in reasons and notes, so the log holds only their digests. */
export async function reject(act: Act, { reason }: { reason: string }): Promise<ActResult> {
  await release(act.workspace, act.row.id);
  const rejection = { by: actorOf(act.person), reason };
  return note(
    act,
    { state: 'rejected', rejection },
    { event: 'rejected', details: { reason: digestOf([act.row.id, reason]) } },
  );
}

export function escalate(act: Act, { role, note: text }: { role: Role; note: string }): Promise<ActResult> {
  const escalation = { by: actorOf(act.person), role, note: text };
  return note(act, { escalation }, { event: 'escalated', details: { role, note: digestOf([act.row.id, text]) } });
}
