import type { Provenance } from '../../../shared/action-package.ts';
import type { Reason } from '../../../shared/reasons.ts';
import type { ConfirmedLine, Playbook, Sourced } from '../../playbooks/define-playbook.ts';
import { selectItem, selectRecord } from '../../reference/confirm.ts';
import type { ConfirmedPartner, Invoice, Item, Order } from '../../reference/records.ts';
import type { Snapshot } from './inputs.ts';
import type { ParsedFields, ParsedLine } from './parse-fields.ts';

export interface Resolution {
  /** For the playbook: a record field holds the confirmed record, or is absent. */
  confirmed: Record<string, Sourced<unknown>>;
  /** For people: record numbers spelt as in the reference data. */
  spelt: ParsedFields;
  reasons: Reason[];
}

export function reasonFor(code: Reason['code'], field: string, value: string, provenance: Provenance): Reason {
  return { code, field, value, ...(provenance.source === 'mail' && { passages: [provenance.passage] }) };
}

/** The records that a field of this kind selects among. */
export function recordsFor(kind: 'order' | 'invoice', { rules }: Playbook, snapshot: Snapshot): (Order | Invoice)[] {
  return kind === 'order'
    ? snapshot.orders.filter((order) => order.kind === (rules.orderKind ?? 'sales'))
    : snapshot.invoices.filter((invoice) => invoice.kind === 'outgoing');
}

function resolveLines(name: string, field: Sourced<ParsedLine[]>, items: Item[], resolution: Resolution): void {
  const lines: ConfirmedLine[] = [];
  const spelt = field.value.map((line) => {
    const item = selectItem(items, line.sku);
    if (item) lines.push({ item, quantity: line.quantity, provenance: line.provenance });
    else resolution.reasons.push(reasonFor('unknown_record', name, line.sku, line.provenance));
    return { ...line, sku: item?.id ?? line.sku };
  });
  resolution.spelt[name] = { ...field, value: spelt };
  if (lines.length === spelt.length) resolution.confirmed[name] = { ...field, value: lines };
}

/** Turns the numbers in a request into records of this partner. Without a partner, only items resolve. */
export function resolveRecords(options: {
  fields: ParsedFields;
  playbook: Playbook;
  snapshot: Snapshot;
  partner: ConfirmedPartner | undefined;
}): Resolution {
  const { fields, playbook, snapshot, partner } = options;
  const resolution: Resolution = { confirmed: {}, spelt: { ...fields }, reasons: [] };
  for (const [name, { value, provenance }] of Object.entries(fields)) {
    const kind = playbook.recognition.fields[name]?.kind;
    if (Array.isArray(value)) {
      resolveLines(name, { value, provenance }, snapshot.items, resolution);
    } else if (kind !== 'order' && kind !== 'invoice') {
      resolution.confirmed[name] = { value, provenance };
    } else if (partner) {
      const number = String(value);
      const selection = selectRecord({ records: recordsFor(kind, playbook, snapshot), number, partner });
      if (selection.found === 'none') {
        resolution.reasons.push(reasonFor('unknown_record', name, number, provenance));
      } else if (selection.found === 'foreign') {
        resolution.spelt[name] = { value: selection.id, provenance };
        resolution.reasons.push(reasonFor('foreign_record', name, selection.id, provenance));
      } else {
        resolution.spelt[name] = { value: selection.record.id, provenance };
        resolution.confirmed[name] = { value: selection.record, provenance };
      }
    }
  }
  return resolution;
}
