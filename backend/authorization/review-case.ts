import { randomUUID } from 'node:crypto';
import type { Decision } from '../../shared/decision.ts';
import { type CaseRecord, loadClassSetting, loadRequests } from '../store/case-records.ts';
import { mayApproveByRule } from './decide/may-approve-by-rule.ts';
import { ruleUsageToday } from './ledger.ts';
import { RULE, recordApproval } from './record-approval.ts';
import { isCurrent, rebuild, revise, saveRevision } from './revisions.ts';
import type { Workspace } from './workspace.ts';

async function isForTheRule(workspace: Workspace, mail: CaseRecord, decision: Decision): Promise<boolean> {
  if (!decision.package) return false;
  const { actionType } = decision.package;
  const setting = await loadClassSetting(workspace.transaction, actionType);
  if (setting.mode !== 'auto') return false;
  return mayApproveByRule({ decision, mail, setting, usage: await ruleUsageToday(workspace, actionType) });
}

async function decideFirst(workspace: Workspace, mail: CaseRecord, index: number): Promise<void> {
  const request = { id: randomUUID(), index, revision: 1, amendments: {} };
  const decision = await rebuild(workspace, mail, request);
  const byRule = await isForTheRule(workspace, mail, decision);
  await saveRevision(workspace, { mail, request, decision: byRule ? { ...decision, outcome: 'auto' } : decision });
  if (byRule && decision.package) {
    await recordApproval(workspace, { requestId: request.id, offer: decision.package, approver: RULE });
  }
}

/** Decides a new case. In a known one, it renews each open request that has expired or that the data has overtaken. */
export async function reviewCase(workspace: Workspace, caseId: string): Promise<void> {
  const mail = await workspace.loadCase(workspace.transaction, caseId);
  const stored = await loadRequests(workspace.transaction, caseId);
  if (stored.length === 0) {
    for (let index = 0; index < Math.max(1, mail.proposal.requests.length); index++)
      await decideFirst(workspace, mail, index);
  }
  for (const request of stored) {
    const { state, failure } = request.row;
    const isOverdue = failure === 'target_changed' || (state === 'review' && request.expiresAt <= workspace.now);
    const isOpen = state === 'review' || state === 'stopped';
    if (isOverdue || (isOpen && !(await isCurrent(workspace, mail, request))))
      await revise(workspace, mail, request.row);
  }
}
