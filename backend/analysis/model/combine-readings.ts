import type { Segment } from '../../../shared/extraction.ts';
import type { Passage } from '../../../shared/primitives.ts';
import type { OtherReading, Proposal, ProposedRequest } from '../../../shared/proposal.ts';
import type { FieldDefinition, Recognition } from '../../playbooks/recognition.ts';
import { parseValue } from '../../values/parse-value.ts';
import { parseQuantity } from '../../values/quantity.ts';
import { isRecordKind } from '../embedded/fields/candidates.ts';

interface Context {
  recognitions: readonly Recognition[];
  segments: readonly Segment[];
}

interface Pair {
  own: ProposedRequest;
  other?: ProposedRequest;
  /** The names of the fields in which they differ. */
  differing?: string[];
}

function fieldsOf({ caseType }: ProposedRequest, recognitions: readonly Recognition[]): [string, FieldDefinition][] {
  return Object.entries(recognitions.find((each) => each.caseType === caseType)?.fields ?? {});
}

/** The required fields without a value. A contested one is not open: no model settles a contradiction. */
export function openFields(request: ProposedRequest, recognitions: readonly Recognition[]): string[] {
  return fieldsOf(request, recognitions)
    .filter(([name, { required }]) => required && !request.fields[name])
    .map(([name]) => name)
    .filter((name) => !request.contradictions.some(({ field }) => field === name));
}

/** Equal for two passages that spell one value. */
function valueKey({ kind }: FieldDefinition, field: ProposedRequest['fields'][string], { segments }: Context): string {
  const contextOf = ({ segmentId }: Passage): string => segments.find(({ id }) => id === segmentId)?.text ?? '';
  const textOf = (passage: Passage): string => contextOf(passage).slice(passage.start, passage.end).toUpperCase();
  if (Array.isArray(field)) {
    return String(field.map(({ sku, quantity }) => `${textOf(sku)} ${parseQuantity(textOf(quantity))}`).sort());
  }
  if (kind === 'flag' || kind === 'lines') return kind;
  const context = contextOf(field);
  const value = String(parseValue({ kind, text: context.slice(field.start, field.end), context })).toUpperCase();
  // "Auftrag 26001" and "SO-26001" are one record.
  return isRecordKind(kind) ? value.replace(/^\D+/, '') : value;
}

/** A field that only the embedded analyser found is no disagreement. One that only the model found is. */
function differences(own: ProposedRequest, other: ProposedRequest, context: Context): string[] {
  return fieldsOf(own, context.recognitions).flatMap(([name, definition]) => {
    const [ours, theirs] = [own.fields[name], other.fields[name]];
    const agrees = !theirs || (ours && valueKey(definition, ours, context) === valueKey(definition, theirs, context));
    return agrees ? [] : name;
  });
}

/** For each embedded request, the model's request of the same type that differs least. */
function pairUp(embedded: ProposedRequest[], model: ProposedRequest[], context: Context): Pair[] {
  const unpaired = new Set(model);
  return embedded.map((own) => {
    const [nearest] = [...unpaired]
      .filter(({ caseType }) => caseType === own.caseType)
      .map((other) => ({ other, differing: differences(own, other, context) }))
      .sort((a, b) => a.differing.length - b.differing.length);
    if (nearest) unpaired.delete(nearest.other);
    return { own, ...nearest };
  });
}

function readingBy(by: OtherReading['by'], requests: ProposedRequest[]): OtherReading {
  return { by, requests: requests.map(({ caseType, fields }) => ({ caseType, fields })) };
}

/**
 * What the embedded analyser found stands. The model's word counts only where that was unsure, or for the required
 * fields that it left open if the two agree on all else. Unless they agree fully, the other reading is kept.
 */
export function combineReadings(
  options: Context & { embedded: Proposal; model: ProposedRequest[] },
): Pick<Proposal, 'requests' | 'unsure' | 'otherReading'> {
  const { embedded, model, recognitions } = options;
  if (embedded.unsure && model.length > 0) {
    return { requests: model, unsure: false, otherReading: readingBy('embedded', []) };
  }
  const pairs = pairUp(embedded.requests, model, options);
  const isPaired = pairs.length === model.length && pairs.every(({ other }) => other);
  const onlyAdds = isPaired && pairs.every(({ own, differing }) => differing?.every((name) => !own.fields[name]));
  const additions = pairs.map(({ own, other }) =>
    Object.entries(other?.fields ?? {}).filter(([name]) => onlyAdds && openFields(own, recognitions).includes(name)),
  );
  const requests = pairs.map(({ own, other }, index) => ({
    ...own,
    fields: { ...own.fields, ...Object.fromEntries(additions[index] ?? []) },
    ...(other?.replyDraft && { replyDraft: other.replyDraft }),
  }));
  const { unsure } = embedded;
  if (isPaired && pairs.every(({ differing }) => differing?.length === 0)) return { requests, unsure };
  const isFilled = additions.some((fields) => fields.length > 0);
  return {
    requests,
    unsure,
    otherReading: isFilled ? readingBy('embedded', embedded.requests) : readingBy('model', model),
  };
}
