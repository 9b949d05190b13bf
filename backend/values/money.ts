import { conventionsOf } from './conventions.ts';
import { CURRENCY_PATTERN } from './currency.ts';
import { type Found, findMatches } from './found.ts';

/** Keeps hundredths within the integers that a double holds exactly. */
const MAX_WHOLE_DIGITS = 13;

const SPACE = '[ \\u00a0\\u202f\\u2009]';
const UNIT = `(?:${CURRENCY_PATTERN})`;
const CURRENCY = new RegExp(UNIT);
const SIGNED = /^(?:[-−–]\s*(?<leading>.+)|\((?<bracketed>.+)\)|(?<trailing>.+\d)\s?[-−]|\+?(?<positive>.+))$/;
const NUMBER =
  /^(?<whole>\d+|[1-9]\d{0,2}(?<group>[.,'’\s])\d{3}(?:\k<group>\d{3})*)(?:(?<mark>[.,])(?<fraction>\d{1,2}|[-–—]{1,2}))?$/;
const ONE_GROUP = /^\d{1,3}[.,]\d{3}$/;

function parseUnsigned(text: string, context: string): number | undefined {
  const { whole, group, mark, fraction = '' } = NUMBER.exec(text)?.groups ?? {};
  if (whole === undefined || (mark && mark === group)) return undefined;
  if (ONE_GROUP.test(text)) {
    const { decimalMark } = conventionsOf(context);
    if (!decimalMark || decimalMark === group) return undefined;
  }
  const digits = whole.replace(/\D/g, '');
  if (digits.length > MAX_WHOLE_DIGITS) return undefined;
  return Number(digits + fraction.replace(/\D/g, '').padEnd(2, '0'));
}

/** Signed hundredths. The context settles whether `1.234` is a thousand and more. */
export function parseMoney(text: string, context = ''): number | undefined {
  const { leading, bracketed, trailing, positive } = SIGNED.exec(text.replace(CURRENCY, '').trim())?.groups ?? {};
  const hundredths = parseUnsigned((leading ?? bracketed ?? trailing ?? positive ?? '').trim(), context);
  return hundredths && positive === undefined ? -hundredths : hundredths;
}

const WHOLE = `(?:[1-9]\\d{0,2}(?:(?:[.,'’]|${SPACE})\\d{3}){1,4}|\\d{1,${MAX_WHOLE_DIGITS}})`;
const AMOUNT = new RegExp(
  `(?:(?<![\\w,.-])[-−–](?:${UNIT}${SPACE}?)?)?(?<!\\d[.,'’/:-]?)${WHOLE}(?<fraction>[.,](?:\\d{1,2}|[-–—]{1,2}))?(?![.,/:]?\\d|${SPACE}?%)(?:(?<=[.,]\\d\\d)-(?![\\w-]))?`,
  'g',
);
const UNIT_BEFORE = new RegExp(`${UNIT}\\s?$`);
const UNIT_AFTER = new RegExp(`^\\s?${UNIT}`);
const LETTER = /\p{L}/u;
const UNIT_REACH = 12;

/** Numbers that have two decimals or stand next to a currency. */
export function findAmounts(text: string): Found<number>[] {
  return findMatches(text, AMOUNT, ({ 0: amount, index, groups }) => {
    const end = index + amount.length;
    const bare = groups?.fraction?.length === 3 && !LETTER.test(text.charAt(index - 1) + text.charAt(end));
    const isAmount =
      bare ||
      UNIT_AFTER.test(text.slice(end, end + UNIT_REACH)) ||
      UNIT_BEFORE.test(text.slice(Math.max(0, index - UNIT_REACH), index));
    return isAmount ? parseMoney(amount, text) : undefined;
  });
}
