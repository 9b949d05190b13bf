import type { Segment } from '../../../../shared/extraction.ts';
import type { Passage } from '../../../../shared/primitives.ts';
import type { OrderLinePassages } from '../../../../shared/proposal.ts';
import { parseIdentifier } from '../../../values/identifier.ts';
import { parseQuantity } from '../../../values/quantity.ts';
import type { Span } from '../text/find-addresses.ts';
import { isLetterCode, passageOf } from '../text/tokenise.ts';
import { type Box, boxOf, inColumn, labelWords, linesOf, splitSpan } from './grid.ts';
import { findPhrases } from './phrases.ts';

interface Column {
  index: number;
  box: Box | undefined;
}

interface Header {
  separator: RegExp;
  cellCount: number;
  /** Without such a column, the item's number follows its row in a line of its own. */
  sku: Column | undefined;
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
const LABELLED_SKU =
  /^[ \t]{0,20}(?:ihre|your|supplier|lieferanten)[ -]?(?:art(?:ikel|\.)?|material|part|item|product)[ -]?(?:nummer|nr|no|number|code)\.?:?[ \t]{1,8}(\S{3,40})/dim;
const MIN_COLUMNS = 3;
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
    const isTable = sku
      ? sku.index !== quantity?.index
      : cells.length >= MIN_COLUMNS && LABELLED_SKU.test(segment.text);
    if (quantity && isTable) return { separator, cellCount: cells.length, sku, quantity };
  }
  return undefined;
}

function wordsOf({ text }: Segment, cell: Span | undefined): Span[] {
  return cell ? splitSpan(text, cell, /[\s"()]+/g).filter(({ start, end }) => end > start) : [];
}

type Row = Partial<OrderLinePassages> | 'unclear';

function readRow(segment: Segment, line: Span, header: Header): Row {
  const [from, to] = (!header.sku && LABELLED_SKU.exec(segment.text.slice(line.start, line.end))?.indices?.[1]) || [];
  if (from !== undefined && to) return { sku: passageOf(segment, { start: line.start + from, end: line.start + to }) };
  const cells = splitSpan(segment.text, line, header.separator);
  const isComplete = cells.length === header.cellCount;
  const textAt = (span: Span | undefined): string => (span ? segment.text.slice(span.start, span.end) : '');
  const cellOf = ({ index, box }: Column): Span | undefined =>
    box && !isComplete ? inColumn(segment, cells, box) : cells[index];
  const sku = wordsOf(segment, header.sku && cellOf(header.sku)).find(
    (word) => (/^(?=.*\d).{4}/.test(textAt(word)) || isLetterCode(textAt(word))) && parseIdentifier(textAt(word)),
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
  if (sku) return isUnwanted || cells.length < header.cellCount - 1 ? {} : 'unclear';
  if (!hasQuantity || cells.length < header.cellCount - 1) return {};
  return header.sku ? 'unclear' : { quantity: passageOf(segment, quantity) };
}

/** The rows under a heading for item numbers and one for quantities. A row that is only half understood spoils all. */
export function linesInTable(segments: readonly Segment[]): OrderLinePassages[] | 'unclear' {
  const lines: OrderLinePassages[] = [];
  let header: Header | undefined;
  /** A quantity that waits for its item's number. */
  let open: Passage | undefined;
  for (const segment of segments) {
    for (const line of linesOf(segment).filter(({ start, end }) => end - start <= MAX_ROW_LENGTH)) {
      const nextHeader = readHeader(segment, line);
      if (nextHeader || SUM_ROW.test(segment.text.slice(line.start, line.end))) {
        header = nextHeader;
        continue;
      }
      const row = header ? readRow(segment, line, header) : {};
      if (row === 'unclear' || (open && row.quantity) || (row.sku && !row.quantity && !open)) return 'unclear';
      open ??= row.quantity;
      if (!row.sku || !open) continue;
      lines.push({ sku: row.sku, quantity: open });
      open = undefined;
    }
  }
  return open ? 'unclear' : lines;
}
