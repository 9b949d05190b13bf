import { conventionsOf } from './conventions.ts';
import { type Found, findMatches } from './found.ts';

// German, English, Dutch, French, Italian, Spanish and Polish. Asking Intl for them would load seven locales at each start.
const MONTH_NAMES = [
  'jan januar jänner jän january januari janvier janv gennaio enero stycznia',
  'feb februar feber february februari février fevrier févr febbraio febrero lutego',
  'mar mär märz maerz mrz march maart mrt mars marzo marca',
  'apr april avril avr aprile abril kwietnia',
  'mai may mei maggio mayo maja',
  'jun juni june juin giugno junio czerwca',
  'jul juli july juillet juil luglio julio lipca',
  'aug august augustus août aout agosto sierpnia',
  'sep sept september septembre settembre septiembre września',
  'okt oct oktober october octobre ottobre octubre października',
  'nov november novembre noviembre listopada',
  'dez dec dezember december décembre decembre déc dicembre diciembre grudnia',
];
const MONTHS = new Map(MONTH_NAMES.flatMap((names, index) => names.split(' ').map((name) => [name, index + 1])));

const NAME = '[A-Za-z][A-Za-zäéûśź]{2,11}';
const ORDINAL = '(?:st|nd|rd|th|er)?';
const FORMS = [
  '(?<isoYear>\\d{4})(?<isoMark>[-/.])(?<isoMonth>\\d\\d?)\\k<isoMark>(?<isoDay>\\d\\d?)',
  '(?<first>\\d\\d?)(?<mark>[/-]|\\. ?)(?<second>\\d\\d?)\\k<mark>(?<year>\\d{4}|(?<! )\\d\\d)',
  `(?<day>\\d\\d?)${ORDINAL}(?:\\.?\\s?|-|\\s(?:of|de)\\s)(?<name>${NAME})(?:\\.?,?\\s(?:de\\s)?(?=\\d{4})|-)(?<namedYear>\\d{4}|\\d\\d)`,
  `(?<leadingName>${NAME})\\.?\\s(?<trailingDay>\\d\\d?)${ORDINAL}\\s?,?\\s?(?<!\\d)(?<trailingYear>\\d{4})`,
].join('|');
const WHOLE_DATE = new RegExp(`^(?:${FORMS})$`);
const DATE = new RegExp(`\\b(?<!\\w[/-]|\\d\\.)(?:${FORMS})(?!\\w|[/.,]\\d)`, 'g');
const FIRST_YEAR = 1970;
const LAST_YEAR = 2099;

function toIsoDate(yearText = '', month = 0, day = 0): string | undefined {
  const year = Number(yearText) + (yearText.length === 2 ? 2000 : 0);
  if (year < FIRST_YEAR || year > LAST_YEAR) return undefined;
  const date = new Date(Date.UTC(year, month - 1, day));
  return date.getUTCMonth() === month - 1 && date.getUTCDate() === day ? date.toISOString().slice(0, 10) : undefined;
}

function readDate(groups: Partial<Record<string, string>>, context: string): string | undefined {
  if (groups.isoYear) return toIsoDate(groups.isoYear, Number(groups.isoMonth), Number(groups.isoDay));
  const name = groups.name ?? groups.leadingName;
  if (name) {
    const day = Number(groups.day ?? groups.trailingDay);
    return toIsoDate(groups.namedYear ?? groups.trailingYear, MONTHS.get(name.toLowerCase()), day);
  }
  const dayFirst = toIsoDate(groups.year, Number(groups.second), Number(groups.first));
  if (groups.mark?.startsWith('.')) return dayFirst;
  const monthFirst = toIsoDate(groups.year, Number(groups.first), Number(groups.second));
  if (!dayFirst || !monthFirst || dayFirst === monthFirst) return dayFirst ?? monthFirst;
  const { dateOrder } = conventionsOf(context);
  return dateOrder && (dateOrder === 'day_first' ? dayFirst : monthFirst);
}

/** A full date as `YYYY-MM-DD`. The context settles whether `03/12/2026` is in March. */
export function parseDate(text: string, context = ''): string | undefined {
  const groups = WHOLE_DATE.exec(text.trim())?.groups;
  return groups && readDate(groups, context);
}

export function findDates(text: string): Found<string>[] {
  return findMatches(text, DATE, ({ groups, index }) => {
    const date = groups && readDate(groups, text);
    // In "27 Date 2026-12-09", the false start must not use up the year of the true date.
    if (!date) DATE.lastIndex = index + 1;
    return date;
  });
}
