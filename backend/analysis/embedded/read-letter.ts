import type { Recognition } from '../../playbooks/recognition.ts';
import { type Context, classify, type Reading, UNSURE, type Verdict } from './context.ts';
import { mainHeading, titleOf } from './documents/headings.ts';
import { type Draft, isComplete, isSettled, linesOf, missingFields } from './draft.ts';
import { isRecordKind } from './fields/candidates.ts';
import { readFields, type Source } from './fields/read-fields.ts';
import { documentSource } from './mail.ts';
import { ABOUT_PAYMENT } from './other/topics.ts';
import { splitLetter } from './split-letter.ts';
import { wordSet } from './text/fold.ts';
import { textOf } from './text/tokenise.ts';
import { classesOf } from './text/word-classes.ts';

/** From this probability on, a case type is proposed. */
const SURE = 0.6;
/** A request without its values needs more: their absence speaks against the case type. */
const SURE_WITHOUT_VALUES = 0.75;
/** Enough where a document's own form speaks for the case type too. */
export const CONCEIVABLE = 0.1;

const REASONS = wordSet('no_longer former waiting lost arrived');

export function fillGaps(draft: Draft, from: Draft): void {
  for (const [name, value] of Object.entries(from.fields)) {
    const token = from.tokens[name];
    // "Bill for PO-4711" names the order, not the invoice.
    const isTaken =
      token?.kind === 'identifier' && Object.values(draft.tokens).some((own) => textOf(own) === textOf(token));
    if (isSettled(draft, name) || isTaken) continue;
    draft.fields[name] = value;
    if (token) draft.tokens[name] = token;
  }
}

/** Where a letter leaves its values to an attachment, or to the mail that it answers. */
function* furtherSources(recognition: Recognition, { mail, recognitions }: Context): Generator<Source> {
  const kinds = Object.values(recognition.fields).map(({ kind }) => kind);
  const onlyRecords = kinds.every(isRecordKind);
  for (const { pages } of mail.attachments) {
    const heading = pages[0] && mainHeading(pages[0], recognitions);
    // A quote's lines or a reminder's total are not what the letter asks for.
    const isForeign = heading && heading.prominence > 0 && heading.recognition !== recognition;
    if (pages.length > 0 && (onlyRecords || !isForeign)) yield documentSource(pages);
  }
  // An earlier mail can say which record is meant. Its accounts, addresses and quantities may be out of date.
  if (onlyRecords) yield mail.history();
}

export function complete(draft: Draft, context: Context): void {
  if (isComplete(draft)) return;
  for (const source of furtherSources(draft.recognition, context)) {
    const [found, ...others] = readFields(source, draft.recognition, context.reader).drafts;
    if (found && others.length === 0) fillGaps(draft, found);
    if (isComplete(draft)) return;
  }
}

/** The kind of document that the subject opens with. */
export function subjectTitle({ sentences }: Source, { recognitions }: Context): ReturnType<typeof titleOf> {
  return sentences
    .filter(({ place }) => place === 'subject')
    .flatMap(({ clauses: [first] }) => (first && first.mood !== 'negated' ? first.tokens.slice(0, 3) : []))
    .flatMap(({ word }) => titleOf(word, recognitions) ?? [])[0];
}

/** The same if it is a kind that asks for nothing: a reminder has every field of an invoice. */
export function foreignSubjectTitle(letter: Source, context: Context): string | undefined {
  const first = subjectTitle(letter, context);
  return first?.recognition ? undefined : first?.title;
}

/** However the rest of it reads, a text whose words for the request are all negated does not make it. */
function isDenied({ sentences }: Source, { caseType }: Recognition, { reader }: Context): boolean {
  const keyClasses = reader.keyClassesOf(caseType);
  const mentions = sentences
    .filter(({ place }) => place === 'text')
    .flatMap(({ clauses }) => clauses)
    .map(({ mood, tokens }) => ({
      mood,
      classes: tokens.flatMap(({ word }, index) => classesOf(word, tokens[index - 1]?.word)),
    }))
    .filter(({ classes }) => classes.some((name) => keyClasses.includes(name)));
  // "The account is no longer valid" and "the invoice never came" are reasons for a request.
  const denies = ({ mood, classes }: (typeof mentions)[number]): boolean =>
    mood === 'negated' && !classes.some((name) => REASONS.has(name));
  return mentions.some(({ classes }) => classes.includes(keyClasses[0] ?? '')) && mentions.every(denies);
}

/** A mail can be the document itself: one with a title and every required value under its label. */
function readAsForm(
  letter: Source,
  recognition: Recognition,
  { topics, probability }: Reading,
  context: Context,
): Draft | undefined {
  const isAboutPayment = ABOUT_PAYMENT.some((topic) => (topics.get(topic) ?? 0) > CONCEIVABLE);
  if (!recognition.document || probability < CONCEIVABLE || isAboutPayment || foreignSubjectTitle(letter, context))
    return undefined;
  const heading = letter.segments.map((segment) => mainHeading(segment, context.recognitions)).find((found) => found);
  if (heading?.recognition !== recognition) return undefined;
  const [draft] = readFields({ ...letter, heading }, recognition, context.reader).drafts;
  return draft && missingFields(draft).length === 0 && recognition.document.numberField in draft.tokens
    ? draft
    : undefined;
}

/** The second line of an order, read alone, can pass for a question about an order of that number. */
function tearsLinesApart(parts: readonly Draft[], whole: readonly Draft[]): boolean {
  const items = whole.flatMap(linesOf).map(({ sku }) => sku);
  return parts
    .flatMap(({ tokens }) => Object.values(tokens))
    .some(({ segment, start }) => items.some((item) => item.segmentId === segment.id && item.start === start));
}

/** The requests that a letter makes in its own words. */
export function readLetter(
  letter: Source,
  context: Context,
  reading: Reading = classify(letter.sentences, context),
): Verdict {
  const { recognition, probability, idle } = reading;
  const form = recognition && probability < SURE ? readAsForm(letter, recognition, reading, context) : undefined;
  if (form) return { drafts: [form], unsure: false };
  const isSure = probability >= (recognition?.sureFrom ?? SURE);
  if (!recognition || (idle >= SURE && !isSure)) return { drafts: [], unsure: false };
  const { drafts, doubtful } = readFields(letter, recognition, context.reader);
  const parts = splitLetter(letter.sentences, context);
  if (parts.length > 0 && !tearsLinesApart(parts, drafts)) return { drafts: parts, unsure: false };
  if (!isSure || (recognition.document && foreignSubjectTitle(letter, context))) return UNSURE;
  if (isDenied(letter, recognition, context)) return UNSURE;
  if (!doubtful) for (const draft of drafts) complete(draft, context);
  const lacksValues = drafts.some((draft) => missingFields(draft).length > 0 || Object.keys(draft.fields).length === 0);
  return lacksValues && probability < SURE_WITHOUT_VALUES ? UNSURE : { drafts, unsure: false };
}
