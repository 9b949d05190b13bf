import type { Decision } from '../../shared/decision.ts';
import type { Finding } from '../../shared/extraction.ts';

/** Zone 4 reports what concerns the whole mail with each request. */
export function distinctFindings(parsers: Finding[], decisions: Decision[]): Finding[] {
  const findings = [...parsers, ...decisions.flatMap((decision) => decision.findings)];
  return [...new Map(findings.map((finding) => [JSON.stringify(finding), finding])).values()];
}
