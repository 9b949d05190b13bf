import type { FieldKind } from '../../shared/case-type.ts';
import type { Language } from '../../shared/primitives.ts';
import { LOCALES } from './language.ts';

const MINOR_UNITS = 100;
const CENTS = { minimumFractionDigits: 2, maximumFractionDigits: 2 };
const DAY = { day: '2-digit', month: '2-digit', year: 'numeric' } as const;
/** Enough to tell packages apart by eye. */
const SHORT_HASH_LENGTH = 12;

export function formatMoney(minorUnits: number, currency: string | undefined, language: Language): string {
  const style = currency && /^[A-Z]{3}$/.test(currency) ? ({ style: 'currency', currency } as const) : {};
  return new Intl.NumberFormat(LOCALES[language], { ...CENTS, ...style }).format(minorUnits / MINOR_UNITS);
}

/** A calendar day is the same in every time zone. In English the month is a word, as 01/02 reads both ways. */
export function formatDay(day: string, language: Language): string {
  const month = language === 'en' ? 'short' : DAY.month;
  return new Date(day).toLocaleDateString(LOCALES[language], { ...DAY, month, timeZone: 'UTC' });
}

export function formatInstant(instant: string, language: Language): string {
  return new Date(instant).toLocaleString(LOCALES[language], { dateStyle: 'medium', timeStyle: 'short' });
}

export function formatIban(iban: string): string {
  return iban.replace(/.{4}(?!$)/g, '$& ');
}

export function shortHash(hash: string): string {
  return hash.slice(0, SHORT_HASH_LENGTH);
}

export interface TypedValue {
  kind: FieldKind;
  value: string | number;
  currency?: string | undefined;
}

export function formatValue({ kind, value, currency }: TypedValue, language: Language): string {
  if (typeof value === 'number') return kind === 'money' ? formatMoney(value, currency, language) : String(value);
  if (kind === 'date') return formatDay(value, language);
  return kind === 'iban' ? formatIban(value) : value;
}
