import { conventionsOf } from './conventions.ts';
import { type Found, findMatches } from './found.ts';

const SIGNS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    '€': 'EUR',
    euro: 'EUR',
    euros: 'EUR',
    '£': 'GBP',
    us$: 'USD',
    'us-dollar': 'USD',
    'fr.': 'CHF',
    'sfr.': 'CHF',
    franken: 'CHF',
    zł: 'PLN',
    kč: 'CZK',
    '₹': 'INR',
  }),
);

/** Signs that several currencies share. The text around one must name exactly one of them. */
const SHARED_SIGNS: ReadonlyMap<string, readonly string[]> = new Map(
  Object.entries({
    $: ['USD', 'CAD', 'AUD', 'NZD', 'SGD', 'HKD', 'MXN'],
    kr: ['SEK', 'NOK', 'DKK', 'ISK'],
    '¥': ['JPY', 'CNY'],
  }),
);

// Not every ISO code: ALL, TOP and CUP are words on many a page.
const TRADE_CODES = ['EUR', 'GBP', 'CHF', 'PLN', 'CZK', 'HUF', 'RON', 'BGN', 'INR', 'BRL', 'ZAR', 'KRW', 'AED', 'TRY'];
const CODES = [...TRADE_CODES, ...[...SHARED_SIGNS.values()].flat()].join('|');

/** The source of a pattern for a currency's code, sign or name. */
export const CURRENCY_PATTERN = `US\\$|[€£$¥₹]|(?<![A-Za-zÀ-ÿ])(?:${CODES}|EURO|[Ee]ur(?:os?)?|US-Dollar|Franken|S?Fr\\.(?= ?\\d)|zł|Kč|kr)(?![A-Za-zÀ-ÿ])`;
const CURRENCY = new RegExp(CURRENCY_PATTERN, 'g');

let isoCodes: ReadonlySet<string> | undefined;
let latest: { sign: string; context: string; code: string | undefined } | undefined;

function settleSharedSign(sign: string, codes: readonly string[], context: string): string | undefined {
  if (latest?.sign !== sign || latest.context !== context) {
    const named = codes.filter((code) => context.includes(code));
    if (named.length === 0 && sign === '$' && conventionsOf(context).american) named.push('USD');
    latest = { sign, context, code: named.length === 1 ? named[0] : undefined };
  }
  return latest.code;
}

/** The ISO 4217 code for a code, sign or name. */
export function parseCurrency(text: string, context = ''): string | undefined {
  const sign = text.trim().toLowerCase();
  const shared = SHARED_SIGNS.get(sign);
  if (shared) return settleSharedSign(sign, shared, context);
  const code = SIGNS.get(sign) ?? sign.toUpperCase();
  if (TRADE_CODES.includes(code)) return code;
  isoCodes ??= new Set(Intl.supportedValuesOf('currency'));
  return isoCodes.has(code) ? code : undefined;
}

export function findCurrencies(text: string): Found<string>[] {
  return findMatches(text, CURRENCY, ([sign]) => parseCurrency(sign, text));
}
