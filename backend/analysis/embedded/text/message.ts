import type { Segment } from '../../../../shared/extraction.ts';
import type { Span } from './find-addresses.ts';
import { type Sentence, splitSentences } from './sentences.ts';
import { tokenise } from './tokenise.ts';

const SUBJECT_PREFIX = /^(?:\s*(?:\[[^\]\n]{1,20}\]|(?:re|aw|antw|wg|fwd?)\s?:)){1,10}/i;
const AUTOMATIC_REPLY =
  /^\s*(?:auto(?:matische|matic|mated)?[ -]?(?:reply|response|antwort)|abwesen[\p{L} ]{1,20}|out of (?:the )?office[\p{L} ]{0,12}|gelesen|read|unzustellbar|undeliverable)\s?:/iu;
const REPLY = /\b(?:re|aw|antw)\s?:/i;
const CLOSING =
  /^[ \t]{0,8}(?:[\p{L} ]{5,30} \/ )?(?:--[ \t]?$|met vriendelijke groet(?:en)?|cordialement|cordiali saluti|saludos|pozdrawiam|(?:(?:vielen |besten )?danke? (?:und|&|\+) |(?:many )?thanks (?:and|&) )?(?:(?:mit )?(?:(?:freundlich|best|herzlich|viel|lieb|schön|sonnig)\p{L}{1,2} )?gr(?:ü|ue|u)(?:ß|ss)(?:e|en)?|mfg|[lv]g|(?:with )?(?:(?:kind|best|warm)(?:est)? )?regards|best wishes|(?:yours )?(?:sincerely|faithfully)|cheers)(?![\p{L}])[^\n]{0,30}$)/imu;
/** A signature without a closing formula: a paragraph that opens with a person's name and has a phone number or address. */
const CONTACT_BLOCK =
  /(?<![:\s])[ \t]{0,8}\n(?:[ \t]{0,8}\n){1,4}(?:(?:Dr|Prof|Ing|Mag|i\. ?[AV])\. ){0,2}\p{Lu}[\p{Ll}'’-]{1,20}(?: (?:von |van |de )?\p{Lu}[\p{L}'’-]{0,20}\p{Ll}){1,2}(?<!GmbH|Ltd|Limited|Inc|dresse|nschrift|ddress)\n(?:[^\n]{1,120}\n){0,5}?[^\n]{0,80}(?:@|\b(?:Tel|Phone|Mobil|Fon))/u;
const POSTSCRIPT = /^[ \t]{0,8}(?:P\.? ?S\b|N\.?B\b|Nachtrag)[^\n]*(?:\n[^\n]+){0,8}/im;
const HEADER_LINE =
  /^[> \t*]{0,8}(?:(?:von|from|an|to|cc|gesendet|sent|datum|date|(?<subject>betreff|subject))\*?:|-{2,}[^\n]{0,60}(?:nachricht|message)|(?:anfang der weiter|begin forwarded))[^\n]*\n?/gimu;

/** More than a firm's name has. */
const MIN_PROSE_WORDS = 7;
const MIN_SENTENCE_WORDS = 3;

/** An out-of-office note or a receipt repeats the subject of a request, and makes none. */
export function isAutomaticReply({ role, text }: Segment): boolean {
  return role === 'subject' && AUTOMATIC_REPLY.test(text.replace(SUBJECT_PREFIX, ''));
}

export function sentencesOf(segment: Segment, span?: Span): Sentence[] {
  return splitSentences(tokenise(segment, span), 'text');
}

export function subjectSentences(segment: Segment, span: Span = { start: 0, end: segment.text.length }): Sentence[] {
  const prefix = SUBJECT_PREFIX.exec(segment.text.slice(span.start, span.end))?.[0] ?? '';
  const start = span.start + prefix.length;
  const notice = AUTOMATIC_REPLY.exec(segment.text.slice(start, span.end))?.[0] ?? '';
  const rest = tokenise(segment, { start: start + notice.length, end: span.end });
  return [
    ...splitSentences(tokenise(segment, { start, end: start + notice.length }), 'subject'),
    ...splitSentences(rest, notice || REPLY.test(prefix) ? 'reply_subject' : 'subject'),
  ];
}

function postscriptSentences(segment: Segment, start: number, end: number): Sentence[] {
  const match = POSTSCRIPT.exec(segment.text.slice(start, end));
  return match ? sentencesOf(segment, { start: start + match.index, end: start + match.index + match[0].length }) : [];
}

/** What the writer says, without the signature: its accounts, addresses and slogans are no part of a request. */
export function letterSentences(segment: Segment, span: Span = { start: 0, end: segment.text.length }): Sentence[] {
  if (segment.role === 'signature') return postscriptSentences(segment, span.start, span.end);
  const text = segment.text.slice(span.start, span.end);
  const firstLineEnd = text.indexOf('\n', text.search(/\S/)) + 1;
  // "Grüß Gott" opens a letter.
  const closing = firstLineEnd > 0 ? text.slice(firstLineEnd).search(CLOSING) : -1;
  const ownLength = closing < 0 ? text.search(CONTACT_BLOCK) : firstLineEnd + closing;
  if (ownLength < 0) return sentencesOf(segment, span);
  const end = span.start + ownLength;
  return [...sentencesOf(segment, { start: span.start, end }), ...postscriptSentences(segment, end, span.end)];
}

/** A letter on paper opens with its sender's and its recipient's address, which say nothing about what it asks. */
export function withoutLetterhead(sentences: Sentence[]): Sentence[] {
  const isProse = ({ tokens }: Sentence): boolean => {
    const words = tokens.filter(({ kind }) => kind === 'word').length;
    const isFinished = /^[.:!?]$/.test(tokens.at(-1)?.word ?? '') && (tokens.at(-2)?.word.length ?? 0) > 4;
    return (
      words >= (isFinished ? MIN_SENTENCE_WORDS : MIN_PROSE_WORDS) && !tokens.some(({ kind }) => kind === 'address')
    );
  };
  const head = sentences.slice(0, Math.max(0, sentences.findIndex(isProse)));
  return sentences.slice(head.findLastIndex(({ tokens }) => tokens.some(({ kind }) => kind === 'address')) + 1);
}

/** The first forwarded letter, with the subject from its header block and without the history below it. */
export function forwardedSentences(segment: Segment): Sentence[] {
  const subject: Sentence[] = [];
  const letter = { start: Math.max(0, segment.text.search(/\S/)), end: segment.text.length };
  const offset = letter.start;
  for (const { 0: line, index: found, groups } of segment.text.slice(offset).matchAll(HEADER_LINE)) {
    const index = offset + found;
    if (segment.text.slice(letter.start, index).trim() !== '') {
      if (!/^\W*(?:von|from|-)/i.test(line)) continue;
      letter.end = index;
      break;
    }
    letter.start = index + line.length;
    if (groups?.subject)
      subject.push(...subjectSentences(segment, { start: index + line.indexOf(':') + 1, end: letter.start }));
  }
  return [...subject, ...letterSentences(segment, letter)];
}
