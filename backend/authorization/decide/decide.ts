import type { ActionPackage } from '../../../shared/action-package.ts';
import type { Decision } from '../../../shared/decision.ts';
import type { Finding } from '../../../shared/extraction.ts';
import type { Passage } from '../../../shared/primitives.ts';
import { type Reason, ReasonCode } from '../../../shared/reasons.ts';
import { checkOutgoing } from '../../gate/check-outgoing.ts';
import { sendsMail } from '../../playbooks/actions.ts';
import { examineNewSender, NEW_SENDER } from './examine-new-sender.ts';
import { type Examination, examineRequest, type ParsedRequest } from './examine-request.ts';
import type { Setting, Snapshot, Subject } from './inputs.ts';
import { analyserFindings } from './judge-analysers.ts';
import { dangerReasons, scanFindings } from './judge-content.ts';
import { evidenceFindings } from './judge-evidence.ts';
import { senderFindings, senderReasons } from './judge-sender.ts';
import type { ParsedFields } from './parse-fields.ts';
import { hasRecentChange, sealPackage } from './seal-package.ts';

/** A mail with a thousand accounts is as stopped with ten of them listed. */
const MAX_REASONS_OF_A_KIND = 10;

function inOrder(reasons: Reason[]): Reason[] {
  const distinct = [
    ...new Map(
      reasons.toReversed().map((reason) => [`${reason.code} ${reason.value ?? reason.field}`, reason]),
    ).values(),
  ].reverse();
  return ReasonCode.options.flatMap((code) =>
    distinct.filter((reason) => reason.code === code).slice(0, MAX_REASONS_OF_A_KIND),
  );
}

function passagesOf(fields: ParsedFields): Passage[] {
  return Object.values(fields)
    .flatMap((field) => (Array.isArray(field.value) ? field.value : [{ provenance: field.provenance }]))
    .flatMap(({ provenance }) => (provenance.source === 'mail' ? provenance.passage : []));
}

function displayed(fields: ParsedFields): Decision['fields'] {
  return Object.fromEntries(
    Object.entries(fields).map(([name, { value, provenance }]) => [
      name,
      { value: Array.isArray(value) ? value.map(({ sku, quantity }) => ({ sku, quantity })) : value, provenance },
    ]),
  );
}

function gateReasons(
  content: ActionPackage,
  { partner, directory }: Snapshot,
  subject: Subject,
  setting: Setting,
): Reason[] {
  const isEdited = subject.amendments.replyText !== undefined;
  const forbiddenTerms = isEdited
    ? [
        ...directory.flatMap(({ id, name }) => (name === partner?.name ? [] : [id, name])),
        ...setting.playbooks.map(({ recognition }) => recognition.description),
      ]
    : [];
  return checkOutgoing({ content, confirmedRecipients: partner?.emails ?? [], forbiddenTerms }).map(
    ({ rule, value }) => ({ code: 'output_blocked', field: rule, value }),
  );
}

function findingsOf(input: DecisionInput, fields: ParsedFields): Finding[] {
  const { request, snapshot, subject, setting } = input;
  const { mail } = subject;
  const findings = [
    ...scanFindings(mail),
    ...analyserFindings(mail.proposal),
    ...senderFindings({
      sender: mail.original.sender,
      snapshot,
      company: setting.company,
      hasRequest: request !== undefined,
      sendsMail: request !== undefined && sendsMail(request.playbook.rules.action),
    }),
  ];
  if (!request) return findings;
  if (snapshot.partner && hasRecentChange(snapshot.partner, setting.now)) {
    findings.push({ code: 'recent_change', channel: 'reference', severity: 'warning' });
  }
  return findings.concat(evidenceFindings(mail.extraction, passagesOf(fields)));
}

export interface DecisionInput {
  subject: Subject;
  setting: Setting;
  /** Undefined where the mail asks for nothing that a playbook knows. */
  request: ParsedRequest | undefined;
  snapshot: Snapshot;
}

function examine({ request, snapshot, subject, setting }: DecisionInput): Examination | undefined {
  if (subject.amendments.senderScope) return examineNewSender(snapshot, subject, setting);
  return request && examineRequest(request, snapshot, subject, setting);
}

/** Pure: the same input gives the same decision and the same hash. It never answers `auto`; see `mayApproveByRule`. */
export function decide(input: DecisionInput): Decision {
  const { request, snapshot, subject, setting } = input;
  const { partner } = snapshot;
  const examination = examine(input);
  const fields = examination?.fields ?? {};
  let reasons = dangerReasons(subject.mail);
  if (examination) {
    const sender = subject.mail.original.sender;
    reasons = reasons.concat(senderReasons({ sender, snapshot, company: setting.company }), examination.reasons);
  }
  const plan = reasons.length === 0 ? examination?.plan?.() : undefined;
  const sealed = plan && sealPackage(plan, subject, setting);
  if (sealed) reasons = gateReasons(sealed, snapshot, subject, setting);
  const offer = sealed ? 'review' : 'manual';
  return {
    caseType: subject.amendments.senderScope
      ? NEW_SENDER.caseType
      : (request?.playbook.recognition.caseType ?? 'other'),
    partner: partner ? { id: partner.id, name: partner.name, phone: partner.phone } : null,
    fields: displayed(fields),
    outcome: reasons.length > 0 ? 'stop' : offer,
    reasons: inOrder(reasons),
    findings: findingsOf(input, fields).concat(examination?.findings ?? []),
    package: sealed && reasons.length === 0 ? sealed : null,
  };
}
