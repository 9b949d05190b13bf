import { and, eq } from 'drizzle-orm';
import type { CaseView, RequestView } from '../../shared/api.ts';
import { Decision } from '../../shared/decision.ts';
import { Receipt } from '../../shared/grant.ts';
import type { Person } from '../authorization/access/identity.ts';
import { demand, type Policy } from '../authorization/access/policy.ts';
import { Amendments } from '../authorization/decide/inputs.ts';
import { attributesOf, possibleActions } from '../authorization/possible-actions.ts';
import {
  type CaseLoader,
  type CaseRecord,
  loadClassSetting,
  loadRequests,
  type StoredRequest,
} from '../store/case-records.ts';
import type { Transaction } from '../store/database.ts';
import { approvals, receipts } from '../store/schema/cases.ts';
import type { Store } from '../store/store.ts';
import { distinctFindings } from './distinct-findings.ts';

export interface ViewOptions {
  store: Store;
  loadCase: CaseLoader;
  policy: Policy;
}

interface Viewing {
  transaction: Transaction;
  policy: Policy;
  person: Person;
  mail: CaseRecord;
}

async function loadApprovals(transaction: Transaction, { row }: StoredRequest): Promise<RequestView['approvals']> {
  const rows = await transaction
    .select({ id: approvals.approverId, name: approvals.approverName, at: approvals.approvedAt })
    .from(approvals)
    .where(and(eq(approvals.requestId, row.id), eq(approvals.revision, row.revision)))
    .orderBy(approvals.approvedAt);
  return rows.map(({ at, ...by }) => ({ by, at: at.toISOString() }));
}

async function loadReceipt(transaction: Transaction, requestId: string): Promise<Receipt> {
  const [row] = await transaction
    .select({ record: receipts.record })
    .from(receipts)
    .where(eq(receipts.requestId, requestId));
  return Receipt.parse(row?.record);
}

async function viewRequest(
  { transaction, policy, person, mail }: Viewing,
  stored: StoredRequest,
): Promise<RequestView> {
  const { row } = stored;
  const { id, state, revision, rejection, escalation, failure } = row;
  const decision = Decision.parse(stored.decision);
  const { callBack } = Amendments.parse(row.amendments);
  const offer = decision.package;
  const given = offer ? await loadApprovals(transaction, stored) : [];
  const situation = { row, decision, mailbox: mail.mailbox, sender: mail.original.sender };
  const needsOthers = offer?.requiredApproval.notBy.includes(person.id) || given.some(({ by }) => by.id === person.id);
  const isWaiting = offer !== null && (state === 'approved' || state === 'executing');
  return {
    id,
    state,
    revision,
    decision,
    approvals: given,
    rejection,
    escalation,
    callBack: callBack ? { by: callBack.by, phone: callBack.phone, spokeTo: callBack.spokeTo } : null,
    replyDraft: (offer?.message && mail.proposal.requests[row.index]?.replyDraft) ?? null,
    otherReading: mail.proposal.otherReading ?? null,
    receipt: state === 'done' ? await loadReceipt(transaction, id) : null,
    failure,
    held: isWaiting && (await loadClassSetting(transaction, offer.actionType)).mode === 'stopped',
    actions: possibleActions(situation).filter(
      (action) =>
        !(action === 'approve' && needsOthers) && policy.allows(person, { action, request: attributesOf(situation) }),
    ),
  };
}

export function viewCase({ store, loadCase, policy }: ViewOptions, person: Person, caseId: string): Promise<CaseView> {
  return store.read({ tenant: person.tenant, role: 'front' }, async (transaction) => {
    const mail = await loadCase(transaction, caseId);
    demand(policy, person, { action: 'view', mailbox: mail.mailbox });
    const requests: RequestView[] = [];
    for (const stored of await loadRequests(transaction, caseId)) {
      requests.push(await viewRequest({ transaction, policy, person, mail }, stored));
    }
    const { subject, segments, withheld, parts, findings } = mail.extraction;
    return {
      id: caseId,
      mailbox: mail.mailbox,
      subject,
      original: mail.original,
      segments: segments.map(({ layout: _, ...segment }) => segment),
      withheld,
      parts,
      findings: distinctFindings(
        findings,
        requests.map(({ decision }) => decision),
      ),
      requests,
    };
  });
}
