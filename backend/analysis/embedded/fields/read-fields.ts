import type { Segment } from '../../../../shared/extraction.ts';
import type { Passage } from '../../../../shared/primitives.ts';
import { MAX_ORDER_LINES, type OrderLinePassages } from '../../../../shared/proposal.ts';
import type { FieldDefinition, Recognition } from '../../../playbooks/recognition.ts';
import { chooseCurrency } from '../documents/choose-currency.ts';
import { labelWords } from '../documents/grid.ts';
import { endingTitle, type Heading } from '../documents/headings.ts';
import { linesInTable } from '../documents/lines-in-table.ts';
import { isRuledOut } from '../documents/rank-by-labels.ts';
import { readLabelled } from '../documents/read-labelled.ts';
import { type Draft, emptyDraft, linesOf, setField } from '../draft.ts';
import type { ModelReader, Rated } from '../model/reader.ts';
import type { Sentence } from '../text/sentences.ts';
import { passageOf, type Token } from '../text/tokenise.ts';
import { candidatePassage, isRecordKind } from './candidates.ts';
import { type Choice, chooseValue } from './choose-value.ts';
import { linesInProse } from './lines-in-prose.ts';

/** A letter, a part of one, or a document. */
export interface Source {
  sentences: readonly Sentence[];
  /** Where tables and currencies are looked for. */
  segments: readonly Segment[];
  /** A document with a heading is read by its labels alone. */
  heading?: Heading;
}

export interface FieldReading {
  /** Several for a list of records, as in "cancel A and B". */
  drafts: Draft[];
  /** Some field has candidates among which the model cannot choose. */
  doubtful: boolean;
}

/** How many words before a document's number can say what it is, as in "credit note no." */
const NAMING_WORDS = 5;
/** In log-odds, for a field whose value usually has a label. */
const SURE_WITHOUT_LABEL = 1;

function readLines(
  source: Source,
  { recognition, tokens }: Draft,
  reader: ModelReader,
): OrderLinePassages[] | undefined {
  const inTable = linesInTable(source.segments);
  if (inTable === 'unclear') return undefined;
  const lines =
    inTable.length > 0
      ? inTable
      : linesInProse(source.sentences, { caseType: recognition.caseType, reader, taken: Object.values(tokens) });
  return lines && lines.length <= MAX_ORDER_LINES ? lines : undefined;
}

/** A flag is set by the document's heading, or by what its number is called. */
function readFlag(
  { heading, sentences }: Source,
  { labels }: FieldDefinition,
  number: Token | undefined,
): Passage | undefined {
  const spells = (text: string): boolean =>
    endingTitle(labelWords(text).join('').replace(/s?nr$/, ''), labels?.names.join() ?? '') !== undefined;
  if (heading && spells(heading.segment.text.slice(heading.start, heading.end)))
    return passageOf(heading.segment, heading);
  if (!number) return undefined;
  const isNumber = ({ segment, end }: Token): boolean => segment === number.segment && end > number.start;
  const tokens = sentences.find((sentence) => sentence.tokens.some(isNumber))?.tokens ?? [];
  const naming = tokens.slice(0, tokens.findIndex(isNumber)).slice(-NAMING_WORDS);
  for (const [index, token] of naming.entries()) {
    const spans = [token, { start: naming[index - 1]?.start ?? token.start, end: token.end }];
    const span = token.kind === 'word' && spans.find(({ start, end }) => spells(token.segment.text.slice(start, end)));
    if (span) return passageOf(token.segment, span);
  }
  return undefined;
}

function readValue(
  source: Source,
  recognition: Recognition,
  name: string,
  field: FieldDefinition,
  reader: ModelReader,
): Choice {
  const { kind, required, labels } = field;
  const rate = (sentences: readonly Sentence[]): Rated[] =>
    reader.rate(sentences, { caseType: recognition.caseType, name, kind });
  if (!labels)
    return chooseValue(rate(source.sentences), { required, lists: !recognition.document && isRecordKind(kind) });
  if (source.heading) return { tokens: [readLabelled(source.sentences, field) ?? []].flat() };
  // A letter has dates and numbers of all sorts, so none is taken merely because nothing speaks against it.
  const current = source.sentences.filter(({ place }) => place !== 'reply_subject');
  const labelled = readLabelled(current, {
    ...field,
    labels: { ...labels, unlabelled: labels.unlabelled && kind === 'iban' },
  });
  if (labelled) return { tokens: [labelled] };
  const likely = rate(current).filter((rated) => rated.score > SURE_WITHOUT_LABEL && !isRuledOut(rated, labels));
  return { tokens: chooseValue(likely, { required, lists: false }).tokens.slice(0, 1) };
}

/** One passage is one value: an item's number is not the order's, and a due date is not the date of issue. */
function dropReusedPassages(draft: Draft): void {
  const keyOf = ({ segmentId, start }: Passage): string => `${segmentId} ${start}`;
  const used = new Set(linesOf(draft).flatMap(({ sku, quantity }) => [keyOf(sku), keyOf(quantity)]));
  for (const [name, value] of Object.entries(draft.fields)) {
    if (Array.isArray(value)) continue;
    if (used.has(keyOf(value))) {
      delete draft.fields[name];
      delete draft.tokens[name];
    }
    used.add(keyOf(value));
  }
}

function addDerivedFields(draft: Draft, source: Source, reader: ModelReader): void {
  const { fields, document } = draft.recognition;
  const amount = Object.values(draft.tokens).find(({ kind }) => kind === 'money');
  for (const [name, field] of Object.entries(fields)) {
    const value =
      (field.kind === 'currency' && chooseCurrency(amount, source.segments)) ||
      (field.kind === 'flag' && readFlag(source, field, draft.tokens[document?.numberField ?? ''])) ||
      (field.kind === 'lines' && readLines(source, draft, reader));
    if (value) draft.fields[name] = value;
  }
}

/** What one source says about the fields of a case type. */
export function readFields(source: Source, recognition: Recognition, reader: ModelReader): FieldReading {
  const draft = emptyDraft(recognition);
  let further: { name: string; token: Token }[] = [];
  let doubtful = false;
  for (const [name, field] of Object.entries(recognition.fields)) {
    const choice = readValue(source, recognition, name, field, reader);
    const [first, ...rest] = choice.tokens;
    doubtful ||= choice.doubtful === true;
    if (choice.contradicting) {
      draft.contradictions.push({
        field: name,
        passages: choice.tokens.map((token) => candidatePassage(token, field.kind)),
      });
    } else if (first) {
      setField(draft, name, first);
      if (rest.length > 0) further = rest.map((token) => ({ name, token }));
    }
  }
  addDerivedFields(draft, source, reader);
  dropReusedPassages(draft);
  const others = further.map(({ name, token }) => {
    const other = { ...draft, fields: { ...draft.fields }, tokens: { ...draft.tokens } };
    setField(other, name, token);
    return other;
  });
  return { drafts: [draft, ...others], doubtful };
}
