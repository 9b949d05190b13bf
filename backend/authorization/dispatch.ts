import { eq } from 'drizzle-orm';
import type { ActionPackage } from '../../shared/action-package.ts';
import { Decision } from '../../shared/decision.ts';
import type { Grant } from '../../shared/grant.ts';
import { hashPackage } from '../../shared/package-hash.ts';
import { appendAudit } from '../audit/audit-log.ts';
import { createStoreLookup } from '../reference/store-lookup.ts';
import { loadRequest, type RequestRow } from '../store/case-records.ts';
import { requests } from '../store/schema/cases.ts';
import { release } from './ledger.ts';
import { signedApprovals } from './record-approval.ts';
import { AUTHORIZER, isCurrent, revise } from './revisions.ts';
import type { Workspace } from './workspace.ts';

export interface Dispatch {
  grant: Grant;
  package: ActionPackage;
}

/** After a claim the target may have acted, so the request keeps its reservation and a person has to look. */
async function refuseAltered(workspace: Workspace, { id, caseId, state }: RequestRow): Promise<undefined> {
  const failure = 'package_altered';
  const isClaimed = state === 'executing';
  await workspace.transaction
    .update(requests)
    .set({ state: isClaimed ? 'unknown' : 'failed', failure })
    .where(eq(requests.id, id));
  if (!isClaimed) await release(workspace, id);
  const fact = { event: 'failed', actor: AUTHORIZER, caseId, requestId: id, details: { failure } } as const;
  await appendAudit(workspace.transaction, workspace, fact);
  return undefined;
}

/** Signs a grant if the stored package is the one that enough people signed for, and is still what zone 4 would offer. */
export async function dispatch(workspace: Workspace, requestId: string): Promise<Dispatch | undefined> {
  const { transaction, tenant, now } = workspace;
  const stored = await loadRequest(transaction, requestId);
  const { row } = stored;
  if (row.state !== 'approved' && row.state !== 'executing') return undefined;

  const offer = Decision.safeParse(stored.decision).data?.package;
  if (!offer || hashPackage(offer) !== offer.hash || offer.revision !== row.revision)
    return refuseAltered(workspace, row);
  const approvals = await signedApprovals(workspace, requestId, offer);
  if (approvals.length < offer.requiredApproval.approvers) return refuseAltered(workspace, row);

  // A claimed request is only being finished, and its own effect may already have changed the reference data.
  if (row.state === 'approved') {
    const mail = await workspace.loadCase(transaction, row.caseId);
    const isExpired = approvals.some(({ expiresAt }) => new Date(expiresAt) <= now);
    if (isExpired || !(await isCurrent(workspace, mail, stored))) {
      const details = { voided: isExpired ? 'approval_expired' : 'data_changed' };
      await revise(workspace, mail, row, { actor: AUTHORIZER, event: 'decided', details });
      return undefined;
    }
  }
  const partner = offer.message ? await createStoreLookup(transaction, requestId).partner(offer.partnerId) : undefined;
  const claims = {
    tenant,
    requestId,
    revision: row.revision,
    hash: offer.hash,
    confirmedRecipients: partner?.emails ?? [],
  };
  return { grant: await workspace.signer.signGrant(claims, now), package: offer };
}
