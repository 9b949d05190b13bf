import { UnreadablePart } from '../../reader.ts';
import { child, children, descendants, textOf, type XmlElement } from '../../xml/element.ts';
import { MIN_EXTENT, PAPER, paintOver } from '../appearance.ts';
import { FAR_CELL, firstFarPosition, MAX_GAP } from '../grid.ts';
import type { OfficeFile } from '../ooxml/office-file.ts';
import { isTrue } from '../ooxml/values.ts';
import { type Concealment, hiddenBy, uncertainBy } from '../reading-builder.ts';
import { addCell } from './cell-text.ts';
import { type CellSource, parseRow, type Row } from './cells.ts';
import { readConditions } from './conditions.ts';
import { coveredRanges, readTextBoxes, tableHeaders } from './overlays.ts';
import { indexRanges, LAST_COLUMN, parseRanges } from './range.ts';

/** Column widths are in characters. */
const DEFAULT_WIDTH = 9;
const MIN_WIDTH = 0.75;
/** Such as `&L`, `&12` and `&"Arial,Bold"` in a page header. */
const HEADER_CODE = /&(?:"[^"]*"|K\w{6}|\d+|[A-Z])/g;

export interface Workbook extends CellSource {
  file: OfficeFile;
  from1904: boolean;
}

interface Sheet {
  path: string;
  root: XmlElement;
  /** Those with content. */
  rows: Row[];
  hiddenRows: Set<number>;
  /** By column number; 0 where hidden. */
  widths: Float32Array;
  drawings: XmlElement[];
  concealment: Concealment | undefined;
}

export function readSheet(path: string, concealment: Concealment | undefined, workbook: Workbook): void {
  const { file, styles } = workbook;
  const sheet = { ...parseSheet(path, workbook), path, concealment, drawings: children(file.related(path, 'drawing')) };
  const columns = [...new Set(sheet.rows.flatMap(({ cells }) => cells.map(({ column }) => column)))].sort(
    (a, b) => a - b,
  );
  addRows(sheet, columns, workbook);
  readTextBoxes(sheet.drawings, {
    file,
    theme: styles.theme,
    concealment,
    end: { row: sheet.rows.at(-1)?.number ?? 0, column: columns.at(-1) ?? 0 },
    isCellHidden: (row, column) => sheet.hiddenRows.has(row) || sheet.widths[column] === 0,
  });
  for (const margin of children(child(sheet.root, 'headerFooter'))) {
    file.output.withhold(textOf(margin).replace(HEADER_CODE, ' '), uncertainBy('print_only'));
  }
  for (const { attributes } of descendants(sheet.root, 'dataValidation')) {
    for (const text of [attributes.prompt, attributes.error]) file.output.withhold(text ?? '', hiddenBy('comment'));
  }
  if (!concealment)
    for (const { attributes } of descendants(sheet.root, 'oleObject')) file.attach(path, attributes['r:id']);
}

function parseSheet(path: string, workbook: Workbook): Pick<Sheet, 'root' | 'rows' | 'hiddenRows' | 'widths'> {
  const rows: Row[] = [];
  const hiddenRows = new Set<number>();
  const withoutHeight: number[] = [];
  let number = 0;

  const root = workbook.file.stream(path, ['sheetData', 'row'], (element) => {
    const row = parseRow(element, number, workbook);
    number = row.number;
    if (row.hidden) hiddenRows.add(number);
    if (element.attributes.ht === undefined) withoutHeight.push(number);
    if (row.cells.length > 0) rows.push(row);
  });
  const defaults = child(root, 'sheetFormatPr')?.attributes ?? {};
  if (isTrue(defaults.customHeight) && Number(defaults.defaultRowHeight) < MIN_EXTENT) {
    for (const each of withoutHeight) hiddenRows.add(each);
  }
  const visibleWidth = (width: number): number => (width >= MIN_WIDTH ? width : 0);
  const defaultWidth = Number(defaults.defaultColWidth ?? DEFAULT_WIDTH);
  const widths = new Float32Array(LAST_COLUMN + 1).fill(visibleWidth(defaultWidth));
  const columns = descendants(root, 'col');
  if (columns.length > LAST_COLUMN)
    throw new UnreadablePart('corrupt', 'A sheet describes more columns than it can have.');
  for (const { attributes } of columns) {
    const width = isTrue(attributes.hidden) ? 0 : visibleWidth(Number(attributes.width ?? defaultWidth));
    widths.fill(width, Number(attributes.min), Number(attributes.max) + 1);
  }
  return { root, rows, hiddenRows, widths };
}

function addRows(sheet: Sheet, columns: number[], { file, styles, from1904 }: Workbook): void {
  const { root, rows, widths } = sheet;
  const { output } = file;
  const farRow = firstFarPosition(
    rows.map(({ number }) => number),
    MAX_GAP.rows,
  );
  const farColumn = firstFarPosition(columns, MAX_GAP.columns);
  const lastRow = rows.findLast(({ number }) => number < farRow)?.number ?? 0;
  const merges = descendants(root, 'mergeCell').flatMap(({ attributes }) =>
    parseRanges(attributes.ref).map((range) => ({ range })),
  );
  const mergesAt = indexRanges(merges, lastRow);
  const conditionsAt = indexRanges(readConditions(root, styles), lastRow);
  const coversAt = indexRanges(coveredRanges(sheet.drawings, styles.theme), lastRow);
  const headersAt = indexRanges(tableHeaders(file, sheet.path, styles.theme), lastRow);
  const concealmentAt = (row: number, column: number): Concealment | undefined => {
    if (sheet.hiddenRows.has(row)) return hiddenBy('hidden_row');
    if (widths[column] === 0) return hiddenBy('hidden_column');
    if (row >= farRow || column >= farColumn) return FAR_CELL;
    if (mergesAt(row, column).some(({ range }) => range.top !== row || range.left !== column))
      return hiddenBy('merged_cell');
    return coversAt(row, column).length > 0 ? uncertainBy('covered') : undefined;
  };

  for (const { number, height, cells } of rows) {
    let position = 1;
    for (const [index, cell] of cells.entries()) {
      for (; position < Math.min(cell.column, farColumn); position++) if (widths[position] !== 0) output.nextCell();
      const merge = mergesAt(number, cell.column)[0]?.range;
      addCell(cell, {
        output,
        styles,
        from1904,
        height: merge && merge.bottom > merge.top ? undefined : height,
        spills: !merge && cells[index + 1]?.column !== cell.column + 1,
        backdrop: paintOver(PAPER, headersAt(number, cell.column)[0]?.fill),
        concealment: sheet.concealment ?? concealmentAt(number, cell.column),
        variants: conditionsAt(number, cell.column).flatMap(({ mayApply, formats }) =>
          mayApply(cell.value) ? formats : [],
        ),
        width: (widths[cell.column] ?? 0) * (merge ? merge.right - merge.left + 1 : 1),
      });
      if (widths[cell.column] === 0 || cell.column >= farColumn) output.space();
    }
    output.endLine();
  }
}
