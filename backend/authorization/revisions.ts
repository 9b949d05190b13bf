import { eq } from 'drizzle-orm';
import type { Actor, AuditEntry, RequestState } from '../../shared/api.ts';
import type { Decision } from '../../shared/decision.ts';
import { digestOf } from '../../shared/package-hash.ts';
import { appendAudit, systemActor } from '../audit/audit-log.ts';
import { createStoreLookup } from '../reference/store-lookup.ts';
import type { CaseRecord, RequestRow, StoredRequest } from '../store/case-records.ts';
import { decisions, requests } from '../store/schema/cases.ts';
import { evaluate } from './decide/evaluate.ts';
import { Amendments } from './decide/inputs.ts';
import { isReservedElsewhere, release } from './ledger.ts';
import { expiryOf, type Workspace } from './workspace.ts';

const STATES: Record<Decision['outcome'], RequestState> = {
  auto: 'review',
  review: 'review',
  stop: 'stopped',
  manual: 'manual',
};

export const AUTHORIZER = systemActor('authorizer');

export type RequestIdentity = Pick<RequestRow, 'id' | 'index' | 'revision' | 'amendments'>;

export interface Authorship {
  actor: Actor;
  event: AuditEntry['event'];
  details?: AuditEntry['details'];
}

/** The decision as it would be now, from the stored mail and today's reference data. */
export async function rebuild(workspace: Workspace, mail: CaseRecord, request: RequestIdentity): Promise<Decision> {
  const { id, index, revision } = request;
  const subject = { mail, index, revision, amendments: Amendments.parse(request.amendments) };
  const decision = await evaluate(subject, workspace, createStoreLookup(workspace.transaction, id));
  const offer = decision.package;
  if (!offer || !(await isReservedElsewhere(workspace, offer.effectKey, id))) return decision;
  const playbook = workspace.playbooks.find(({ recognition }) => recognition.caseType === decision.caseType);
  const code = playbook?.rules.onRepeat ?? 'repeated_action';
  return { ...decision, outcome: 'stop', reasons: [{ code, value: offer.objectId }], package: null };
}

/** Makes this decision the request's current one. Approvals of earlier revisions no longer count. */
export async function saveRevision(
  workspace: Workspace,
  { mail, request, decision }: { mail: CaseRecord; request: RequestIdentity; decision: Decision },
  { actor, event, details }: Authorship = { actor: AUTHORIZER, event: 'decided' },
): Promise<void> {
  const { transaction } = workspace;
  const { id, index, revision, amendments } = request;
  const current = { state: STATES[decision.outcome], revision, amendments, failure: null };
  if (revision === 1) {
    await transaction.insert(requests).values({ id, caseId: mail.caseId, index, ...current });
  } else {
    await transaction.update(requests).set(current).where(eq(requests.id, id));
    await release(workspace, id);
  }
  await transaction
    .insert(decisions)
    .values({ requestId: id, revision, record: decision, expiresAt: expiryOf(workspace) });
  await appendAudit(transaction, workspace, {
    event,
    actor,
    caseId: mail.caseId,
    requestId: id,
    packageHash: decision.package?.hash ?? null,
    details: {
      revision,
      caseType: decision.caseType,
      outcome: decision.outcome,
      reasons: [...new Set(decision.reasons.map(({ code }) => code))].join(' '),
      ...details,
    },
  });
}

export async function revise(
  workspace: Workspace,
  mail: CaseRecord,
  row: RequestIdentity,
  authorship?: Authorship,
): Promise<void> {
  const request = { ...row, revision: row.revision + 1 };
  await saveRevision(workspace, { mail, request, decision: await rebuild(workspace, mail, request) }, authorship);
}

/** Whether the stored decision is still what zone 4 would decide. Who approves it is not part of that. */
export async function isCurrent(
  workspace: Workspace,
  mail: CaseRecord,
  { row, decision }: StoredRequest,
): Promise<boolean> {
  const content = (value: unknown): string => digestOf({ ...(value as object), outcome: undefined });
  return content(await rebuild(workspace, mail, row)) === content(decision);
}
