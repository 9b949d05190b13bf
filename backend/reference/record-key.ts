/** A record number without the case and punctuation in which people differ. */
export function recordKey(number: string): string {
  return number.toUpperCase().replace(/[^\p{L}\p{N}]/gu, '');
}

/** Shorter runs of digits would match by chance. */
const MIN_SHORT_KEY_LENGTH = 4;

export interface RecordKeys {
  key: string;
  /** Without the prefix: `20264642` for PO-2026-4642. */
  numberKey: string | null;
  /** The last group alone: `4642`. */
  tailKey: string | null;
}

export function recordKeys(number: string): RecordKeys {
  const key = recordKey(number);
  const longEnough = (short = ''): string | null => (short.length >= MIN_SHORT_KEY_LENGTH ? short : null);
  return { key, numberKey: longEnough(key.replace(/^\p{L}+/u, '')), tailKey: longEnough(/\d+$/.exec(number)?.[0]) };
}

/** What numbers of one series share: `PO99999999`. */
export function recordShape(key: string): string {
  return key.replace(/\d/g, '9');
}
