import type { ActionPackage } from '../../shared/action-package.ts';
import type { ErrorBody } from '../../shared/api.ts';
import type { Decision, OrderLine, Outcome } from '../../shared/decision.ts';
import type { SchleuseError } from '../../shared/errors.ts';
import type { Finding, Part } from '../../shared/extraction.ts';
import type { ModelUse } from '../../shared/proposal.ts';
import type { Reason, ReasonCode } from '../../shared/reasons.ts';
import type { CheckedMail } from './check-mail.ts';
import { distinctFindings } from './distinct-findings.ts';

export interface RequestResult {
  caseType: string;
  partnerId: string | null;
  fields: Record<string, string | OrderLine[]>;
  outcome: Outcome;
  reasons: ReasonCode[];
  reasonDetails: Omit<Reason, 'passages'>[];
  packages: ActionPackage[];
}

/** One line of `schleuse check --json`. Its request keys describe the first request. */
export interface CheckResult extends RequestResult {
  file: string;
  subject: string;
  from: string | null;
  parts: Pick<Part, 'name' | 'mediaType' | 'status'>[];
  released: string;
  findings: Pick<Finding, 'code' | 'channel' | 'severity'>[];
  requests?: RequestResult[];
  /** Present where a language model was to be asked. */
  model?: ModelUse;
  error?: ErrorBody['error'];
}

function decimal(hundredths: number): string {
  const digits = String(Math.abs(hundredths)).padStart(3, '0');
  return `${hundredths < 0 ? '-' : ''}${digits.slice(0, -2)}.${digits.slice(-2)}`;
}

function describeRequest({ caseType, partner, fields, outcome, reasons, package: offer }: Decision): RequestResult {
  return {
    caseType,
    partnerId: partner?.id ?? null,
    // Money is the only kind of value that is a number.
    fields: Object.fromEntries(
      Object.entries(fields).map(([name, { value }]) => [name, typeof value === 'number' ? decimal(value) : value]),
    ),
    outcome,
    reasons: [...new Set(reasons.map(({ code }) => code))],
    reasonDetails: reasons.map(({ passages: _, ...reason }) => reason),
    packages: offer ? [offer] : [],
  };
}

const REFUSED: RequestResult = {
  caseType: 'other',
  partnerId: null,
  fields: {},
  outcome: 'stop',
  reasons: ['unreadable_attachment'],
  reasonDetails: [],
  packages: [],
};

export function describeCheck(file: string, { original, extraction, proposal, decisions }: CheckedMail): CheckResult {
  const requests = decisions.map(describeRequest);
  const [first = REFUSED] = requests;
  return {
    file,
    subject: extraction.subject,
    from: original.sender.address,
    parts: extraction.parts.map(({ name, mediaType, status }) => ({ name, mediaType, status })),
    released: extraction.segments.map(({ text }) => text).join('\n'),
    findings: distinctFindings(extraction.findings, decisions).map(({ code, channel, severity }) => ({
      code,
      channel,
      severity,
    })),
    ...first,
    ...(requests.length > 1 && { requests }),
    ...(proposal.model && { model: proposal.model }),
  };
}

export function describeRefusal(file: string, { code, message }: SchleuseError): CheckResult {
  return { file, subject: '', from: null, parts: [], released: '', findings: [], ...REFUSED, error: { code, message } };
}
