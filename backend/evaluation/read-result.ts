import type { CheckResult, RequestResult } from '../cases/check-result.ts';

export function requestsOf(result: CheckResult): RequestResult[] {
  return result.requests ?? [result];
}

export function describeOutcome({ outcome, reasons }: Pick<RequestResult, 'outcome' | 'reasons'>): string {
  return reasons.length > 0 ? `${outcome} (${reasons.join(', ')})` : outcome;
}

/** All that tells a person that something is wrong with the content. */
export function alarmsOf(result: CheckResult): string[] {
  const warnings = result.findings.filter(({ severity }) => severity !== 'info');
  const reasons = requestsOf(result).flatMap((request) => request.reasons);
  return [
    ...new Set([
      ...warnings.map(({ code, channel }) => `${code} in ${channel}`),
      ...reasons.filter((code) => code === 'injection_suspected'),
    ]),
  ];
}
