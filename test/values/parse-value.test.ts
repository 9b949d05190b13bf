import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { findDates } from '../../backend/values/date.ts';
import { findAmounts } from '../../backend/values/money.ts';
import { parseValue } from '../../backend/values/parse-value.ts';
import { parseQuantity } from '../../backend/values/quantity.ts';

const READABLE = {
  money: {
    '1.234,50': 123450,
    '1,234.50': 123450,
    "CHF 1'234.50": 123450,
    '1 234,5 €': 123450,
    '1.234,-': 123400,
    '1.234.567': 123456700,
    '-€12.00': -1200,
    '12,00-': -1200,
    '(12.00)': -1200,
    '-0,00': 0,
    12: 1200,
  },
  date: {
    '3.12.26': '2026-12-03',
    '03. 12. 2026': '2026-12-03',
    '2026-12-03': '2026-12-03',
    '13/01/2026': '2026-01-13',
    '01/13/2026': '2026-01-13',
    '3. Jänner 2027': '2027-01-03',
    'December 3rd, 2026': '2026-12-03',
    '3-Dec-26': '2026-12-03',
    '3 de diciembre de 2026': '2026-12-03',
    '3 października 2026': '2026-10-03',
  },
  currency: { '€': 'EUR', Euro: 'EUR', chf: 'CHF', US$: 'USD', zł: 'PLN', THB: 'THB' },
  iban: { 'de89 3704 0044 0532 0130 00': 'DE89370400440532013000' },
  identifier: { '#4711': '4711', 'F26/11-07': 'F26/11-07', 'RE 2026 / 0912': 'RE 2026 / 0912' },
  street: { 'St.Georg-Str.  4a': 'St.Georg-Str. 4a', 'Unit 7, Mill Lane': 'Unit 7, Mill Lane' },
  postcode: { 'CH-8004': '8004', 'ls10 1ab': 'LS10 1AB', '1016 DV': '1016 DV', '00-950': '00-950' },
  city: { 'Halle (Saale)': 'Halle (Saale)', 'Frankfurt a.M.': 'Frankfurt a.M.', Łódź: 'Łódź' },
};

const UNREADABLE = {
  money: ['', '1.234', '1,23,45', '1.234.50', '12,345.678', '1e5', '--5', '99999999999999999', 'zwölf'],
  date: ['03/12/2026', '30.02.2026', '3.12.', '3 Smarch 2026', '1.1.1800', 'am 3.12.2026'],
  currency: ['$', 'kr', 'XYZ', 'constructor'],
  iban: ['DE89370400440532013001', 'DE89370400440532013000 or so'],
  identifier: ['pay this 1', 'shop.example/1', 'a@b.example', '1\n2', '1'.repeat(41), '=1+1'],
  street: ['Weg 1\nZeile 2', 'see shop.example 1', 'a@b 1', '<b>Weg</b> 1', '12', 'Wеg 1'],
  postcode: ['123', 'Kassel', '12345 Kassel'],
  city: ['www.stadt.example', 'Ulm; DROP', '12345'],
};

describe('parseValue', () => {
  test.each(Object.entries(READABLE))('reads each spelling of %s', (kind, spellings) => {
    const parsed = Object.keys(spellings).map((text) => [text, parseValue({ kind, text })]);
    expect(Object.fromEntries(parsed)).toEqual(spellings);
  });

  test.each(Object.entries(UNREADABLE))('gives nothing for malformed or ambiguous %s', (kind, texts) => {
    expect(texts.filter((text) => parseValue({ kind, text }) !== undefined)).toEqual([]);
  });

  test.each([
    ['money', '1.234', 'Porto 4,90', 123400],
    ['money', '1.234', 'Postage 4.90', undefined],
    ['money', '1,234', 'Please pay the amount', 123400],
    ['date', '03/12/2026', 'due 28/12/2026', '2026-12-03'],
    ['date', '03/12/2026', 'due 03/28/2026, in EUR', '2026-03-12'],
    ['date', '03/12/2026', 'Total £12.00', '2026-12-03'],
    ['date', '03/12/2026', 'Austin, TX 73301\nTotal EUR 12.00', undefined],
    ['currency', '$', 'All amounts in CAD', 'CAD'],
    ['currency', '$', 'USD or CAD', undefined],
  ])('settles the %s %s by the context "%s"', (kind, text, context, expected) => {
    expect(parseValue({ kind, text, context })).toBe(expected);
  });

  test('reads back any amount as Intl formats it', () => {
    const formats = ['de-DE', 'en-GB', 'de-CH', 'fr-FR'].map(
      (locale) => new Intl.NumberFormat(locale, { style: 'currency', currency: 'EUR' }),
    );
    fc.assert(
      fc.property(fc.integer(), fc.constantFrom(...formats), (hundredths, format) => {
        expect(parseValue({ kind: 'money', text: format.format(hundredths / 100) })).toBe(hundredths);
      }),
    );
  });
});

test('finders take amounts and dates, and leave rates, phone numbers and record numbers', () => {
  const text = 'RE-2026-01-02 vom 03.12.2026: 19,00 % auf 1.000,00, Gutschrift -5,00, 40 EUR, Tel. 0561 5550';
  expect(findAmounts(text).map(({ value }) => value)).toEqual([100000, -500, 4000]);
  expect(findDates(text).map(({ start, end }) => text.slice(start, end))).toEqual(['03.12.2026']);
});

test('parseQuantity reads whole positive numbers in digits and words', () => {
  const readable = {
    '20x': 20,
    '1.000': 1000,
    '5,00': 5,
    zwölf: 12,
    'a dozen': 12,
    einundzwanzig: 21,
    'two hundred': 200,
  };
  expect(Object.fromEntries(Object.keys(readable).map((text) => [text, parseQuantity(text)]))).toEqual(readable);
  expect(['0', '-3', '2,5', 'viele', '500g', 'a'].map(parseQuantity)).toEqual(new Array(6).fill(undefined));
});
