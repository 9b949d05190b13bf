import type { Reason } from '../../../shared/reasons.ts';
import type { Mention } from '../../playbooks/define-playbook.ts';
import { selectRecord } from '../../reference/confirm.ts';
import { isDistinctive, recordKey, recordShape } from '../../reference/record-key.ts';
import type { ConfirmedPartner } from '../../reference/records.ts';
import type { NamedRecordsInput } from './foreign-records.ts';
import type { Mail, Subject } from './inputs.ts';
import { labelledAsOrder } from './mentions.ts';
import type { ParsedFields } from './parse-fields.ts';
import { recordsFor } from './resolve-records.ts';

interface BindingInput extends NamedRecordsInput {
  fields: ParsedFields;
  partner: ConfirmedPartner;
  subject: Subject;
}

export interface Binding {
  fields: ParsedFields;
  reasons: Reason[];
  /** The person who let the invoice go on without an order. Someone else has to approve. */
  clearedBy?: string;
}

function partsOf(passages: { segmentId: string }[], { extraction }: Mail): Set<string | null> {
  const segmentIds = new Set(passages.map(({ segmentId }) => segmentId));
  return new Set(extraction.segments.flatMap(({ id, partId }) => (segmentIds.has(id) ? [partId] : [])));
}

/** The documents that bear the request's own number, wherever the analyser has read it. */
function partsWithOwnNumber({ playbook, mentions }: NamedRecordsInput, fields: ParsedFields): Set<string | null> {
  const numbers = Object.entries(fields).flatMap(([name, { value }]) =>
    playbook.recognition.fields[name]?.kind === 'identifier' ? recordKey(String(value)) : [],
  );
  return new Set(mentions.flatMap(({ value, segment }) => (numbers.includes(value) ? [segment.partId] : [])));
}

/** The mentions in the request's own document or, if it has none, those in the mail that belong to no other request. */
function mentionsInScope(
  mentions: Mention<string>[],
  request: { fields: ParsedFields; mail: Mail; index: number; numberedParts: Set<string | null> },
): Mention<string>[] {
  const { fields, mail, index, numberedParts } = request;
  const sources = Object.values(fields).flatMap(({ provenance }) =>
    provenance.source === 'mail' ? provenance.passage : [],
  );
  const ownParts = partsOf(sources, mail);
  const inDocument = mentions.filter(({ segment }) => segment.partId !== null && ownParts.has(segment.partId));
  if (inDocument.length > 0) return inDocument;
  const others = mail.proposal.requests.toSpliced(index, 1).flatMap((request) => Object.values(request.fields));
  const otherParts = partsOf(
    others.flatMap((field) => (Array.isArray(field) ? [] : field)),
    mail,
  );
  // The analyser cannot give this request's document, and its order, away to another request.
  for (const part of numberedParts) otherParts.delete(part);
  const elsewhere = new Set(
    mentions.flatMap(({ segment, value }) => (segment.partId !== null && otherParts.has(segment.partId) ? value : [])),
  );
  return mentions.filter(({ value }) => !elsewhere.has(value));
}

function ownOrderId({ playbook, snapshot, partner }: BindingInput, number: string): string | undefined {
  const selection = selectRecord({ records: recordsFor('order', playbook, snapshot), number, partner });
  return selection.found === 'own' ? selection.record.id : undefined;
}

/** The partner's orders that the request names, by id. Without a proposed one, also what merely looks like an order. */
function namedOrders(input: BindingInput, name: string): Mention<string>[] {
  const { playbook, snapshot, partner, fields, mentions, subject } = input;
  const orders = recordsFor('order', playbook, snapshot).filter(({ partnerId }) => partnerId === partner.id);
  const ownIds = new Map(orders.map(({ id }) => [recordKey(id), id]));
  const shapes = new Set(fields[name] ? [] : snapshot.purchaseOrderSamples.map((id) => recordShape(recordKey(id))));
  const otherValues = new Set(
    Object.entries(fields).map(([field, { value }]) => field !== name && recordKey(String(value))),
  );
  const distinctive = mentions.flatMap((mention) => {
    const { value: key } = mention;
    if (!isDistinctive(mention.text)) return [];
    const value = ownIds.get(key) ?? (shapes.has(recordShape(key)) && !otherValues.has(key) ? mention.text : undefined);
    return value === undefined ? [] : { ...mention, value };
  });
  const bare = labelledAsOrder(mentions).flatMap((mention) => {
    const value = otherValues.has(mention.value) ? undefined : ownOrderId(input, mention.text);
    return value === undefined ? [] : { ...mention, value };
  });
  return mentionsInScope([...distinctive, ...bare], {
    ...subject,
    fields,
    numberedParts: partsWithOwnNumber(input, fields),
  });
}

/**
 * A purchase order limits what may be billed, so leaving its number out must not lift the limit. Code fills in the one
 * order that the document names, and stops where it names several or another one than proposed.
 */
export function bindPurchaseOrder(input: BindingInput): Binding {
  const { playbook, fields, subject } = input;
  const unchanged = { fields, reasons: [] };
  const name = Object.entries(playbook.recognition.fields).find(([, { kind }]) => kind === 'order')?.[0];
  if (!name || playbook.rules.orderKind !== 'purchase') return unchanged;
  const chosen = fields[name];
  const typed = subject.amendments.values?.[name];
  const named = namedOrders(input, name);
  const [first] = named;
  if (!first || (chosen && typed)) return unchanged;

  const isOnlyOne = named.every(({ value }) => value === first.value);
  // A collective invoice, or a number of the supplier's own that looks like one of ours, fits no single order.
  if (typed && !(isOnlyOne && ownOrderId(input, first.value))) return { ...unchanged, clearedBy: typed.by.id };
  const chosenId = chosen && ownOrderId(input, String(chosen.value));
  if (named.some(({ value }) => value === chosenId)) return unchanged;
  if (isOnlyOne && (!chosen || String(chosen.value).startsWith(first.text))) {
    const provenance = { source: 'mail', passage: first.passage, text: first.text } as const;
    return { fields: { ...fields, [name]: { value: first.value, provenance } }, reasons: [] };
  }
  const passages = named.slice(0, 10).map(({ passage }) => passage);
  return { fields, reasons: [{ code: 'conflicting_sources', field: name, passages }] };
}
