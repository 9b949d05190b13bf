import type { Provenance } from '../../../shared/action-package.ts';
import type { Actor } from '../../../shared/api.ts';
import type { Segment } from '../../../shared/extraction.ts';
import type { Passage } from '../../../shared/primitives.ts';
import type { OrderLinePassages, ProposedRequest } from '../../../shared/proposal.ts';
import type { FieldDefinitions, Sourced } from '../../playbooks/define-playbook.ts';
import type { FieldDefinition } from '../../playbooks/recognition.ts';
import { findIbans } from '../../values/iban.ts';
import { parseValue } from '../../values/parse-value.ts';
import { parseQuantity } from '../../values/quantity.ts';
import type { Amendments } from './inputs.ts';
import { readPassage } from './read-passage.ts';

/** A flag is a word or two; a longer passage would only carry the sender's text into the package. */
const MAX_FLAG_LENGTH = 60;

export interface ParsedLine {
  sku: string;
  quantity: number;
  provenance: Provenance;
}
export type ParsedValue = string | number | ParsedLine[];
export type ParsedFields = Record<string, Sourced<ParsedValue>>;

type Segments = ReadonlyMap<string, Segment>;

function lineOf(skuText: string, quantityText: string, provenance: Provenance): ParsedLine | undefined {
  const sku = parseValue({ kind: 'identifier', text: skuText });
  const quantity = parseQuantity(quantityText);
  return typeof sku === 'string' && quantity ? { sku, quantity, provenance } : undefined;
}

/** One bad line drops them all: a shortened order must not pass as the whole one. */
function allLines(lines: (ParsedLine | undefined)[]): Sourced<ParsedValue> | undefined {
  const [first] = lines;
  return first && lines.every((line) => line !== undefined)
    ? { value: lines, provenance: first.provenance }
    : undefined;
}

function parseLine({ sku, quantity }: OrderLinePassages, segments: Segments): ParsedLine | undefined {
  const skuRead = readPassage({ segments, passage: sku, kind: 'text' });
  const quantityRead = readPassage({ segments, passage: quantity, kind: 'quantity' });
  if (!skuRead || !quantityRead) return undefined;
  // The evidence is the stretch that holds both, so that the approver sees which quantity goes with which item.
  const [start, end] = [Math.min(sku.start, quantity.start), Math.max(sku.end, quantity.end)];
  const isTogether = sku.segmentId === quantity.segmentId && end - start <= 400;
  const passage = isTogether ? { segmentId: sku.segmentId, start, end } : sku;
  const text = skuRead.segment.text.slice(passage.start, passage.end);
  return lineOf(skuRead.text, quantityRead.text, { source: 'mail', passage, text });
}

function parseProposed(
  { kind, value: flagValue }: FieldDefinition,
  proposed: Passage | OrderLinePassages[],
  segments: Segments,
): Sourced<ParsedValue> | undefined {
  if (Array.isArray(proposed)) {
    return kind === 'lines' ? allLines(proposed.map((line) => parseLine(line, segments))) : undefined;
  }
  const read = readPassage({ segments, passage: proposed, kind });
  if (!read || kind === 'lines' || (kind === 'flag' && read.text.length > MAX_FLAG_LENGTH)) return undefined;
  // An account must not reach a target in the guise of a reference or a street.
  if (kind !== 'iban' && kind !== 'text' && findIbans(read.text).some(({ valid }) => valid)) return undefined;
  const value = kind === 'flag' ? flagValue : parseValue({ kind, text: read.text, context: read.segment.text });
  return value === undefined
    ? undefined
    : { value, provenance: { source: 'mail', passage: proposed, text: read.text } };
}

/** A line reads `3 x NW-1010`, `3 NW-1010` or `NW-1010 x 3`. */
function parseTypedLine(line: string, provenance: Provenance): ParsedLine | undefined {
  const [, quantity, sku] = /^(\d+)(?:\s*[x×*]\s+|\s*×|\s+)(?![x×*]\s)(\S.*)$/i.exec(line) ?? [];
  if (quantity && sku) return lineOf(sku, quantity, provenance);
  const [, firstSku = '', lastQuantity = ''] = /^(\S+)\s+(?:[x×*]\s*)?(\d+)$/i.exec(line) ?? [];
  return lineOf(firstSku, lastQuantity, provenance);
}

export function parseTyped(definition: FieldDefinition, text: string, by: Actor): Sourced<ParsedValue> | undefined {
  const provenance: Provenance = { source: 'person', personId: by.id, personName: by.name };
  const { kind } = definition;
  if (text.trim() === '' || /[^\P{C}\r\n\t]/u.test(text)) return undefined;
  if (kind === 'lines') {
    const lines = text.split(/[\n;]/).flatMap((line) => line.trim() || []);
    return allLines(lines.map((line) => parseTypedLine(line, provenance)));
  }
  const value = kind === 'flag' ? definition.value : parseValue({ kind, text });
  return value === undefined ? undefined : { value, provenance };
}

/** Only the fields that the playbook defines. A person's value replaces the analyser's. */
export function parseFields(options: {
  definitions: FieldDefinitions;
  request: ProposedRequest;
  amendments: Amendments;
  segments: Segment[];
}): ParsedFields {
  const segments = new Map(options.segments.map((segment) => [segment.id, segment]));
  const fields: ParsedFields = {};
  for (const [name, definition] of Object.entries(options.definitions)) {
    const typed = options.amendments.values?.[name];
    const isContested = options.request.contradictions.some(({ field }) => field === name);
    const proposed = isContested ? undefined : options.request.fields[name];
    const parsed = typed
      ? parseTyped(definition, typed.text, typed.by)
      : proposed && parseProposed(definition, proposed, segments);
    if (parsed) fields[name] = parsed;
  }
  return fields;
}
