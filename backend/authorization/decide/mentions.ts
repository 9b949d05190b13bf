import { distance } from 'fastest-levenshtein';
import type { Segment } from '../../../shared/extraction.ts';
import type { Mention } from '../../playbooks/define-playbook.ts';
import { recordKey } from '../../reference/record-key.ts';
import type { Found } from '../../values/found.ts';
import { findIbans } from '../../values/iban.ts';

/** Recognition confuses a digit or two; the checksum then fails, so no other real account is this close. */
const MAX_MISREAD_CHARACTERS = 2;
const MIN_KEY_LENGTH = 4;
const RECORD_NUMBER =
  /(?<![\p{L}\p{N}])(?:[A-Za-z]{1,6}([ ._/-])?)?(\d[\dA-Za-z]{0,30}(?:[./-][\dA-Za-z]{1,30}){0,5})/gu;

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

function findRecordKeys({ text }: Segment): Found<string>[] {
  const found: Found<string>[] = [];
  for (const { 0: whole, 1: separator, 2: number = '', index } of text.matchAll(RECORD_NUMBER)) {
    const end = index + whole.length;
    found.push({ value: recordKey(whole), start: index, end });
    // The letters may be a word of the sentence, as in "zu 4711".
    if (separator === ' ' || separator === '.') {
      found.push({ value: recordKey(number), start: end - number.length, end });
    }
  }
  return found.filter(({ value }) => value.length >= MIN_KEY_LENGTH);
}

/** The keys of whatever could be a record number. History is left out: it names records that are not asked about. */
export function findRecordMentions(segments: Segment[]): Mention<string>[] {
  return findMentions(
    segments.filter(({ role }) => role !== 'quoted'),
    findRecordKeys,
  );
}
