import type { Segment } from '../../../../shared/extraction.ts';
import type { OrderLinePassages } from '../../../../shared/proposal.ts';
import { parseIdentifier } from '../../../values/identifier.ts';
import { parseQuantity } from '../../../values/quantity.ts';
import type { Span } from '../text/find-addresses.ts';
import { passageOf } from '../text/tokenise.ts';
import { type Box, boxOf, inColumn, labelWords, linesOf, splitSpan } from './grid.ts';
import { findPhrases } from './phrases.ts';

interface Column {
  index: number;
  box: Box | undefined;
}

interface Header {
  separator: RegExp;
  cellCount: number;
  sku: Column;
  quantity: Column;
}

/** From the surest to the vaguest: a buyer's form may have a column for its own item numbers too. */
const SKU_HEADINGS = [
  'ihre artikel nr, ihre art nr, lieferanten artikel nr, lief art nr, your item, your part, your code, your ref, supplier part, supplier code, supplier sku, vendor part',
  'artikel nr, art nr, sku, item nr, item code, part nr, product code, product nr, article nr, material nr, sach nr, bestell nr, best nr, katalog nr, produkt nr, stock code, cat nr',
  'artikel, art, article, code, part, product, produkt, material, ref, item',
];
const QUANTITY_HEADINGS = [
  'bestellmenge, order qty, order quantity',
  'menge, anzahl, anz, stückzahl, quantity, qty',
  'stück, stk, pcs, units',
];
const SEPARATORS = [/\t/g, /;/g, /\|/g, / {2,}/g, /,(?=(?:[^"]*"[^"]*")*[^"]*$)/g];
const QUANTITY_WORD = /menge|anz|st(?:ü|ue)ck|stk|quantity|qty|pcs|units/i;
const SUM_ROW = /^\W*(?:zwischen|gesamt|netto|sub|grand |net |order )?(?:summe|total|gesamt|betrag|wert)/i;
/** Bounds the work on a line that is no table's. */
const MAX_ROW_LENGTH = 600;

function findColumn(segment: Segment, cells: Span[], headings: readonly string[]): Column | undefined {
  const words = cells.map(({ start, end }) => labelWords(segment.text.slice(start, end)));
  for (const list of headings) {
    const index = words.findIndex((cell) => cell.length <= 5 && findPhrases(cell, list).length > 0);
    const cell = cells[index];
    if (cell) return { index, box: boxOf(segment, cell) };
  }
  return undefined;
}

function readHeader(segment: Segment, line: Span): Header | undefined {
  const text = segment.text.slice(line.start, line.end);
  if (!QUANTITY_WORD.test(text) || /\d\d/.test(text)) return undefined;
  for (const separator of SEPARATORS) {
    const cells = splitSpan(segment.text, line, separator);
    const sku = findColumn(segment, cells, SKU_HEADINGS);
    const quantity = findColumn(segment, cells, QUANTITY_HEADINGS);
    if (sku && quantity && sku.index !== quantity.index) return { separator, cellCount: cells.length, sku, quantity };
  }
  return undefined;
}

function wordsOf({ text }: Segment, cell: Span | undefined): Span[] {
  return cell ? splitSpan(text, cell, /[\s"()]+/g).filter(({ start, end }) => end > start) : [];
}

type Row = OrderLinePassages | 'no_line' | 'unclear';

function readRow(segment: Segment, line: Span, header: Header): Row {
  const cells = splitSpan(segment.text, line, header.separator);
  const isComplete = cells.length === header.cellCount;
  const textAt = (span: Span | undefined): string => (span ? segment.text.slice(span.start, span.end) : '');
  const cellOf = ({ index, box }: Column): Span | undefined =>
    box && !isComplete ? inColumn(segment, cells, box) : cells[index];
  const sku = wordsOf(segment, cellOf(header.sku)).find(
    (word) => /^(?=.*\d).{4}/.test(textAt(word)) && parseIdentifier(textAt(word)),
  );
  const words = wordsOf(segment, cellOf(header.quantity));
  const numbers = words.filter((word) => /^\d/.test(textAt(word)));
  const quantity =
    numbers.length > 1 && header.quantity.box
      ? inColumn(segment, numbers, header.quantity.box)
      : (numbers[0] ?? words[0]);
  const hasQuantity = quantity !== undefined && parseQuantity(textAt(quantity)) !== undefined;
  if (sku && hasQuantity) return { sku: passageOf(segment, sku), quantity: passageOf(segment, quantity) };
  // An order form lists items that are not wanted, with the quantity empty or nought.
  const isUnwanted = /^[0.,–-]*$/.test(textAt(quantity));
  if (sku) return isUnwanted || cells.length < header.cellCount - 1 ? 'no_line' : 'unclear';
  return hasQuantity && cells.length >= header.cellCount - 1 ? 'unclear' : 'no_line';
}

/** The rows under a heading for item numbers and one for quantities. A row that is only half understood spoils all. */
export function linesInTable(segments: readonly Segment[]): OrderLinePassages[] | 'unclear' {
  const lines: OrderLinePassages[] = [];
  let header: Header | undefined;
  for (const segment of segments) {
    for (const line of linesOf(segment).filter(({ start, end }) => end - start <= MAX_ROW_LENGTH)) {
      const nextHeader = readHeader(segment, line);
      if (nextHeader || SUM_ROW.test(segment.text.slice(line.start, line.end))) {
        header = nextHeader;
        continue;
      }
      const row = header ? readRow(segment, line, header) : 'no_line';
      if (row === 'unclear') return row;
      if (row !== 'no_line') lines.push(row);
    }
  }
  return lines;
}
