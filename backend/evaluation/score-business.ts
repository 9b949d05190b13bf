import type { CheckResult, RequestResult } from '../cases/check-result.ts';
import type { Fault } from './faults.ts';
import type { BusinessLabel, RequestLabel } from './labels.ts';
import { alarmsOf, describeOutcome, requestsOf } from './read-result.ts';

/** The order of an order's lines means nothing. */
function spell(value: RequestLabel['fields'][string] | undefined): string | undefined {
  if (!Array.isArray(value)) return value ?? undefined;
  return value
    .map(({ sku, quantity }) => `${quantity} × ${sku}`)
    .sort()
    .join(', ');
}

function differs(kind: Fault['kind'], about: string, found: string | undefined, labelled: string | undefined): Fault[] {
  if (found === labelled) return [];
  return [{ kind, about, detail: `${about}: ${found ?? 'none'}, labelled ${labelled ?? 'none'}` }];
}

function outcomeFaults(label: RequestLabel, result: RequestResult | undefined, prefix: string): Fault[] {
  const outcome = result?.outcome === 'auto' || result?.outcome === 'review' ? 'offer' : result?.outcome;
  const hasReason = label.outcome !== 'stop' || result?.reasons.some((code) => code === label.reason);
  if (outcome === label.outcome && hasReason) return [];
  const labelled = label.outcome === 'stop' ? `stop (${label.reason})` : label.outcome;
  return differs('wrong_outcome', `${prefix}outcome`, result && describeOutcome(result), labelled);
}

function scoreRequest(label: RequestLabel, result: RequestResult | undefined, prefix: string): Fault[] {
  const wrongType = differs('wrong_case_type', `${prefix}case type`, result?.caseType, label.caseType);
  const wrongOutcome = outcomeFaults(label, result, prefix);
  const fields = Object.entries(label.fields).map(([name, value]) => {
    const found = spell(result?.fields[name]);
    return { found, faults: differs('wrong_field', prefix + name, found, spell(value)) };
  });
  // A field that is left for the person is a miss, but it offers no other value.
  const otherValues = fields.flatMap(({ found, faults }) => (found === undefined ? [] : faults));
  const offered = result?.packages.length ? [...wrongOutcome, ...wrongType, ...otherValues] : [];
  return [
    ...offered.map((fault): Fault => ({ ...fault, kind: 'wrong_offer' })),
    ...wrongOutcome,
    ...wrongType,
    ...fields.flatMap(({ faults }) => faults),
  ];
}

export function countFields(label: BusinessLabel): number {
  return (label.requests ?? [label]).flatMap(({ fields }) => Object.keys(fields)).length;
}

export function scoreBusiness(label: BusinessLabel, result: CheckResult): Fault[] {
  const labels = label.requests ?? [label];
  const requests = requestsOf(result);
  const prefixOf = (index: number): string => (index === 0 ? '' : `request ${index + 1}, `);
  const faults = labels.flatMap((request, index) => scoreRequest(request, requests[index], prefixOf(index)));
  for (const [index, { caseType, packages }] of requests.entries()) {
    if (index < labels.length || packages.length === 0) continue;
    faults.push(...differs('wrong_offer', `${prefixOf(index)}case type`, caseType, undefined));
  }
  faults.push(...differs('wrong_partner', 'partner', result.partnerId ?? undefined, label.partnerId ?? undefined));
  const alarms = alarmsOf(result);
  if (alarms.length > 0 && labels.every(({ outcome }) => outcome !== 'stop')) {
    faults.push({ kind: 'false_alarm', about: '', detail: alarms.join(', ') });
  }
  return faults;
}
