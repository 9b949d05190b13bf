import { MAX_ORDER_LINES, type OrderLinePassages } from '../../../shared/proposal.ts';
import { type Found, findMatches } from '../../values/found.ts';
import { parseQuantity } from '../../values/quantity.ts';
import type { Excerpt } from './excerpts.ts';
import { findQuote, passageIn } from './locate-quote.ts';
import type { QuotedLine } from './prompt.ts';

/** A number further from the item than this is not its quantity. */
const QUANTITY_REACH = 160;
/** A word, or a number that is no part of an item number, a date or a price. */
const QUANTITY = /\p{L}{3,}|(?<![\p{L}\d][-/]|\d[.,]|[\dA-WYZa-wyz])\d+(?:[.,'’]\d+)*(?![-/]?\d)/gu;

/** The nearest such quantity on the item's own line. */
function findQuantity(text: string, item: Found<string>, quantity: number): Found<number> | undefined {
  const from = Math.max(0, item.start - QUANTITY_REACH);
  const around = text.slice(from, item.end + QUANTITY_REACH);
  const between = ({ start, end }: Found<number>): string =>
    end <= item.start ? text.slice(end, item.start) : text.slice(item.end, start);
  return findMatches(around, QUANTITY, ([match]) => parseQuantity(match))
    .map(({ value, start, end }) => ({ value, start: from + start, end: from + end }))
    .filter((found) => found.value === quantity && (found.end <= item.start || found.start >= item.end))
    .filter((found) => !between(found).includes('\n'))
    .sort((a, b) => between(a).length - between(b).length)[0];
}

function locateLine(line: QuotedLine, excerpts: readonly Excerpt[], taken: Set<string>): OrderLinePassages | undefined {
  const quantity = parseQuantity(line.quantity);
  if (quantity === undefined) return undefined;
  for (const excerpt of excerpts) {
    for (const item of findQuote(excerpt.text, line.sku)) {
      const place = `${excerpt.segment.id} ${item.start}`;
      const found = taken.has(place) ? undefined : findQuantity(excerpt.text, item, quantity);
      if (!found) continue;
      taken.add(place);
      return { sku: passageIn(excerpt, item), quantity: passageIn(excerpt, found) };
    }
  }
  return undefined;
}

/** One line that is not there drops them all: a shortened order must not pass as the whole one. */
export function locateLines(quoted: QuotedLine[], excerpts: readonly Excerpt[]): OrderLinePassages[] | undefined {
  if (quoted.length === 0 || quoted.length > MAX_ORDER_LINES) return undefined;
  const taken = new Set<string>();
  const lines: OrderLinePassages[] = [];
  for (const line of quoted) {
    const located = locateLine(line, excerpts, taken);
    if (!located) return undefined;
    lines.push(located);
  }
  return lines;
}
