import { UnreadablePart } from '../../reader.ts';
import { child, children, textOf, type XmlElement } from '../../xml/element.ts';
import { MIN_EXTENT, paintOver } from '../appearance.ts';
import { indexRanges, LAST_COLUMN, LAST_ROW } from '../excel/range.ts';
import { points } from '../geometry.ts';
import { FAR_CELL, MAX_GAP } from '../grid.ts';
import { conceal, hiddenBy } from '../reading-builder.ts';
import { cellContext, readConditions } from './cell.ts';
import { applyStyle, type Context, fillOf } from './context.ts';
import type { Style } from './styles.ts';

/** Stops one row with content that asks to be written a million times. */
const MAX_REPEATED_ROWS = 10_000;

type BlockReader = (parent: XmlElement, context: Context) => void;

interface Line {
  element: XmlElement;
  hidden: boolean;
  count: number;
}

interface Table {
  columns: Line[];
  conditionsAt(row: number, column: number): { style: Style }[];
  readBlocks: BlockReader;
}

export function readTable(element: XmlElement, outer: Context, readBlocks: BlockReader): void {
  const style = outer.styles.get('table', element.attributes['table:style-name']);
  let context = conceal(
    applyStyle(outer, style, 'table'),
    style['table table:display'] === 'false' && hiddenBy('hidden_sheet'),
  );
  const columns: Line[] = [];
  for (const line of lines(element, 'column', context)) {
    for (let copy = 0; copy < line.count && columns.length < LAST_COLUMN; copy++) columns.push(line);
  }
  const shapes = child(element, 'table:shapes');
  if (shapes) readBlocks(shapes, context);
  outer.output.endLine();
  const rows = lines(element, 'row', context);
  const lastRow = Math.min(
    LAST_ROW,
    rows.slice(0, rows.findLastIndex(hasContent) + 1).reduce((sum, { count }) => sum + count, 0),
  );
  const table = { columns, readBlocks, conditionsAt: indexRanges(readConditions(element, context), lastRow) };
  let gap = 0;
  let number = 0;
  for (const row of rows) {
    number += row.count;
    const isEmpty = !hasContent(row);
    gap = isEmpty ? gap + row.count : gap;
    if (isEmpty) continue;
    if (row.count > MAX_REPEATED_ROWS) throw new UnreadablePart('too_large', 'A row is repeated too often.');
    context = conceal(context, gap > MAX_GAP.rows && FAR_CELL);
    gap = 0;
    for (let copy = 0; copy < row.count; copy++) readRow(row, number - copy, context, table);
  }
}

/** A count that is no positive number must not make content vanish. */
function repeatsOf({ attributes }: XmlElement, kind: 'row' | 'column'): number {
  const count = Math.floor(Number(attributes[`table:number-${kind}s-repeated`]));
  return count >= 1 ? Math.min(count, LAST_ROW) : 1;
}

/** The rows or columns of a table, through any groups around them. */
function lines(parent: XmlElement, kind: 'row' | 'column', context: Context, collapsed = false): Line[] {
  return children(parent).flatMap((element) => {
    const { name, attributes } = element;
    if (!name.startsWith('table:table-') || !name.includes(kind)) return [];
    if (name !== `table:table-${kind}`)
      return lines(element, kind, context, collapsed || attributes['table:display'] === 'false');
    const style = context.styles.get(`table-${kind}`, attributes['table:style-name']);
    const extent = points(style[kind === 'row' ? 'table-row style:row-height' : 'table-column style:column-width']);
    const grows = style['table-row style:use-optimal-row-height'] === 'true';
    const hidden =
      collapsed ||
      (attributes['table:visibility'] ?? 'visible') !== 'visible' ||
      (!grows && (extent ?? MIN_EXTENT) < MIN_EXTENT);
    return [{ element, hidden, count: repeatsOf(element, kind) }];
  });
}

function readRow(row: Line, number: number, outer: Context, { columns, conditionsAt, readBlocks }: Table): void {
  const { output, styles } = outer;
  const cells = children(row.element);
  const rowFill = fillOf(styles.get('table-row', row.element.attributes['table:style-name']), 'table-row');
  let context = conceal(
    { ...outer, backdrop: paintOver(outer.backdrop, rowFill) },
    row.hidden && hiddenBy('hidden_row'),
  );
  let position = 0;
  let written = 0;
  for (const cell of cells) {
    const end = Math.min(position + repeatsOf(cell, 'column'), LAST_COLUMN);
    for (; position < end && (cell.children.length > 0 || cell.attributes['office:string-value']); position++) {
      context = conceal(context, position - written > MAX_GAP.columns && FAR_CELL);
      for (; written < position; written++) if (!columns[written]?.hidden) output.nextCell();
      const column = columns[position];
      const defaultStyle = [row, column]
        .map((line) => line?.element.attributes['table:default-cell-style-name'])
        .find(Boolean);
      const outerCell = conceal({ ...context, inCell: cells.length > 1 }, column?.hidden && hiddenBy('hidden_column'));
      const variants = conditionsAt(number, position + 1).map(({ style }) => style);
      readBlocks(cell, cellContext(cell, outerCell, { defaultStyle, variants }));
    }
    position = end;
  }
  output.endLine();
}

function hasContent({ element }: Line): boolean {
  return !!textOf(element).trim() || children(element).some(({ attributes }) => attributes['office:string-value']);
}
