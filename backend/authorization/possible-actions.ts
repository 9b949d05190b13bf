import type { RequestAction, RequestState } from '../../shared/api.ts';
import type { Decision } from '../../shared/decision.ts';
import type { SenderEvidence } from '../../shared/original.ts';
import type { ReasonCode } from '../../shared/reasons.ts';
import type { RequestRow } from '../store/case-records.ts';
import type { RequestAttributes } from './access/policy.ts';
import { NEW_SENDER } from './decide/examine-new-sender.ts';
import { Amendments } from './decide/inputs.ts';

export interface RequestSituation {
  row: RequestRow;
  decision: Decision;
  mailbox: string;
  sender: SenderEvidence;
}

/** The state machine's edges that people can take. Once execution has claimed a request, there are none. */
const BY_STATE: Record<RequestState, RequestAction[]> = {
  review: ['approve', 'reject', 'correct', 'escalate', 'choose_partner'],
  stopped: ['reject', 'correct', 'escalate', 'confirm_repeat', 'choose_partner', 'add_sender', 'record_call_back'],
  manual: ['reject', 'escalate'],
  approved: ['reject', 'correct'],
  failed: ['reject', 'correct', 'escalate'],
  rejected: [],
  executing: [],
  done: [],
  unknown: [],
};

/** What the request's state and reasons leave open, whoever asks. */
export function possibleActions({ row, decision, sender }: RequestSituation): RequestAction[] {
  const has = (code: ReasonCode): boolean => decision.reasons.some((reason) => reason.code === code);
  const hasPlaybook = decision.caseType !== 'other' && decision.caseType !== NEW_SENDER.caseType;
  const isSenderSound = !has('lookalike_domain') && !has('sender_not_authenticated');
  const isPartnerOpen =
    hasPlaybook && (has('unknown_sender') || Amendments.parse(row.amendments).partner !== undefined);
  const conditions: Partial<Record<RequestAction, boolean>> = {
    correct: hasPlaybook,
    confirm_repeat: has('repeated_action'),
    choose_partner: isPartnerOpen && isSenderSound,
    add_sender: has('unknown_sender') && isSenderSound && !sender.internal,
    record_call_back: decision.caseType === 'bank_change' && has('unknown_bank_account') && isSenderSound,
  };
  return BY_STATE[row.state].filter((action) => conditions[action] ?? true);
}

export function attributesOf({ row, decision, mailbox }: RequestSituation): RequestAttributes {
  const offer = decision.package;
  return {
    mailbox,
    caseType: decision.caseType,
    actionType: offer?.actionType ?? '',
    riskClass: offer?.riskClass ?? '',
    amount: Math.abs(offer?.amount?.minorUnits ?? 0),
    currency: offer?.amount?.currency ?? '',
    ...(row.escalation && { escalatedTo: row.escalation.role }),
  };
}
