import type { Segment } from '../../../../shared/extraction.ts';
import type { Passage } from '../../../../shared/primitives.ts';
import { findCurrencies } from '../../../values/currency.ts';
import type { Found } from '../../../values/found.ts';
import { passageOf, type Token } from '../text/tokenise.ts';

/** In characters. */
const BESIDE = 6;
const SAME_LINE = 120;
const LABEL_LENGTH = 30;
const LABEL = /(?:währung|currency|devise|valuta|moneda|waluta|beträge in|amounts in)[\s:]*$/i;

function currencyInLine({ segment, start, end }: Token, currencies: readonly Found<string>[]): Passage | undefined {
  const distance = (found: Found<string>): number => Math.max(found.start - end, start - found.end);
  const inLine = currencies
    .filter((found) => distance(found) < SAME_LINE)
    .filter((found) => !segment.text.slice(Math.min(found.start, start), Math.max(found.end, end)).includes('\n'))
    .sort((first, second) => distance(first) - distance(second));
  const [nearest] = inLine;
  const isClear = nearest && (distance(nearest) <= BESIDE || inLine.every(({ value }) => value === nearest.value));
  return isClear ? passageOf(segment, nearest) : undefined;
}

/** The currency beside the amount, or else the one that the document declares, or the only one that it mentions. */
export function chooseCurrency(amount: Token | undefined, segments: readonly Segment[]): Passage | undefined {
  const beside = amount && currencyInLine(amount, findCurrencies(amount.segment.text));
  if (beside) return beside;
  const all = segments.flatMap((segment) => findCurrencies(segment.text).map((found) => ({ segment, ...found })));
  const declared = all.filter(({ segment, start }) =>
    LABEL.test(segment.text.slice(Math.max(0, start - LABEL_LENGTH), start)),
  );
  const [first, ...others] = declared.length > 0 ? declared : all;
  return first && others.every(({ value }) => value === first.value) ? passageOf(first.segment, first) : undefined;
}
