import type { FieldKind } from '../../shared/case-type.ts';
import { parseCurrency } from './currency.ts';
import { parseDate } from './date.ts';
import { findIbans } from './iban.ts';
import { parseIdentifier } from './identifier.ts';
import { parseMoney } from './money.ts';
import { parseCity, parsePostcode, parseStreet } from './postal-address.ts';

/** A passage as long as the mail must cost no more than a short one, and carry no more into a target. */
const MAX_VALUE_LENGTH = 120;
const MAX_TEXT_LENGTH = 2000;

export type ValueKind = Exclude<FieldKind, 'lines' | 'flag'>;

function parseIban(text: string): string | undefined {
  const [iban] = findIbans(text);
  return iban?.valid && iban.start === 0 && iban.end === text.length ? iban.value : undefined;
}

const PARSERS: Record<ValueKind, (text: string, context?: string) => string | number | undefined> = {
  money: parseMoney,
  currency: parseCurrency,
  date: parseDate,
  iban: parseIban,
  identifier: parseIdentifier,
  order: parseIdentifier,
  invoice: parseIdentifier,
  street: parseStreet,
  postcode: parsePostcode,
  city: parseCity,
  text: (text) => text,
};

/**
 * The value that the whole of `text` spells, or undefined where it is malformed or ambiguous. Money is a number of
 * hundredths; all else is a string. `context` is the text around it, which may settle an ambiguity.
 */
export function parseValue(options: { kind: ValueKind; text: string; context?: string }): string | number | undefined {
  const { kind, context } = options;
  const text = options.text.trim();
  if (text === '' || text.length > (kind === 'text' ? MAX_TEXT_LENGTH : MAX_VALUE_LENGTH)) return undefined;
  return PARSERS[kind](text.normalize('NFC'), context);
}
