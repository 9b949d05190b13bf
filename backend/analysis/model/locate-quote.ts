import type { Passage } from '../../../shared/primitives.ts';
import type { FieldDefinition } from '../../playbooks/recognition.ts';
import { findCurrencies } from '../../values/currency.ts';
import { findDates } from '../../values/date.ts';
import { type Found, findMatches } from '../../values/found.ts';
import { findIbans } from '../../values/iban.ts';
import { findAmounts } from '../../values/money.ts';
import { parseValue, type ValueKind } from '../../values/parse-value.ts';
import { labelWords } from '../embedded/documents/grid.ts';
import { findPhrases } from '../embedded/documents/phrases.ts';
import type { Excerpt } from './excerpts.ts';

/** No field is longer, and a quote becomes a pattern. */
const MAX_QUOTE_LENGTH = 2000;

/** These kinds are matched by value, because a model tends to rewrite "1.234,50 €" as "1234.50". */
const FINDERS: Partial<Record<ValueKind, (text: string) => Found<string | number>[]>> = {
  money: findAmounts,
  date: findDates,
  currency: findCurrencies,
  iban: findIbans,
};

const NUMBERED_KINDS: readonly FieldDefinition['kind'][] = ['identifier', 'order', 'invoice'];

export function passageIn({ segment, offset }: Excerpt, { start, end }: Pick<Passage, 'start' | 'end'>): Passage {
  return { segmentId: segment.id, start: offset + start, end: offset + end };
}

/** Where the quote stands as whole tokens, whatever its case and spacing. */
export function findQuote(text: string, quote: string, { anyDigits = false } = {}): Found<string>[] {
  const trimmed = quote.trim();
  if (trimmed === '' || trimmed.length > MAX_QUOTE_LENGTH) return [];
  const words = trimmed.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&').replace(/\s+/g, '\\s+');
  const shape = anyDigits ? words.replace(/\d/g, '\\d') : words;
  const pattern = `(?<![\\p{L}\\p{N}]|[\\p{L}\\p{N}][-/]|\\d\\.)${shape}(?![\\p{L}\\p{N}]|[-/.]\\d)`;
  return findMatches(text, new RegExp(pattern, 'giu'), ([match]) => match);
}

/** The first number that is built like the quoted one. */
export function findLookalike(quote: string, excerpts: readonly Excerpt[]): Passage | undefined {
  return excerpts.flatMap((excerpt) =>
    findQuote(excerpt.text, quote, { anyDigits: true }).map((found) => passageIn(excerpt, found)),
  )[0];
}

/** Any word can be quoted, so a flag counts only where it is one that the playbook names. */
function spellsFlag({ labels }: FieldDefinition, quote: string): boolean {
  return labels?.names.some((names) => findPhrases(labelWords(quote), names).length > 0) ?? true;
}

function findField(definition: FieldDefinition, quote: string, { text, segment }: Excerpt): Found<unknown> | undefined {
  const { kind } = definition;
  if (kind === 'lines' || (NUMBERED_KINDS.includes(kind) && !/\d/.test(quote))) return undefined;
  if (kind === 'flag') return spellsFlag(definition, quote) ? findQuote(text, quote)[0] : undefined;
  const value = parseValue({ kind, text: quote, context: segment.text });
  if (value === undefined) return undefined;
  const find = FINDERS[kind];
  return find ? find(text).find((found) => found.value === value) : findQuote(text, quote)[0];
}

/** The first place in the excerpts that holds what the model quoted, as a value of the field's kind. */
export function locateQuote(
  definition: FieldDefinition,
  quote: string,
  excerpts: readonly Excerpt[],
): Passage | undefined {
  for (const excerpt of excerpts) {
    const found = findField(definition, quote, excerpt);
    if (found) return passageIn(excerpt, found);
  }
  return undefined;
}
