import { format, formatColor, isDateFormat } from 'numfmt';

/** Excel takes separators and short dates from the reader's system, and most readers work in German. */
const OPTIONS = { locale: 'de', nbsp: false, throws: false, invalid: '', indexColors: false };
/** Days between the two starts of Excel's calendar. */
const DAYS_TO_1904 = 1462;

const SYSTEM_LONG_DATE = /^\[\$-(?:F800|x-sysdate)\]/i;

/** The formats that a workbook names by number only, as German Excel shows them. */
export const BUILT_IN_FORMATS: Record<number, string> = {
  1: '0',
  2: '0.00',
  3: '#,##0',
  4: '#,##0.00',
  5: '#,##0 "€"',
  6: '#,##0 "€"',
  7: '#,##0.00 "€"',
  8: '#,##0.00 "€"',
  9: '0%',
  10: '0.00%',
  11: '0.00E+00',
  12: '# ?/?',
  13: '# ??/??',
  14: 'dd\\.mm\\.yyyy',
  15: 'dd\\. mmm yy',
  16: 'dd\\. mmm',
  17: 'mmm yy',
  18: 'h:mm AM/PM',
  19: 'h:mm:ss AM/PM',
  20: 'hh:mm',
  21: 'hh:mm:ss',
  22: 'dd\\.mm\\.yyyy hh:mm',
  37: '#,##0',
  38: '#,##0',
  39: '#,##0.00',
  40: '#,##0.00',
  41: '#,##0',
  42: '#,##0 "€"',
  43: '#,##0.00',
  44: '#,##0.00 "€"',
  45: 'mm:ss',
  46: '[h]:mm:ss',
  47: 'mm:ss.0',
  48: '##0.0E+0',
};

export type CellValue = string | number;

export interface Display {
  /** Empty where the format hides the value, or is none that we understand. */
  text: string;
  /** A colour's name, or its number in the palette of formats. */
  colour?: string | number;
}

function normalize(pattern: string): string {
  if (SYSTEM_LONG_DATE.test(pattern)) return 'dddd, d\\. mmmm yyyy';
  // A locale in the pattern picks a currency or month names; it must not change the separators.
  const neutral = pattern.replace(/(\[\$[^[\]-]*)-[\w-]+\]/g, '$1]').replaceAll('[$]', '');
  // Export programs write units without quotes, as in `0.00 EUR`.
  return neutral.includes('"')
    ? neutral
    : neutral.replace(/(?<=[0#] )[a-z]{2,}\.?|(?<=^|;)[A-Z]{3}(?= [0#])/gi, '"$&"');
}

export function display(value: CellValue, pattern = 'General', from1904 = false): Display {
  // Excel would shorten a long article number to 4E+12, but shows every digit in the formula bar.
  if (pattern === 'General' && (typeof value === 'string' || Number.isSafeInteger(value))) {
    return { text: String(value) };
  }

  const neutral = normalize(pattern);
  const shifted = from1904 && typeof value === 'number' && isDateFormat(neutral) ? value + DAYS_TO_1904 : value;
  const colour = neutral.includes('[') ? formatColor(neutral, shifted, OPTIONS) : undefined;
  return { text: format(neutral, shifted, OPTIONS).trim(), colour: colour ?? undefined };
}
