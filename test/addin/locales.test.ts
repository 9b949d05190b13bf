import { expect, it } from 'vitest';
import * as demo from '../../addin/demo/texts.ts';
import * as findings from '../../addin/locales/findings.ts';
import { formatValue } from '../../addin/locales/format.ts';
import * as gate from '../../addin/locales/gate.ts';
import { languageOf } from '../../addin/locales/language.ts';
import * as pane from '../../addin/locales/pane.ts';
import * as problems from '../../addin/locales/problems.ts';
import * as reasons from '../../addin/locales/reasons.ts';
import * as steps from '../../addin/locales/steps.ts';
import * as terms from '../../addin/locales/terms.ts';
import { parseValue } from '../../backend/values/parse-value.ts';

const textsIn = (node) => ('de' in node ? [node] : Object.values(node).flatMap(textsIn));
const placeholders = (text) => (text.match(/\{\w+\}/g) ?? []).sort();

it('uses the same placeholders in both languages', () => {
  const texts = textsIn([demo, findings, gate, pane, problems, reasons, steps, terms]);
  expect(texts.length).toBeGreaterThan(100);
  expect(texts.filter(({ de, en }) => String(placeholders(de)) !== String(placeholders(en)))).toEqual([]);
});

it('says why a request stops in one sentence', () => {
  const sentences = Object.values({ ...reasons.REASONS, ...reasons.SITUATIONS }).flatMap(({ why }) =>
    why ? [why.de, why.en] : [],
  );
  expect(sentences.filter((sentence) => !/^[^.]+\.$/.test(sentence))).toEqual([]);
});

it.each([
  ['de-CH', 'de'],
  ['DE', 'de'],
  ['en-US', 'en'],
  ['fr-FR', 'en'],
])('speaks to a person with the language %s in %s', (tag, language) => {
  expect(languageOf(tag)).toBe(language);
});

it.each([
  [{ kind: 'money', value: 479_570, currency: 'EUR' }, '4.795,70\u00a0€', '€4,795.70'],
  [{ kind: 'money', value: -5 }, '-0,05', '-0.05'],
  [{ kind: 'money', value: 123_450, currency: 'JPY' }, '1.234,50\u00a0¥', 'JP¥1,234.50'],
  [{ kind: 'date', value: '2027-02-01' }, '01.02.2027', '01 Feb 2027'],
  [{ kind: 'iban', value: 'AT000000111122223333' }, 'AT00 0000 1111 2222 3333', 'AT00 0000 1111 2222 3333'],
])('shows %o without loss or ambiguity', (value, german, english) => {
  expect([formatValue(value, 'de'), formatValue(value, 'en')]).toEqual([german, english]);
});

it.each(['de', 'en'])('writes amounts in %s so that the backend reads them back', (language) => {
  for (const value of [5, 100_000, -123_456_789]) {
    expect(parseValue({ kind: 'money', text: formatValue({ kind: 'money', value }, language) })).toBe(value);
  }
});
