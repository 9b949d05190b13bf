/** How the writer of a text spells numbers and dates. A key is missing where the text does not tell, or tells both. */
export interface Conventions {
  decimalMark?: ',' | '.';
  dateOrder?: 'day_first' | 'month_first';
  american: boolean;
}

const DECIMAL_COMMA = /\d,(?:\d\d(?![.,]?\d)|[-–])/;
const DECIMAL_POINT = /(?<![\d.])\d{1,12}\.\d\d(?![.\d])(?! ?(?:Uhr|h|am|pm)\b)/;
const DAY_FIRST = /(?<![\d/-])(?:1[3-9]|2\d|3[01])([/-])(?:0?[1-9]|1[0-2])\1(?:\d\d){1,2}(?![\d/-])/;
const MONTH_FIRST = /(?<![\d/-])(?:0?[1-9]|1[0-2])([/-])(?:1[3-9]|2\d|3[01])\1(?:\d\d){1,2}(?![\d/-])/;
const AMERICAN = /\b(?:USD|USA|United States)\b|US ?\$|, [A-Z]{2} \d{5}(?:-\d{4})?(?![ \d])/;
const EUROPEAN = /[€£]|\b(?:EUR|GBP|CHF|PLN|VAT|United Kingdom)\b/;
const GERMAN = /\b(?:und|der|die|wir|bitte|Sie|Ihre?|Rechnung)\b/;
const ENGLISH = /\b(?:and|the|[Pp]lease|your?|[Ii]nvoice)\b/;

function either<T>(first: boolean, second: boolean, values: readonly [T, T]): T | undefined {
  if (first === second) return undefined;
  return first ? values[0] : values[1];
}

function readConventions(text: string): Conventions {
  const american = AMERICAN.test(text);
  const comma = DECIMAL_COMMA.test(text);
  const point = DECIMAL_POINT.test(text);
  const decimalMark =
    comma || point
      ? either(comma, point, [',', '.'] as const)
      : either(GERMAN.test(text), ENGLISH.test(text), [',', '.'] as const);
  const dayFirst = DAY_FIRST.test(text);
  const monthFirst = MONTH_FIRST.test(text);
  const orders = ['day_first', 'month_first'] as const;
  const dateOrder =
    dayFirst || monthFirst
      ? either(dayFirst, monthFirst, orders)
      : either(decimalMark === ',' || EUROPEAN.test(text), american, orders);
  return { decimalMark, dateOrder, american };
}

let latest = { text: '', conventions: readConventions('') };

/** Remembers the latest text, so that a page with a thousand ambiguous values is read once. */
export function conventionsOf(text: string): Conventions {
  if (text !== latest.text) latest = { text, conventions: readConventions(text) };
  return latest.conventions;
}
