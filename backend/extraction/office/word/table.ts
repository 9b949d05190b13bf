import { child, children, type XmlElement } from '../../xml/element.ts';
import { MIN_EXTENT, paintOver } from '../appearance.ts';
import { isBeyondMargins } from '../geometry.ts';
import { isTrue } from '../ooxml/values.ts';
import { type Concealment, conceal, hiddenBy } from '../reading-builder.ts';
import type { Context } from './context.ts';
import { shading, twips } from './formatting.ts';
import { isOn, override, settingOf, stack } from './styles.ts';

/** Word's own limit; stops a span from becoming a flood of tabs. */
const MAX_COLUMNS = 63;
const WRAPPERS = new Set(['w:sdt', 'w:sdtContent', 'w:customXml']);
/** Which regions of its style a table uses, as older files give it in one number. */
const LOOK_BITS = {
  firstRow: 0x20,
  lastRow: 0x40,
  firstColumn: 0x80,
  lastColumn: 0x100,
  noHBand: 0x200,
  noVBand: 0x400,
};
const DEFAULT_LOOK = '04A0';

interface Place {
  row: number;
  column: number;
  rowCount: number;
  columnCount: number;
}

export function readTable(
  table: XmlElement,
  outer: Context,
  readContent: (parent: XmlElement, context: Context) => void,
): void {
  const { output } = outer.document.file;
  const properties = child(table, 'w:tblPr');
  const context = conceal(outer, isOffPage(properties, outer) && hiddenBy('off_page'));
  for (const name of ['w:tblCaption', 'w:tblDescription']) {
    output.withhold(settingOf(child(properties, name)) ?? '', hiddenBy('alt_text'));
  }
  const rows = members(table, 'w:tr');
  output.endLine();
  rows.forEach((rowElement, row) => {
    const rowProperties = child(rowElement, 'w:trPr');
    const rowContext = conceal(context, rowConcealment(rowProperties));
    const cells = members(rowElement, 'w:tc');
    const skip = (count: string | number): void => {
      for (let index = 0; index < Math.min(Number(count), MAX_COLUMNS); index++) output.nextCell();
    };
    skip(settingOf(child(rowProperties, 'w:gridBefore')) ?? 0);
    cells.forEach((cell, column) => {
      const place = { row, column, rowCount: rows.length, columnCount: cells.length };
      readContent(cell, cellContext(child(cell, 'w:tcPr'), properties, place, rowContext));
      skip(settingOf(child(cell, 'w:tcPr', 'w:gridSpan')) ?? 1);
    });
    output.endLine();
  });
}

/** Rows or cells, also those inside content controls. */
function members(parent: XmlElement, name: string): XmlElement[] {
  return children(parent).flatMap((element) => {
    if (element.name === name) return [element];
    return WRAPPERS.has(element.name) ? members(element, name) : [];
  });
}

function isOffPage(properties: XmlElement | undefined, { document: { page } }: Context): boolean {
  const position = child(properties, 'w:tblpPr');
  return (
    isBeyondMargins(twips(child(properties, 'w:tblInd'), 'w:w'), page.width) ||
    isBeyondMargins(twips(position, 'w:tblpX'), page.width) ||
    isBeyondMargins(twips(position, 'w:tblpY'), page.height)
  );
}

function rowConcealment(properties: XmlElement | undefined): Concealment | undefined {
  if (child(properties, 'w:del')) return hiddenBy('deleted_text');
  const height = child(properties, 'w:trHeight');
  const collapsed = height?.attributes['w:hRule'] === 'exact' && (twips(height, 'w:val') ?? MIN_EXTENT) < MIN_EXTENT;
  return collapsed || isOn(child(properties, 'w:hidden')) ? hiddenBy('hidden_row') : undefined;
}

function cellContext(
  properties: XmlElement | undefined,
  table: XmlElement | undefined,
  place: Place,
  row: Context,
): Context {
  const { styles, theme } = row.document;
  const style = styles.resolve('table', child(table, 'w:tblStyle'), regionsAt(place, child(table, 'w:tblLook')));
  const fill =
    shading(override(style.cell, properties).get('w:shd'), theme) ??
    shading(override(style.table, table).get('w:shd'), theme);
  const context: Context = {
    ...row,
    run: stack(styles.defaults.run, style.run),
    paragraph: stack(styles.defaults.paragraph, style.paragraph),
    backdrop: paintOver(row.backdrop, fill),
    inCell: place.columnCount > 1,
  };
  return conceal(context, cellConcealment(properties, table));
}

function cellConcealment(properties: XmlElement | undefined, table: XmlElement | undefined): Concealment | undefined {
  const merge = child(properties, 'w:vMerge') ?? child(properties, 'w:hMerge');
  if (merge && settingOf(merge) !== 'restart') return hiddenBy('merged_cell');
  if (child(properties, 'w:cellDel')) return hiddenBy('deleted_text');
  const width = child(properties, 'w:tcW');
  const fixed = child(table, 'w:tblLayout')?.attributes['w:type'] === 'fixed' && width?.attributes['w:type'] === 'dxa';
  return fixed && (twips(width, 'w:w') || MIN_EXTENT) < MIN_EXTENT ? hiddenBy('hidden_column') : undefined;
}

/** From the weakest to the strongest. */
function regionsAt({ row, column, rowCount, columnCount }: Place, look: XmlElement | undefined): string[] {
  const uses = (name: keyof typeof LOOK_BITS): boolean => {
    const stated = look?.attributes[`w:${name}`];
    return stated ? isTrue(stated) : (Number.parseInt(settingOf(look) ?? DEFAULT_LOOK, 16) & LOOK_BITS[name]) !== 0;
  };
  const top = uses('firstRow') && row === 0;
  const bottom = uses('lastRow') && row === rowCount - 1;
  const first = uses('firstColumn') && column === 0;
  const last = uses('lastColumn') && column === columnCount - 1;
  return [
    'wholeTable',
    !uses('noVBand') && !first && `band${((column + Number(uses('firstColumn'))) % 2) + 1}Vert`,
    !uses('noHBand') && !top && `band${((row + Number(uses('firstRow'))) % 2) + 1}Horz`,
    first && 'firstCol',
    last && 'lastCol',
    top && 'firstRow',
    bottom && 'lastRow',
    (top || bottom) && (first || last) && `${top ? 'n' : 's'}${first ? 'w' : 'e'}Cell`,
  ].filter((region) => region !== false);
}
