import type { Finding } from '../../../shared/extraction.ts';
import type { Proposal } from '../../../shared/proposal.ts';

/** The warning stands on all that rests on a model's word alone, so a model never makes an offer fit for `auto`. */
export function analyserFindings({ model, otherReading }: Proposal): Finding[] {
  const findings: Finding[] = [];
  if (model?.failure) findings.push({ code: 'model_unavailable', channel: model.failure, severity: 'info' });
  if (otherReading) findings.push({ code: 'analysers_disagree', channel: 'analysis', severity: 'warning' });
  return findings;
}
