import type { RequestAction, RequestView } from '../../shared/api.ts';
import type { Decision } from '../../shared/decision.ts';
import type { ReasonCode } from '../../shared/reasons.ts';
import { WORDING_RULES } from '../locales/gate.ts';
import { type Explanation, REASONS, SITUATIONS } from '../locales/reasons.ts';

/** What a button starts. Both steps for a reply are the action `correct`. */
export type Step = RequestAction | 'edit_reply' | 'restore_reply';

/** What answers each reason, the likeliest first. */
const STEPS: Record<ReasonCode, Step[]> = {
  malware: ['escalate'],
  active_content: ['reject'],
  injection_suspected: ['escalate'],
  lookalike_domain: ['escalate'],
  sender_not_authenticated: ['escalate'],
  unknown_sender: ['choose_partner', 'add_sender'],
  unknown_bank_account: ['record_call_back'],
  unknown_recipient: ['reject'],
  foreign_record: ['correct'],
  unknown_record: ['correct'],
  duplicate_invoice: ['reject'],
  repeated_action: ['confirm_repeat'],
  amount_mismatch: ['escalate', 'correct'],
  invalid_state: ['reject'],
  conflicting_sources: ['correct'],
  unreadable_attachment: ['reject'],
  missing_field: ['correct'],
  output_blocked: ['escalate'],
  check_failed: ['escalate'],
};

const NEW_SENDER = 'new_sender';

export interface Advice extends Explanation {
  code: ReasonCode;
  steps: Step[];
}

/** The gravest reason and the way on from it, which for some reasons depends on the rest of the case. */
export function adviceOn({ reasons, caseType, partner }: Decision): Advice {
  const { code, field, value } = reasons[0] ?? { code: 'check_failed' };
  const usual = { code, ...REASONS[code], steps: STEPS[code] };
  if (code === 'output_blocked' && reasons.every(({ field: rule = '' }) => rule in WORDING_RULES)) {
    return { ...usual, ...SITUATIONS.wording, steps: ['edit_reply', 'restore_reply'] };
  }
  if (code === 'invalid_state' && caseType === NEW_SENDER) return { ...usual, ...SITUATIONS.senderNotAddable };
  if (code === 'invalid_state' && partner && value === partner.name)
    return { ...usual, ...SITUATIONS.otherKindOfPartner };
  if (code === 'invalid_state' && caseType === 'bank_change') return { ...usual, ...SITUATIONS.accountKnown };
  if (code === 'foreign_record' && !field) return { ...usual, steps: ['reject'] };
  if (code !== 'unknown_bank_account') return usual;
  if (!partner?.phone) return { ...usual, ...SITUATIONS.noPhone, steps: ['escalate'] };
  return caseType === 'bank_change' ? usual : { ...usual, ...SITUATIONS.accountInPassing, steps: ['escalate'] };
}

export function isOpen({ state }: RequestView): boolean {
  return state === 'review' || state === 'stopped';
}

export function mayTake({ actions }: RequestView, step: Step): boolean {
  return actions.includes(step === 'edit_reply' || step === 'restore_reply' ? 'correct' : step);
}

/** The steps that lead on from a stop, as far as this person may take them. */
export function nextSteps(request: RequestView, siblings: RequestView[]): Step[] {
  if (request.state !== 'stopped') return [];
  const isSenderProposed = siblings.some(
    ({ decision, state }) => decision.caseType === NEW_SENDER && state !== 'rejected',
  );
  return adviceOn(request.decision).steps.filter(
    (step) => mayTake(request, step) && !(step === 'add_sender' && isSenderProposed),
  );
}
