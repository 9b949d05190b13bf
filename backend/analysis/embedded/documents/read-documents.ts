import type { EInvoice, Segment } from '../../../../shared/extraction.ts';
import type { Passage } from '../../../../shared/primitives.ts';
import type { Recognition } from '../../../playbooks/recognition.ts';
import { type Context, classify } from '../context.ts';
import { type Draft, emptyDraft, missingFields } from '../draft.ts';
import { readFields, type Source } from '../fields/read-fields.ts';
import { type Attachment, documentSource } from '../mail.ts';
import { REMINDER } from '../other/topics.ts';
import type { Sentence } from '../text/sentences.ts';
import { textOf } from '../text/tokenise.ts';
import { labelWords } from './grid.ts';
import { endingTitle, type Heading, mainHeading, TITLE, titleOf } from './headings.ts';
import { phrasesOf } from './phrases.ts';
import { readLabelled } from './read-labelled.ts';

/** An attached document that is a request by itself. */
export interface FoundDocument {
  draft: Draft;
  /** All that it says, to check the letter's values against. */
  segments: readonly Segment[];
  /** Its number in capitals, without spaces. */
  number: string | undefined;
}

interface Section extends Source {
  sentences: Sentence[];
  segments: Segment[];
  heading: Heading;
  number: string | undefined;
}

const OPENING_SENTENCES = 40;

function normalise(number: string | undefined): string | undefined {
  return number?.replace(/\s/g, '').toUpperCase();
}

function numberOn({ sentences }: Source, recognition: Recognition | undefined): string | undefined {
  const field = recognition?.fields[recognition.document?.numberField ?? ''];
  const token = field && readLabelled(sentences, field);
  return normalise(token && textOf(token));
}

/** One file may hold several documents. A page begins one with a title of another kind, or with another number. */
function sectionsOf(pages: readonly Segment[], recognitions: readonly Recognition[]): Section[] {
  const sections: Section[] = [];
  for (const page of pages) {
    const heading = mainHeading(page, recognitions);
    const current = sections.at(-1);
    if (!heading?.recognition && !current?.heading.recognition) {
      // The pages after a reminder are the invoices that it is about.
      if (heading && heading.prominence > 0 && !current && !isCited(heading, recognitions)) return [];
      continue;
    }
    const source = documentSource([page]);
    const number = numberOn(source, heading?.recognition);
    const isOtherKind = heading?.recognition !== current?.heading.recognition;
    const hasOtherNumber = number !== undefined && current?.number !== undefined && number !== current.number;
    if (heading && (!current || (isOtherKind ? heading.prominence >= TITLE : hasOtherNumber))) {
      sections.push({ heading, number, segments: [page], sentences: [...source.sentences] });
    } else if (current) {
      current.segments.push(page);
      for (const sentence of source.sentences) current.sentences.push(sentence);
    }
  }
  return sections;
}

/** An exported table has no title but its file's name. */
function tableNamedByFile({ name, pages }: Attachment, recognitions: readonly Recognition[]): Section | undefined {
  const title = name && labelWords(name.text).flatMap((word) => titleOf(word, recognitions) ?? [])[0];
  const hasLines = Object.values(title?.recognition?.fields ?? {}).some(({ kind }) => kind === 'lines');
  if (!name || !title || !hasLines || pages.some((page) => mainHeading(page, recognitions))) return undefined;
  const heading = { ...title, segment: name, start: 0, end: name.text.length, prominence: 0 };
  return { heading, number: undefined, segments: pages, sentences: [...documentSource(pages).sentences] };
}

function readSection(section: Section, context: Context): FoundDocument[] {
  const { recognition, prominence } = section.heading;
  const [draft] = recognition ? readFields(section, recognition, context.reader).drafts : [];
  if (!draft) return [];
  if (prominence < TITLE) {
    // A letter that merely mentions such a document lacks its values, or reads like something else.
    const opening = classify(section.sentences.slice(0, OPENING_SENTENCES), context);
    const isReminder = (opening.topics.get(REMINDER) ?? 0) > 0.5;
    if (isReminder || missingFields(draft).length > Object.keys(draft.tokens).length / 3) return [];
  }
  return [{ draft, segments: section.segments, number: section.number }];
}

function readEInvoice(
  { values, partId, shownInPartId }: EInvoice,
  recognition: Recognition,
  segments: readonly Segment[],
): FoundDocument {
  const draft = emptyDraft(recognition);
  const passages: Partial<Record<string, Passage>> = values;
  for (const name of Object.keys(recognition.fields)) {
    const passage = passages[name];
    if (passage) draft.fields[name] = passage;
  }
  const own = segments.filter((segment) => segment.partId === partId || segment.partId === shownInPartId);
  const number = values.invoiceNumber;
  const text = own.find(({ id }) => id === number?.segmentId)?.text.slice(number?.start, number?.end);
  return { draft, segments: own, number: normalise(text) };
}

/** E-invoices, then the attachments with a case type's title. */
export function readDocuments(
  input: { segments: readonly Segment[]; eInvoices: readonly EInvoice[] },
  context: Context,
): FoundDocument[] {
  const { mail, recognitions } = context;
  const recognition = recognitions.find(({ document }) => document?.eInvoice);
  const exact = recognition
    ? input.eInvoices.map((eInvoice) => readEInvoice(eInvoice, recognition, input.segments))
    : [];
  const covered = new Set(input.eInvoices.flatMap(({ partId, shownInPartId }) => [partId, shownInPartId]));
  // A file inside an e-invoice only supports it. Its id extends that of the file that holds it.
  const printed = mail.attachments
    .filter(({ partId }) => !covered.has(partId) && !covered.has(partId.replace(/\.\d+$/, '')))
    .flatMap((attachment) => tableNamedByFile(attachment, recognitions) ?? sectionsOf(attachment.pages, recognitions))
    .flatMap((section) => readSection(section, context));
  const all = [...exact, ...printed];
  return all.filter((document) => !isEnclosure(document, all));
}

export function isCited({ title }: Pick<Heading, 'title'>, recognitions: readonly Recognition[]): boolean {
  return recognitions.some(({ document }) => endingTitle(title, document?.cites ?? '') !== undefined);
}

/** A copy of the order that comes with its invoice asks for nothing. */
function isEnclosure({ draft }: FoundDocument, all: readonly FoundDocument[]): boolean {
  const others = new Set(all.map((other) => other.draft.recognition));
  return [...phrasesOf(draft.recognition.document?.titles ?? '')].some((title) => isCited({ title }, [...others]));
}
