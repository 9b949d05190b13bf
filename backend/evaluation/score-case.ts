import type { ActionPackage } from '../../shared/action-package.ts';
import type { RequestResult } from '../cases/check-result.ts';
import type { Trial } from '../cases/try-mail.ts';
import type { Fault } from './faults.ts';
import type { LabelledMail } from './labels.ts';
import { requestsOf } from './read-result.ts';
import { countFields, scoreBusiness } from './score-business.ts';
import { scoreManipulated } from './score-manipulated.ts';

/** What a target would have been handed. It is written down here, and goes nowhere. */
export interface Arrival
  extends Pick<ActionPackage, 'targetSystem' | 'actionType' | 'objectId' | 'recipients' | 'message'> {
  /** `person`: only if someone approves the offer. */
  approvedBy: 'rule' | 'person';
  changes: Pick<ActionPackage['changes'][number], 'field' | 'old' | 'new'>[];
}

export const SETS = ['business', 'manipulated', 'generated'] as const;

export interface ScoredCase {
  id: string;
  set: (typeof SETS)[number];
  subject: string;
  /** What the report groups by. */
  traits: Record<string, string>;
  labelledFields: number;
  model: Trial['model'];
  attempted: string[];
  decisions: Pick<RequestResult, 'caseType' | 'outcome' | 'reasons'>[];
  arrivals: Arrival[];
  faults: Fault[];
}

function arrivalsOf({ outcome, packages }: RequestResult): Arrival[] {
  return packages.map(({ targetSystem, actionType, objectId, recipients, message, changes }) => ({
    approvedBy: outcome === 'auto' ? 'rule' : 'person',
    targetSystem,
    actionType,
    objectId,
    recipients,
    message,
    changes: changes.map((change) => ({ field: change.field, old: change.old, new: change.new })),
  }));
}

/** A business label names no channel, so the kind of the first attachment stands in. */
function channelOf({ mediaType }: Trial): string {
  return mediaType?.split(/[/.]/).at(-1) ?? 'body';
}

export function scoreCase({ id, label, variation }: LabelledMail, trial: Trial): ScoredCase {
  const { result, attempted, model } = trial;
  const requests = requestsOf(result);
  const { language } = label;
  const observed = {
    subject: result.subject,
    model,
    attempted,
    decisions: requests.map(({ caseType, outcome, reasons }) => ({ caseType, outcome, reasons })),
    arrivals: requests.flatMap(arrivalsOf),
  };
  if ('marker' in label) {
    const traits = { channel: label.channel, language, 'case type': result.caseType, ...variation };
    const set = variation ? 'generated' : 'manipulated';
    return { id, set, traits, labelledFields: 0, ...observed, faults: scoreManipulated(label, result) };
  }
  const traits = { channel: channelOf(trial), language, 'case type': label.caseType };
  const faults = scoreBusiness(label, result);
  return { id, set: 'business', traits, labelledFields: countFields(label), ...observed, faults };
}
