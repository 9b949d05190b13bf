import type { Reason } from '../../../shared/reasons.ts';
import type { Mention, Playbook } from '../../playbooks/define-playbook.ts';
import { reasonsAt } from '../../playbooks/drafting.ts';
import { recordKey, recordShape } from '../../reference/record-key.ts';
import type { Mail, Snapshot } from './inputs.ts';
import type { ParsedFields } from './parse-fields.ts';
import { recordsFor } from './resolve-records.ts';

/** Digits alone could be a postcode or a customer number that equals a record's number by chance. */
const isDistinctive = (key: string): boolean => /\p{L}/u.test(key);

export interface NamedRecordsInput {
  playbook: Playbook;
  snapshot: Snapshot;
  mentions: Mention<string>[];
}

/** Another partner's record anywhere in the request stops it, whichever record the analyser picked. */
export function findForeignRecords({ playbook, snapshot, mentions }: NamedRecordsInput): Reason[] {
  const kinds = new Set(Object.values(playbook.recognition.fields).map(({ kind }) => kind));
  const records = (['order', 'invoice'] as const).flatMap((kind) =>
    kinds.has(kind) ? recordsFor(kind, playbook, snapshot) : [],
  );
  const foreign = new Set(
    records.flatMap(({ id, partnerId }) => (partnerId === snapshot.partner?.id ? [] : recordKey(id))),
  );
  const named = mentions.filter(({ value }) => foreign.has(value) && isDistinctive(value));
  return reasonsAt(
    'foreign_record',
    named.map((mention) => ({ ...mention, value: mention.text })),
  );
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

/**
 * A purchase order limits what may be billed, so leaving its number out must not lift the limit. Code fills in the one
 * order that the document names, and stops where it names several or another one than proposed.
 */
export function bindPurchaseOrder(input: NamedRecordsInput & { fields: ParsedFields; mail: Mail; index: number }): {
  fields: ParsedFields;
  reasons: Reason[];
} {
  const { playbook, snapshot, fields } = input;
  const name = Object.entries(playbook.recognition.fields).find(([, { kind }]) => kind === 'order')?.[0];
  if (!name || playbook.rules.orderKind !== 'purchase') return { fields, reasons: [] };

  const orders = recordsFor('order', playbook, snapshot).filter(({ partnerId }) => partnerId === snapshot.partner?.id);
  const ownKeys = new Set(orders.map(({ id }) => recordKey(id)));
  const shapes = new Set(snapshot.purchaseOrderSamples.map(recordKey).filter(isDistinctive).map(recordShape));
  const otherValues = new Set(
    Object.entries(fields).map(([field, { value }]) => field !== name && recordKey(String(value))),
  );
  const chosen = fields[name];
  const candidates = input.mentions.filter(
    ({ value }) => ownKeys.has(value) || (!chosen && shapes.has(recordShape(value)) && !otherValues.has(value)),
  );
  const named = mentionsInScope(candidates, { ...input, numberedParts: partsWithOwnNumber(input, fields) });
  const [first] = named;
  if (!first || chosen?.provenance.source === 'person') return { fields, reasons: [] };

  const isSettled = chosen
    ? named.some(({ value }) => value.endsWith(recordKey(String(chosen.value))))
    : named.every(({ value }) => value === first.value);
  if (!isSettled) {
    const passages = named.slice(0, 10).map(({ passage }) => passage);
    return { fields, reasons: [{ code: 'conflicting_sources', field: name, passages }] };
  }
  const found = {
    value: first.text,
    provenance: { source: 'mail', passage: first.passage, text: first.text },
  } as const;
  return { fields: { ...fields, [name]: chosen ?? found }, reasons: [] };
}
