/** A record number without the case and punctuation in which people differ. Look-ups use it. */
export function recordKey(number: string): string {
  return number.toUpperCase().replace(/[^\p{L}\p{N}]/gu, '');
}

/** The same, but keeping the gaps between digits: DN-1.5 is not DN-15, nor 2027-1-12 the same as 2027-11-2. */
export function exactKey(number: string): string {
  return number
    .split(/(?<=\p{N})[^\p{L}\p{N}]+(?=\p{N})/u)
    .map(recordKey)
    .join('.');
}

/** Whether `typed` is `number`, perhaps with all its gaps left out. */
export function spells(typed: string, number: string): boolean {
  return exactKey(typed) === exactKey(number) || exactKey(typed) === recordKey(number);
}

export interface RecordKeys {
  key: string;
  /** Without prefix and leading zeros: `20264642` for PO-2026-4642. */
  numberKey: string;
  /** The last group of digits alone: `4642`. */
  tailKey: string;
}

export function recordKeys(number: string): RecordKeys {
  const key = recordKey(number);
  const tail = /(?<!\d)\d+$/.exec(number)?.[0] ?? key;
  return { key, numberKey: key.replace(/^\p{L}*0*(?=\d)/u, ''), tailKey: tail.replace(/^0+(?=\d)/, '') };
}

/** Shorter runs of digits would match by chance. */
const MIN_SHORT_FORM_LENGTH = 4;

/** Whether `typed` is `number` without its prefix, or its last group. */
export function abbreviates(typed: string, number: string): boolean {
  const { key, numberKey: short } = recordKeys(typed);
  const { numberKey, tailKey } = recordKeys(number);
  return key.length >= MIN_SHORT_FORM_LENGTH && /^\d/.test(key) && (short === numberKey || short === tailKey);
}

/** Longer than a postcode or the usual customer number. */
const MIN_DISTINCTIVE_DIGITS = 7;
/** Longer than a date, or a year with a counter. */
const MIN_SERIES_DIGITS = 9;

/** Whether a number as written would hardly equal a record's by chance: it has a prefix, or is one long run of digits. */
export function isDistinctive(number: string): boolean {
  return /^\p{L}/u.test(number) || (/^\d+$/.test(number) && number.length >= MIN_DISTINCTIVE_DIGITS);
}

/** What numbers of one series share: `PO99999999`, or `4500999999`. A short run of digits belongs to no series. */
export function recordShape(key: string): string {
  const kept = /^\d/.test(key) ? (key.length >= MIN_SERIES_DIGITS ? 4 : key.length) : 0;
  return key.slice(0, kept) + key.slice(kept).replace(/\d/g, '9');
}
