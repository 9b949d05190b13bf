import { ActionPackage, type RiskClass } from '../../../shared/action-package.ts';
import { digestOf, hashPackage } from '../../../shared/package-hash.ts';
import { ACTION_CLASSES, type ActionType } from '../../playbooks/actions.ts';
import type { Draft } from '../../playbooks/define-playbook.ts';
import { recordVersion } from '../../reference/confirm.ts';
import type { ConfirmedPartner } from '../../reference/records.ts';
import { isSettled } from '../../reference/settled.ts';
import type { Setting, Subject } from './inputs.ts';

const RAISED_RISK: Record<RiskClass, RiskClass> = { low: 'medium', medium: 'high', high: 'high' };

export function hasRecentChange(partner: ConfirmedPartner, now: Date): boolean {
  return (['phone', 'address', 'sender', 'account'] as const).some((detail) => !isSettled(partner, detail, now));
}

export interface Plan {
  caseType: string;
  version: string;
  action: ActionType;
  draft: Draft;
  partner: ConfirmedPartner;
  /** The reference records that the draft rests on, by `kind:id`. */
  records: Record<string, object>;
  /** Someone whose word the package rests on, besides whoever chose the partner. */
  preparedBy?: string | undefined;
}

/** Adds to a draft all that a playbook must not choose, and fixes the result under its hash. */
export function sealPackage(plan: Plan, subject: Subject, setting: Setting): ActionPackage {
  const { draft, partner, action } = plan;
  const { amendments, mail } = subject;
  const { targetSystem, risk, approvers } = ACTION_CLASSES[action];
  const preparers = [...new Set([amendments.partner?.by.id, plan.preparedBy].filter((id) => id !== undefined))];
  const message = draft.reply?.message;
  const records = Object.entries({ [`partner:${partner.id}`]: partner, ...plan.records });
  const content: Omit<ActionPackage, 'hash'> = {
    actionType: action,
    caseType: plan.caseType,
    targetSystem,
    tenant: setting.tenant,
    partnerId: partner.id,
    objectId: draft.objectId,
    changes: draft.changes,
    recipients: draft.reply?.to ?? [],
    message: message ? { ...message, text: amendments.replyText ?? message.text } : null,
    dataRelease: draft.reply?.releases ?? [],
    quoted: draft.quoted ?? null,
    riskClass: preparers.length > 0 || hasRecentChange(partner, setting.now) ? RAISED_RISK[risk] : risk,
    // Of two approvers, one is always someone else.
    requiredApproval: { approvers, notBy: approvers === 1 ? preparers : [] },
    amount: draft.amount ?? null,
    effectKey: digestOf([setting.tenant, action, partner.id, draft.effect, amendments.repeats ?? 0]),
    caseId: mail.caseId,
    requestIndex: subject.index,
    revision: subject.revision,
    originalDigest: mail.original.sha256,
    versions: {
      playbook: plan.version,
      policy: setting.policyVersion,
      reference: Object.fromEntries(records.map(([name, record]) => [name, recordVersion(record)])),
    },
  };
  return ActionPackage.parse({ ...content, hash: hashPackage(content) });
}
