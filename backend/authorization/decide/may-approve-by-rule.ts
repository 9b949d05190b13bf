import type { ClassSetting } from '../../../shared/api.ts';
import type { Decision } from '../../../shared/decision.ts';
import { ACTION_CLASSES, type ActionType } from '../../playbooks/actions.ts';
import type { Mail } from './inputs.ts';

export interface RuleApprovalInput {
  decision: Decision;
  mail: Pick<Mail, 'original' | 'extraction'>;
  setting: ClassSetting;
  /** What the rule has approved of this class today. */
  usage: { count: number; amount: number };
}

/** Whether a package may go on without a person. How sure an analyser was plays no part. */
export function mayApproveByRule({ decision, mail, setting, usage }: RuleApprovalInput): boolean {
  const offer = decision.package;
  if (!offer || setting.mode !== 'auto') return false;
  const { original, extraction } = mail;
  return (
    ACTION_CLASSES[offer.actionType as ActionType].reversible &&
    offer.riskClass === 'low' &&
    original.sender.authentication === 'verified' &&
    (original.malware === 'clean' || extraction.parts.length === 0) &&
    [...extraction.findings, ...decision.findings].every(({ severity }) => severity === 'info') &&
    usage.count < setting.dailyCount &&
    usage.amount + Math.abs(offer.amount?.minorUnits ?? 0) <= setting.dailyAmount
  );
}
