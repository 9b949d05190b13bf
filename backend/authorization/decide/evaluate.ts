import type { Decision } from '../../../shared/decision.ts';
import type { SenderEvidence } from '../../../shared/original.ts';
import { logFailure } from '../../operations/log.ts';
import { sendsMail } from '../../playbooks/actions.ts';
import type { Playbook } from '../../playbooks/define-playbook.ts';
import { confirmChosenPartner, confirmSender } from '../../reference/confirm.ts';
import type { RecordQuery, ReferenceLookup } from '../../reference/lookup.ts';
import { recordKey, recordKeys } from '../../reference/record-key.ts';
import { decide } from './decide.ts';
import type { ParsedRequest } from './examine-request.ts';
import type { Setting, Snapshot, Subject } from './inputs.ts';
import { findRecordMentions, labelledAsOrder } from './mentions.ts';
import { parseFields } from './parse-fields.ts';

/** Answering a machine starts a loop, and an auto-reply or bounce only repeats what someone else wrote. */
function isRequestPossible({ automation }: SenderEvidence, { rules }: Playbook): boolean {
  if (automation === 'auto_reply' || automation === 'bounce') return false;
  return automation !== 'bulk' || !sendsMail(rules.action);
}

function parseRequest({ mail, index, amendments }: Subject, { playbooks }: Setting): ParsedRequest | undefined {
  const proposed = amendments.senderScope ? undefined : mail.proposal.requests[index];
  const playbook = playbooks.find(({ recognition }) => recognition.caseType === proposed?.caseType);
  if (!proposed || !playbook || !isRequestPossible(mail.original.sender, playbook)) return undefined;
  const { segments } = mail.extraction;
  const definitions = playbook.recognition.fields;
  const namesRecords = Object.values(definitions).some(({ kind }) => kind === 'order' || kind === 'invoice');
  return {
    playbook,
    proposed,
    fields: parseFields({ definitions, request: proposed, amendments, segments }),
    mentions: namesRecords ? findRecordMentions(segments) : [],
  };
}

function recordQuery({ fields, mentions }: ParsedRequest): RecordQuery {
  const numbers = Object.values(fields).flatMap(({ value }) => {
    if (Array.isArray(value)) return value.map(({ sku }) => sku);
    return typeof value === 'string' ? value : [];
  });
  const keys = new Set([...numbers.map(recordKey), ...mentions.map(({ value }) => value)]);
  const shortKeys = new Set(
    [...numbers, ...labelledAsOrder(mentions).map(({ text }) => text)].map((number) => recordKeys(number).numberKey),
  );
  return { keys: [...keys], shortKeys: [...shortKeys] };
}

async function loadSnapshot(
  subject: Subject,
  request: ParsedRequest | undefined,
  lookup: ReferenceLookup,
): Promise<Snapshot> {
  const { address } = subject.mail.original.sender;
  const { amendments } = subject;
  const candidates = address ? await lookup.partnersOfSender(address) : [];
  const sender = confirmSender({
    address: address ?? '',
    candidates,
    preferredKind: request?.playbook.rules.partnerKind ?? request?.playbook.rules.usualPartnerKind,
  });
  const choice = amendments.senderScope || !sender ? amendments.partner : undefined;
  const chosen = choice && (await lookup.partner(choice.id));
  const needsDirectory = !sender || choice !== undefined || amendments.replyText !== undefined;
  const needsSamples = request?.playbook.rules.orderKind === 'purchase';
  return {
    partner: chosen ? confirmChosenPartner(chosen) : sender,
    senderIsUnknown: !sender,
    directory: needsDirectory ? await lookup.directory() : [],
    purchaseOrderSamples: needsSamples ? await lookup.purchaseOrderSamples() : [],
    ...(request ? await lookup.records(recordQuery(request)) : { orders: [], invoices: [], items: [] }),
  };
}

function failedCheck(caseType: string): Decision {
  const reasons = [{ code: 'check_failed' } as const];
  return { caseType, partner: null, fields: {}, outcome: 'stop', reasons, findings: [], package: null };
}

/** Loads the reference data that the request can touch, and decides. A rule that throws stops the request. */
export async function evaluate(subject: Subject, setting: Setting, lookup: ReferenceLookup): Promise<Decision> {
  const request = parseRequest(subject, setting);
  const snapshot = await loadSnapshot(subject, request, lookup);
  try {
    return decide({ subject, setting, request, snapshot });
  } catch (error) {
    logFailure('rule_failed', error, { caseId: subject.mail.caseId });
    return failedCheck(request?.playbook.recognition.caseType ?? 'other');
  }
}
