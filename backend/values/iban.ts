import { countrySpecs, ValidationErrorsIBAN, validateIBAN } from 'ibantools';
import type { Found } from './found.ts';

// "IBANDE02…" and "KontoDE02…" are accounts to a reader too, but the end of a word before a date ("vom 12.11.") is not.
const IBAN_START = /(?:[A-Z]{2}|(?<=^|\P{L}|iban|IBAN)[A-Za-z]{2})[\s-]?\d{2}/gu;
/** One stretch of prose in 97 has the right checksum. No account is written with a word of five letters in it. */
const WORD = /[A-Za-z][a-z]{4}/;
const SEPARATOR = /[\s.\-‐-―_/·]/;
const ALPHANUMERIC = /[A-Za-z0-9]/;
/** Enough for a line break with indentation; more would join unrelated columns. */
const MAX_SEPARATOR_RUN = 4;

export interface FoundIban extends Found<string> {
  /** False for an account with a typing error, which a reader would still take for one. */
  valid: boolean;
}

/** By ISO 13616 alone. An account that fails only its country's own check digit must still be seen by the stop rules. */
function isValid(iban: string): boolean {
  return validateIBAN(iban).errorCodes.every((code) => code === ValidationErrorsIBAN.WrongAccountBankBranchChecksum);
}

function readIban(text: string, start: number): FoundIban | undefined {
  const spec = countrySpecs[text.slice(start, start + 2).toUpperCase()];
  if (!spec?.chars || !spec.bban_regexp) return undefined;
  let value = '';
  let end = start;
  for (let separators = 0; value.length < spec.chars; end++) {
    const character = text[end] ?? '';
    if (ALPHANUMERIC.test(character)) {
      value += character.toUpperCase();
      separators = 0;
    } else if (!SEPARATOR.test(character) || ++separators > MAX_SEPARATOR_RUN) {
      return undefined;
    }
  }
  const labelled = /IBAN\W{0,4}$/i.test(text.slice(Math.max(0, start - 8), start));
  if (!labelled && WORD.test(text.slice(start + 2, end))) return undefined;
  if (isValid(value)) return { value, start, end, valid: true };
  // Without the checksum, only the label tells an account from a VAT id followed by a phone number.
  return labelled && new RegExp(spec.bban_regexp).test(value.slice(4))
    ? { value, start, end, valid: false }
    : undefined;
}

/** Every IBAN in the text, however it is grouped, in upper case without spaces. */
export function findIbans(text: string): FoundIban[] {
  const found: FoundIban[] = [];
  for (const { index } of text.matchAll(IBAN_START)) {
    if (index < (found.at(-1)?.end ?? 0)) continue;
    const iban = readIban(text, index);
    if (iban) found.push(iban);
  }
  return found;
}
