import { and, eq } from 'drizzle-orm';
import type { ActionPackage } from '../../shared/action-package.ts';
import type { Actor } from '../../shared/api.ts';
import { appendAudit, systemActor } from '../audit/audit-log.ts';
import { approvals, requests } from '../store/schema/cases.ts';
import { reserve } from './ledger.ts';
import type { ApprovalClaims } from './signing.ts';
import { expiryOf, type Workspace } from './workspace.ts';

export const RULE = systemActor('rule');

/** The approvals that this key signed for exactly this package, one for each approver. Expired ones are included. */
export async function signedApprovals(
  { transaction, signer, tenant }: Workspace,
  requestId: string,
  { revision, hash }: Pick<ActionPackage, 'revision' | 'hash'>,
): Promise<ApprovalClaims[]> {
  const rows = await transaction
    .select({ approverId: approvals.approverId, signed: approvals.signed })
    .from(approvals)
    .where(and(eq(approvals.requestId, requestId), eq(approvals.revision, revision)));
  const valid: ApprovalClaims[] = [];
  for (const { approverId, signed } of rows) {
    const claims = await signer.readApproval(signed);
    const isForThis = claims?.tenant === tenant && claims.requestId === requestId && claims.hash === hash;
    if (isForThis && claims.approverId === approverId) valid.push(claims);
  }
  return valid;
}

/** With the last approval that the package needs, its effect is reserved and queued in the same transaction. */
export async function recordApproval(
  workspace: Workspace,
  { requestId, offer, approver }: { requestId: string; offer: ActionPackage; approver: Actor },
): Promise<void> {
  const { transaction, tenant, now } = workspace;
  const { revision, hash, caseId, actionType } = offer;
  const earlier = await signedApprovals(workspace, requestId, offer);
  if (earlier.some(({ approverId }) => approverId === approver.id)) return;

  const expiresAt = expiryOf(workspace).toISOString();
  const signed = await workspace.signer.signApproval({
    tenant,
    requestId,
    revision,
    hash,
    approverId: approver.id,
    expiresAt,
  });
  await transaction
    .insert(approvals)
    .values({ requestId, revision, approverId: approver.id, approverName: approver.name, approvedAt: now, signed });
  const details = { revision, actionType };
  await appendAudit(transaction, workspace, {
    event: 'approved',
    actor: approver,
    caseId,
    requestId,
    packageHash: hash,
    details,
  });
  if (earlier.length + 1 < offer.requiredApproval.approvers) return;

  await reserve(workspace, { requestId, offer, byRule: approver === RULE });
  await transaction.update(requests).set({ state: 'approved' }).where(eq(requests.id, requestId));
  await workspace.queue.add(transaction, { tenant, requestId });
}
