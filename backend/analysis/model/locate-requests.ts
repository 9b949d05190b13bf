import type { Passage } from '../../../shared/primitives.ts';
import { MAX_REPLY_DRAFT_LENGTH, type ProposedRequest } from '../../../shared/proposal.ts';
import type { Recognition } from '../../playbooks/recognition.ts';
import { isRecordKind } from '../embedded/fields/candidates.ts';
import type { Excerpt } from './excerpts.ts';
import { locateLines } from './locate-lines.ts';
import { findLookalike, findQuote, locateQuote } from './locate-quote.ts';
import type { Answer, QuotedRequest } from './prompt.ts';

/** Two invoices share an account and a currency, and each must point at its own: the part with its number goes first. */
function ownPartFirst(quoted: QuotedRequest, { document, fields }: Recognition, excerpts: Excerpt[]): Excerpt[] {
  const number = document && quoted.fields[document.numberField];
  const definition = document && fields[document.numberField];
  if (typeof number !== 'string' || !definition) return excerpts;
  const pages = excerpts.filter(({ segment }) => segment.role === 'document');
  const page = pages.find((excerpt) => locateQuote(definition, number, [excerpt]));
  return [...new Set([...pages.filter(({ segment }) => segment.partId === page?.segment.partId), ...excerpts])];
}

/** A reply keeps an old subject. Where only that names the model's record and the letter another, a person chooses. */
function rivalOfSubject(quote: string, excerpts: Excerpt[]): Passage | undefined {
  const letter = excerpts.filter(({ segment }) => segment.role !== 'subject');
  return letter.some(({ text }) => findQuote(text, quote).length > 0) ? undefined : findLookalike(quote, letter);
}

function locateRequest(quoted: QuotedRequest, recognition: Recognition, shown: Excerpt[]): ProposedRequest {
  const excerpts = ownPartFirst(quoted, recognition, shown);
  // An earlier mail can say which record is meant. Its accounts, addresses and quantities may be out of date.
  const current = excerpts.filter(({ segment }) => segment.role !== 'quoted');
  const fields: ProposedRequest['fields'] = {};
  const contradictions: ProposedRequest['contradictions'] = [];
  for (const [name, definition] of Object.entries(recognition.fields)) {
    const quote = quoted.fields[name] ?? '';
    const located = Array.isArray(quote)
      ? locateLines(quote, current)
      : locateQuote(definition, quote, isRecordKind(definition.kind) ? excerpts : current);
    if (!located) continue;
    const rival = typeof quote === 'string' && isRecordKind(definition.kind) && rivalOfSubject(quote, current);
    if (rival) contradictions.push({ field: name, passages: [located as Passage, rival] });
    else fields[name] = located;
  }
  const { caseType, replyDraft } = quoted;
  const hasDraft = replyDraft && replyDraft.length <= MAX_REPLY_DRAFT_LENGTH;
  return { caseType, fields, contradictions, ...(hasDraft && { replyDraft }) };
}

/** Turns the model's quotes into passages. What is not in the text that it was shown is dropped. */
export function locateRequests(options: {
  answer: Answer;
  recognitions: readonly Recognition[];
  excerpts: Excerpt[];
}): ProposedRequest[] {
  const requests = options.answer.requests.flatMap((quoted) => {
    const recognition = options.recognitions.find(({ caseType }) => caseType === quoted.caseType);
    return recognition ? locateRequest(quoted, recognition, options.excerpts) : [];
  });
  return [
    ...new Map(requests.map((request) => [JSON.stringify([request.caseType, request.fields]), request])).values(),
  ];
}
