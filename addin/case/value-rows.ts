import type { Change } from '../../shared/action-package.ts';
import type { CaseTypeInfo } from '../../shared/case-type.ts';
import type { Decision } from '../../shared/decision.ts';
import type { Passage } from '../../shared/primitives.ts';

/** A package's change, or a value of a stopped request in the same shape. A missing value has no provenance. */
export type ValueRow = Omit<Change, 'provenance'> & Partial<Pick<Change, 'provenance'>>;

/** With a package, the rows are its changes and nothing else: what is shown is what the hash covers. */
export function valueRowsOf(decision: Decision, caseType: CaseTypeInfo | undefined): ValueRow[] {
  if (decision.package) return decision.package.changes;
  const fields = caseType?.fields ?? [];
  const currencyField = fields.find(({ kind }) => kind === 'currency');
  const currency = currencyField && decision.fields[currencyField.name]?.value.toString();
  return fields.flatMap(({ name: field, kind }): ValueRow[] => {
    const row = { field, kind, old: null, currency };
    const found = decision.fields[field];
    if (!found) return decision.reasons.some((reason) => reason.field === field) ? [{ ...row, new: null }] : [];
    const { value, provenance } = found;
    if (!Array.isArray(value)) return [{ ...row, new: value, provenance }];
    return value.map(({ sku, quantity }) => ({ ...row, new: quantity, item: { sku, name: '' }, provenance }));
  });
}

export function passageOf({ provenance }: ValueRow): Passage | undefined {
  return provenance?.source === 'mail' ? provenance.passage : undefined;
}

/** Every passage that a decision rests on, those behind a stop first. */
export function passagesOf({ reasons }: Decision, rows: ValueRow[]): Passage[] {
  const faultyFields = new Set(reasons.map(({ field }) => field));
  const faulty = rows.filter(({ field }) => faultyFields.has(field));
  return [
    ...reasons.flatMap(({ passages = [] }) => passages),
    ...[...faulty, ...rows].flatMap((row) => passageOf(row) ?? []),
  ];
}

export function isSamePassage(first: Passage | undefined, second: Passage | undefined): boolean {
  return (
    first !== undefined &&
    first.segmentId === second?.segmentId &&
    first.start === second.start &&
    first.end === second.end
  );
}
