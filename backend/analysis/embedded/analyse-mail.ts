import type { Extraction } from '../../../shared/extraction.ts';
import { type Context, classify, type Reading, UNSURE, type Verdict } from './context.ts';
import { labelWords } from './documents/grid.ts';
import { mainHeading, titleOf } from './documents/headings.ts';
import { type FoundDocument, isCited, readDocuments } from './documents/read-documents.ts';
import { checkAgainstLetter, mergeCopies, type SegmentsById } from './documents/reconcile.ts';
import { type Draft, emptyDraft, isComplete, missingFields } from './draft.ts';
import { readFields, type Source } from './fields/read-fields.ts';
import { COVER_NOTE, OVERRULING_TOPICS, REMINDER } from './other/topics.ts';
import { CONCEIVABLE, complete, fillGaps, foreignSubjectTitle, readLetter, subjectTitle } from './read-letter.ts';
import { isAutomaticReply, letterSentences, withoutLetterhead } from './text/message.ts';
import { textOf } from './text/tokenise.ts';

export type AnalyserInput = Pick<Extraction, 'segments' | 'eInvoices'>;

/** How likely it must be that the letter is about something else, for its attached document to be doubted or set aside. */
const DOUBTED = 0.75;
const OVERRULED = 0.9;
/** From this probability on, a letter only points at its attachments. */
const ONLY_A_COVER = 0.15;
/** A picture without text is a logo or a photo. */
const IMAGE = /^$|\.(?:png|jpe?g|gif|svg|webp|bmp|heic)$/i;

/** A note on top of a forwarded mail counts only where it makes a complete request of its own. */
function chooseLetter(context: Context): Source {
  const { letter, forwarded } = context.mail;
  if (!forwarded) return letter;
  const note = { ...letter, sentences: letter.sentences.filter(({ place }) => place === 'text') };
  const { drafts } = readLetter(note, context);
  const isOwnRequest = drafts.some((draft) => !draft.recognition.document && missingFields(draft).length === 0);
  if (isOwnRequest) return letter;
  const subject =
    forwarded.sentences[0]?.place === 'text' ? letter.sentences.filter(({ place }) => place !== 'text') : [];
  return { ...forwarded, sentences: [...subject, ...forwarded.sentences] };
}

/** Nobody asks for a copy of the very document that they enclose. */
function asksFor({ tokens }: Draft, number: string | undefined): boolean {
  return Object.values(tokens).some((token) => textOf(token).toUpperCase() === number);
}

/** A complaint or a reminder may enclose an invoice without asking for it to be recorded. */
function probabilityOfOtherMatter(
  { topics }: Reading,
  own: readonly Draft[],
  documents: readonly FoundDocument[],
): number {
  const isRival = (draft: Draft): boolean =>
    !draft.recognition.announcement &&
    missingFields(draft).length === 0 &&
    documents.every(
      ({ draft: { recognition }, number }) => recognition !== draft.recognition && !asksFor(draft, number),
    );
  const names = new Set([...OVERRULING_TOPICS, ...own.filter(isRival).map(({ recognition }) => recognition.caseType)]);
  return [...names].reduce((sum, name) => sum + (topics.get(name) ?? 0), 0);
}

function withDocuments(documents: FoundDocument[], letter: Source, context: Context, segments: SegmentsById): Verdict {
  const drafts = documents.map(({ draft }) => draft);
  if (letter.sentences.length === 0) return { drafts, unsure: false };
  const reading = classify(letter.sentences, context);
  // The documents have been read, and lend the letter no values for a request of its own.
  const own = readLetter(letter, { ...context, mail: { ...context.mail, attachments: [] } }, reading);
  const otherMatter = probabilityOfOtherMatter(reading, own.drafts, documents);
  const title = foreignSubjectTitle(letter, context);
  const isTitledOtherwise =
    title !== undefined &&
    !isCited(
      { title },
      drafts.map(({ recognition }) => recognition),
    );
  if (otherMatter > OVERRULED || (isTitledOtherwise && otherMatter > CONCEIVABLE)) return own;
  const isReminder = (reading.topics.get(REMINDER) ?? 0) > CONCEIVABLE;
  const titled = isReminder ? undefined : subjectTitle(letter, context)?.recognition;
  const isAnnounced = drafts.some(
    ({ recognition }) => recognition === titled || (reading.topics.get(recognition.caseType) ?? 0) >= CONCEIVABLE,
  );
  if (otherMatter > DOUBTED && !isAnnounced) return UNSURE;
  const [only] = documents;
  const [covering] =
    only && documents.length === 1 ? readFields(letter, only.draft.recognition, context.reader).drafts : [];
  if (only && covering) {
    checkAgainstLetter(only, covering, segments);
    fillGaps(only.draft, covering);
    if (Object.values(only.draft.recognition.fields).some(({ kind }) => kind === 'lines'))
      complete(only.draft, context);
  }
  const announcements = own.drafts.filter(
    (draft) => draft.recognition.announcement && missingFields(draft).length === 0,
  );
  return { drafts: [...drafts, ...announcements], unsure: false };
}

/** Of a file that could not be read, only its name and the mail's subject say what it was. */
function readUnreadable({ mail, recognitions }: Context): Draft[] {
  const subject = mail.letter.sentences
    .filter(({ place }) => place === 'subject')
    .flatMap(({ tokens }) => tokens.map(({ word }) => word));
  const unreadable = mail.attachments.filter(({ pages, name }) => pages.length === 0 && !IMAGE.test(name?.text ?? ''));
  const words = unreadable.flatMap(({ name }) => [...labelWords(name?.text ?? ''), ...subject]);
  const recognition = words.map((word) => titleOf(word, recognitions)).find((title) => title)?.recognition;
  return recognition ? [emptyDraft(recognition)] : [];
}

/** The requests of letters that came as files. */
function readAttachedLetters(context: Context): Verdict {
  const firstPages = context.mail.attachments.flatMap(({ pages }) => pages.slice(0, 1));
  const verdicts = firstPages.map((page): Verdict => {
    const heading = mainHeading(page, context.recognitions);
    if (heading && !heading.recognition && heading.prominence > 0) return { drafts: [], unsure: false };
    const verdict = readLetter({ segments: [page], sentences: withoutLetterhead(letterSentences(page)) }, context);
    return verdict.drafts.every(isComplete) ? verdict : UNSURE;
  });
  return { drafts: verdicts.flatMap(({ drafts }) => drafts), unsure: verdicts.some(({ unsure }) => unsure) };
}

export function analyseMail(input: AnalyserInput, context: Context): Verdict {
  if (input.segments.some(isAutomaticReply)) return { drafts: [], unsure: false };
  const segments = new Map(input.segments.map((segment) => [segment.id, segment]));
  const letter = chooseLetter(context);
  const documents = mergeCopies(readDocuments(input, context), segments);
  if (documents.length > 0) return withDocuments(documents, letter, context, segments);
  const reading = classify(letter.sentences, context);
  const isEmpty = letter.sentences.length === 0;
  const verdict = isEmpty ? { drafts: [], unsure: false } : readLetter(letter, context, reading);
  if (verdict.drafts.length > 0) return verdict;
  const isCover = isEmpty || verdict.unsure || (reading.topics.get(COVER_NOTE) ?? 0) >= ONLY_A_COVER;
  const attached = isCover ? readAttachedLetters(context) : verdict;
  if (attached.drafts.length > 0) return attached;
  const isReminder = (reading.topics.get(REMINDER) ?? 0) > 0.5;
  return { drafts: isReminder ? [] : readUnreadable(context), unsure: verdict.unsure || attached.unsure };
}
