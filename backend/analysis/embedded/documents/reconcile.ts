import type { Segment } from '../../../../shared/extraction.ts';
import type { Passage } from '../../../../shared/primitives.ts';
import type { OrderLinePassages } from '../../../../shared/proposal.ts';
import { parseValue } from '../../../values/parse-value.ts';
import { parseQuantity } from '../../../values/quantity.ts';
import type { Draft } from '../draft.ts';
import { valueKey } from '../fields/candidates.ts';
import { tokenise } from '../text/tokenise.ts';
import type { FoundDocument } from './read-documents.ts';

type Value = Passage | OrderLinePassages[];
export type SegmentsById = ReadonlyMap<string, Segment>;

function textOf({ segmentId, start, end }: Passage, segments: SegmentsById): string {
  return segments.get(segmentId)?.text.slice(start, end) ?? '';
}

/** Equal for two spellings of one value. Letters and e-invoices give a credit note's total different signs. */
function meaningOf(draft: Draft, name: string, segments: SegmentsById): string {
  const value = draft.fields[name] ?? [];
  const kind = draft.recognition.fields[name]?.kind ?? 'text';
  const textAt = (passage: Passage): string => textOf(passage, segments);
  if (Array.isArray(value)) {
    return value
      .map(({ sku, quantity }) => `${textAt(sku).toUpperCase()} ${parseQuantity(textAt(quantity))}`)
      .sort()
      .join();
  }
  if (kind === 'flag' || kind === 'lines') return '';
  const parsed = parseValue({ kind, text: textAt(value), context: segments.get(value.segmentId)?.text });
  return String(parsed).replace(/^-|\s/g, '').toUpperCase();
}

function contradict(draft: Draft, field: string, other: Value): void {
  const passages = [draft.fields[field] ?? [], other].flatMap((value) =>
    Array.isArray(value) ? (value[0]?.quantity ?? []) : value,
  );
  delete draft.fields[field];
  draft.contradictions.push({ field, passages });
}

function differences(draft: Draft, other: Draft, segments: SegmentsById): [string, Value][] {
  return Object.entries(other.fields).filter(
    ([name]) => name in draft.fields && meaningOf(draft, name, segments) !== meaningOf(other, name, segments),
  );
}

/** Two files with one number are one document. Where they differ in a required value, neither is believed. */
export function mergeCopies(documents: readonly FoundDocument[], segments: SegmentsById): FoundDocument[] {
  const merged = new Map<unknown, FoundDocument>();
  for (const document of documents) {
    const key = document.number ? `${document.draft.recognition.caseType} ${document.number}` : document;
    const first = merged.get(key);
    if (!first) {
      merged.set(key, document);
      continue;
    }
    for (const [name, value] of differences(first.draft, document.draft, segments)) {
      if (first.draft.recognition.fields[name]?.required) contradict(first.draft, name, value);
    }
  }
  return [...merged.values()];
}

/** A number of another form is another number, and lines without an item of the document's are no order's. */
function isComparable(printed: Value, written: Value, segments: SegmentsById): boolean {
  const textAt = (passage: Passage): string => textOf(passage, segments).toUpperCase();
  if (Array.isArray(printed) || Array.isArray(written)) {
    const itemsOf = (value: Value): string[] => (Array.isArray(value) ? value.map(({ sku }) => textAt(sku)) : []);
    return itemsOf(written).some((item) => itemsOf(printed).includes(item));
  }
  const formOf = (passage: Passage): string =>
    textAt(passage)
      .replace(/\d/g, '0')
      .replace(/[^\p{L}0]/gu, '');
  return formOf(printed) === formOf(written);
}

/** Checks a document against its covering letter. A value that the document has elsewhere, such as the net, is no conflict. */
export function checkAgainstLetter(document: FoundDocument, letter: Draft, segments: SegmentsById): void {
  const differing = differences(document.draft, letter, segments);
  if (differing.length === 0) return;
  const unsigned = (key: string): string => key.replace(/^-/, '');
  const printed = new Set(
    document.segments.flatMap((segment) => tokenise(segment)).map((token) => unsigned(valueKey(token))),
  );
  for (const [name, value] of differing) {
    const token = letter.tokens[name];
    const isNumbered = Array.isArray(value) || letter.recognition.fields[name]?.kind === 'identifier';
    if (isNumbered && !isComparable(document.draft.fields[name] ?? [], value, segments)) continue;
    if (!token || !printed.has(unsigned(valueKey(token)))) contradict(document.draft, name, value);
  }
}
