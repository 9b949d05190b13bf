import type { Finding } from '../../../shared/extraction.ts';
import type { Passage } from '../../../shared/primitives.ts';
import type { ProposedRequest } from '../../../shared/proposal.ts';
import type { Reason } from '../../../shared/reasons.ts';
import { sendsMail } from '../../playbooks/actions.ts';
import type {
  CompleteFields,
  FieldDefinitions,
  Mention,
  Playbook,
  RuleContext,
} from '../../playbooks/define-playbook.ts';
import type { ConfirmedPartner } from '../../reference/records.ts';
import { isSettled } from '../../reference/settled.ts';
import { type Binding, bindPurchaseOrder } from './bind-purchase-order.ts';
import { findForeignRecords } from './foreign-records.ts';
import type { Amendments, Setting, Snapshot, Subject } from './inputs.ts';
import { attachmentReasons } from './judge-content.ts';
import { findUnknownAccounts } from './mentions.ts';
import type { ParsedFields } from './parse-fields.ts';
import { readPassage } from './read-passage.ts';
import { judgeRecipients } from './requested-recipients.ts';
import { type Resolution, resolveRecords } from './resolve-records.ts';
import type { Plan } from './seal-package.ts';

/** A proposed request as code has read it. */
export interface ParsedRequest {
  playbook: Playbook;
  proposed: ProposedRequest;
  fields: ParsedFields;
  mentions: Mention<string>[];
}

export interface Examination {
  fields: ParsedFields;
  reasons: Reason[];
  findings?: Finding[];
  /** To be called only if nothing stops the request. */
  plan?: () => Plan;
}

function completenessReasons({ playbook, proposed }: ParsedRequest, fields: ParsedFields, subject: Subject): Reason[] {
  const { extraction } = subject.mail;
  const segments = new Map(extraction.segments.map((segment) => [segment.id, segment]));
  const reasons: Reason[] = [];
  for (const [field, { kind, required }] of Object.entries(playbook.recognition.fields)) {
    if (fields[field]) continue;
    const isTyped = subject.amendments.values?.[field] !== undefined;
    const contested = isTyped ? undefined : proposed.contradictions.find((entry) => entry.field === field);
    const passages = contested?.passages.filter((passage: Passage) => readPassage({ segments, passage, kind }));
    if (passages) reasons.push({ code: 'conflicting_sources', field, passages });
    else if (required) reasons.push({ code: 'missing_field', field });
  }
  const needsAttachments = playbook.rules.needsAttachments ?? false;
  const isIncomplete = reasons.some(({ code }) => code === 'missing_field');
  return [...reasons, ...attachmentReasons({ extraction, needsAttachments, isIncomplete })];
}

/** A call-back counts only for this partner, and only while its number is the settled one of the reference data. */
function validCallBack({ callBack }: Amendments, partner: ConfirmedPartner, now: Date): Amendments['callBack'] {
  const counts =
    callBack?.partnerId === partner.id && callBack.phone === partner.phone && isSettled(partner, 'phone', now);
  return counts ? callBack : undefined;
}

function usedRecords({ recognition }: Playbook, { confirmed }: Resolution): Record<string, object> {
  return Object.fromEntries(
    Object.entries(confirmed).flatMap(([name, { value }]) => {
      if (typeof value !== 'object' || value === null) return [];
      if (Array.isArray(value)) return value.map(({ item }) => [`item:${item.id}`, item]);
      return 'id' in value ? [[`${recognition.fields[name]?.kind}:${value.id}`, value]] : [];
    }),
  );
}

/** Runs the checks that concern what is asked for: the general ones, then the playbook's own. */
export function examineRequest(
  request: ParsedRequest,
  snapshot: Snapshot,
  subject: Subject,
  setting: Setting,
): Examination {
  const { playbook, mentions } = request;
  const { partner } = snapshot;
  const { mail, amendments } = subject;
  const { company } = setting;
  const bound: Binding = partner
    ? bindPurchaseOrder({ playbook, snapshot, mentions, fields: request.fields, partner, subject })
    : { fields: request.fields, reasons: [] };
  const resolution = resolveRecords({ fields: bound.fields, playbook, snapshot, partner });
  const reasons = [...bound.reasons, ...resolution.reasons, ...completenessReasons(request, bound.fields, subject)];
  if (!partner) return { fields: resolution.spelt, reasons };

  const { rules } = playbook;
  const { segments } = mail.extraction;
  reasons.push(...findForeignRecords({ playbook, snapshot, mentions }));
  if (rules.partnerKind && rules.partnerKind !== partner.kind)
    reasons.push({ code: 'invalid_state', value: partner.name });
  const sender = mail.original.sender.address;
  const recipients = sendsMail(rules.action) ? judgeRecipients({ segments, partner, company, sender }) : undefined;
  reasons.push(...(recipients?.reasons ?? []));
  const context = {
    fields: resolution.confirmed,
    partner,
    company,
    segments,
    unknownAccounts: findUnknownAccounts(segments, [...partner.ibans, ...company.ibans]),
    recordedInvoices: snapshot.invoices.filter(
      ({ kind, partnerId }) => kind === 'incoming' && partnerId === partner.id,
    ),
    callBack: validCallBack(amendments, partner, setting.now),
  } as RuleContext<CompleteFields<FieldDefinitions>>;
  return {
    fields: resolution.spelt,
    findings: recipients?.findings ?? [],
    reasons: reasons.concat(rules.check?.(context) ?? []),
    plan: () => ({
      caseType: playbook.recognition.caseType,
      version: playbook.version,
      action: rules.action,
      draft: rules.build(context),
      partner,
      records: usedRecords(playbook, resolution),
      preparedBy: bound.clearedBy,
    }),
  };
}
