import { distance } from 'fastest-levenshtein';
import type { Segment } from '../../../shared/extraction.ts';
import type { Mention } from '../../playbooks/define-playbook.ts';
import { recordKey } from '../../reference/record-key.ts';
import type { Found } from '../../values/found.ts';
import { findIbans } from '../../values/iban.ts';

/** Recognition confuses a digit or two; the checksum then fails, so no other real account is this close. */
const MAX_MISREAD_CHARACTERS = 2;
const MIN_KEY_LENGTH = 4;
/** Bounded, so that a long run of numbers costs linear time. After a prefix, single spaces may part the groups too. */
const RECORD_NUMBER =
  /(?<![\p{L}\p{N}])(?:[A-Za-z]{1,6}([ ._/‐-―-])?)?(\d[\dA-Za-z]{0,30}(?:[./‐-―-][\dA-Za-z]{1,30}){0,5})(?=((?: \d{1,12}\b){0,2}))/gu;
const ORDER_LABEL = /(?:bestell|auftrag|order|commande|referen|zeichen|\bP\.?O\b)\D{0,30}$/i;
const LABEL_REACH = 45;

export function findMentions<T>(segments: Segment[], find: (segment: Segment) => Found<T>[]): Mention<T>[] {
  return segments.flatMap((segment) =>
    find(segment).map(({ value, start, end }) => ({
      value,
      passage: { segmentId: segment.id, start, end },
      text: segment.text.slice(start, end),
      segment,
    })),
  );
}

/** Every role counts, history and signatures too: the sender decides what looks like one. */
export function findUnknownAccounts(segments: Segment[], known: readonly string[]): Mention<string>[] {
  return findMentions(segments, ({ text, recognised }) =>
    findIbans(text).filter(({ value, valid }) => {
      const tolerance = recognised && !valid ? MAX_MISREAD_CHARACTERS : 0;
      return !known.some((account) => distance(account, value) <= tolerance);
    }),
  );
}

/** The number from `start` up to each of its group ends, since a position may follow it: "BE-2027-1001/10". */
function beginnings(text: string, start: number, end: number): Found<string>[] {
  return Array.from(text.slice(start, end).matchAll(/\d[\dA-Za-z]*/g), ({ 0: group, index }) => {
    const groupEnd = start + index + group.length;
    return { value: recordKey(text.slice(start, groupEnd)), start, end: groupEnd };
  });
}

function findRecordKeys({ text }: Segment): Found<string>[] {
  const found: Found<string>[] = [];
  for (const { 0: whole, 1: separator, 2: number = '', 3: spaced = '', index } of text.matchAll(RECORD_NUMBER)) {
    const end = index + whole.length;
    found.push(...beginnings(text, index, whole === number ? end : end + spaced.length));
    // The letters may be a word of the sentence, as in "zu 4711".
    if (separator === ' ' || separator === '.') found.push(...beginnings(text, end - number.length, end));
  }
  return found.filter(({ value }) => value.length >= MIN_KEY_LENGTH);
}

/** Bare digits could be a postcode or a customer number. They name an order only behind a word for one. */
export function labelledAsOrder(mentions: Mention<string>[]): Mention<string>[] {
  return mentions.filter(({ value, segment, passage }) => {
    if (!/^\d/.test(value) || /^[./-]\d/.test(segment.text.slice(passage.end, passage.end + 2))) return false;
    return ORDER_LABEL.test(segment.text.slice(Math.max(0, passage.start - LABEL_REACH), passage.start));
  });
}

/** The keys of whatever could be a record number. History is left out: it names records that are not asked about. */
export function findRecordMentions(segments: Segment[]): Mention<string>[] {
  return findMentions(
    segments.filter(({ role }) => role !== 'quoted'),
    findRecordKeys,
  );
}
