import { child, children, textOf, type XmlElement } from '../../xml/element.ts';
import { MIN_EXTENT, paintOver } from '../appearance.ts';
import { points } from '../geometry.ts';
import { FAR_CELL, MAX_GAP } from '../grid.ts';
import { hiddenBy, uncertainBy } from '../reading-builder.ts';
import { applyStyle, type Context, conceal, fillOf, textConcealment } from './context.ts';

/** The widest sheet; stops a repeat count from filling the memory. */
const MAX_COLUMNS = 16_384;

type BlockReader = (parent: XmlElement, context: Context) => void;

interface Line {
  element: XmlElement;
  hidden: boolean;
  count: number;
}

interface Table {
  columns: Line[];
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
    for (let copy = 0; copy < line.count && columns.length < MAX_COLUMNS; copy++) columns.push(line);
  }
  const shapes = child(element, 'table:shapes');
  if (shapes) readBlocks(shapes, context);
  outer.output.endLine();
  let gap = 0;
  for (const row of lines(element, 'row', context)) {
    const isEmpty =
      !textOf(row.element).trim() && !children(row.element).some(({ attributes }) => attributes['office:string-value']);
    gap = isEmpty ? gap + row.count : gap;
    if (isEmpty) continue;
    context = conceal(context, gap > MAX_GAP.rows && FAR_CELL);
    gap = 0;
    for (let copy = 0; copy < row.count; copy++) readRow(row, context, { columns, readBlocks });
  }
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
    return [{ element, hidden, count: Number(attributes[`table:number-${kind}s-repeated`] ?? 1) }];
  });
}

function readRow(row: Line, outer: Context, { columns, readBlocks }: Table): void {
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
    const end = Math.min(position + Number(cell.attributes['table:number-columns-repeated'] ?? 1), MAX_COLUMNS);
    for (; position < end && (cell.children.length > 0 || cell.attributes['office:string-value']); position++) {
      context = conceal(context, position - written > MAX_GAP.columns && FAR_CELL);
      for (; written < position; written++) if (!columns[written]?.hidden) output.nextCell();
      readCell(cell, { ...context, inCell: cells.length > 1 }, { row, column: columns[position], readBlocks });
    }
    position = end;
  }
  output.endLine();
}

function readCell(
  cell: XmlElement,
  outer: Context,
  place: { row: Line; column?: Line; readBlocks: BlockReader },
): void {
  const { styles, output } = outer;
  const inherited = [place.row, place.column].map((line) => line?.element.attributes['table:default-cell-style-name']);
  const name = cell.attributes['table:style-name'] ?? inherited.find(Boolean) ?? 'Default';
  const style = styles.get('table-cell', name);
  let context = applyStyle(outer, style, style['graphic draw:fill'] ? 'graphic' : 'table-cell');
  const mayHide = styles
    .variants('table-cell', name)
    .some((variant) => textConcealment(applyStyle(context, variant, 'table-cell')));
  context = conceal(context, place.column?.hidden && hiddenBy('hidden_column'));
  context = conceal(context, cell.name !== 'table:table-cell' && hiddenBy('merged_cell'));
  context = conceal(
    context,
    style['table-cell style:cell-protect'] === 'hidden-and-protected' && uncertainBy('protected_cell'),
  );
  context = conceal(context, mayHide && uncertainBy('conditional_format'));
  // Calc shows the stored string, whatever the paragraph says; under a hiding format the paragraph is empty.
  const stored = cell.attributes['office:string-value'];
  const printed = children(cell, 'text:p').map(textOf).join('\n');
  if (stored !== undefined && stored !== printed) {
    output.add(stored, hiddenBy('number_format'));
    context = conceal(context, uncertainBy('number_format'));
  }
  place.readBlocks(cell, context);
}
