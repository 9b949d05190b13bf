import { UnreadablePart } from '../../reader.ts';
import { child, children, textOf, type XmlElement } from '../../xml/element.ts';
import { refuseDdeFormula } from '../active-content.ts';
import { MIN_EXTENT } from '../appearance.ts';
import { isTrue } from '../ooxml/values.ts';
import type { CellValue } from './number-format.ts';
import { columnOf, LAST_COLUMN, LAST_ROW } from './range.ts';
import type { CellFormat, SheetStyles } from './styles.ts';

const MILLISECONDS_PER_DAY = 86_400_000;
const SERIAL_OF_1970 = 25_569;

export interface RichText {
  text: string;
  /** Only where parts of it have a font of their own. */
  runs?: { text: string; font: CellFormat | undefined }[];
}

export interface Cell extends Pick<RichText, 'runs'> {
  column: number;
  style: number;
  value: CellValue;
  /** The value is a formula that was saved without its result. */
  uncalculated?: true;
}

export interface Row {
  number: number;
  hidden: boolean;
  /** In points, where it is fixed. */
  height: number | undefined;
  /** Those that hold something. */
  cells: Cell[];
}

export interface CellSource {
  styles: SheetStyles;
  sharedStrings: RichText[];
}

/** Excel writes control characters as `_x000D_`. */
function decodeEscapes(text: string): string {
  return text.replace(/_x([\da-f]{4})_/gi, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)));
}

export function richText(item: XmlElement | undefined, styles: SheetStyles): RichText {
  const plain = decodeEscapes(textOf(child(item, 't')));
  if (!child(item, 'r')) return { text: plain };
  const runs = children(item, 'r').map((run) => {
    const font = child(run, 'rPr');
    return { text: decodeEscapes(textOf(child(run, 't'))), font: font && styles.font(font) };
  });
  return { text: runs.map(({ text }) => text).join(''), runs };
}

export function parseRow(element: XmlElement, previousNumber: number, source: CellSource): Row {
  const { r: stated, hidden, ht: height, customHeight } = element.attributes;
  const number = Number(stated ?? previousNumber + 1);
  const cells: Cell[] = [];
  let column = 0;
  for (const cell of children(element, 'c')) {
    const next = columnOf(cell.attributes.r ?? '') || column + 1;
    // Of two cells at one address only one would show.
    if (next <= column || next > LAST_COLUMN)
      throw new UnreadablePart('corrupt', 'The cells of a row are out of order.');
    column = next;
    const content = parseContent(cell, source);
    if (content.value !== '') cells.push({ column, style: Number(cell.attributes.s ?? 0), ...content });
  }
  if (!(number > previousNumber && number <= LAST_ROW))
    throw new UnreadablePart('corrupt', 'The rows of a sheet are out of order.');
  return {
    number,
    hidden: isTrue(hidden) || Number(height) < MIN_EXTENT,
    height: isTrue(customHeight) ? Number(height) : undefined,
    cells,
  };
}

function parseContent(cell: XmlElement, { styles, sharedStrings }: CellSource): Omit<Cell, 'column' | 'style'> {
  const formula = textOf(child(cell, 'f'));
  refuseDdeFormula(formula);
  const type = cell.attributes.t ?? 'n';
  const stored = textOf(child(cell, 'v'));
  if (type === 'inlineStr' || (type === 's' && stored)) {
    const string = type === 's' ? sharedStrings[Number(stored)] : richText(child(cell, 'is'), styles);
    if (!string) throw new UnreadablePart('corrupt', 'A cell refers to a text that the workbook does not have.');
    return { value: string.text, runs: string.runs };
  }
  if (!stored) return formula && type !== 'str' ? { value: formula, uncalculated: true } : { value: '' };
  if (type === 'b') return { value: isTrue(stored) ? 'WAHR' : 'FALSCH' };
  if (type === 'str' || type === 'e') return { value: decodeEscapes(stored) };
  const value =
    type === 'd'
      ? Date.parse(stored.replace(/(T[\d:.]+)$/, '$1Z')) / MILLISECONDS_PER_DAY + SERIAL_OF_1970
      : Number(stored);
  if (Number.isNaN(value)) throw new UnreadablePart('corrupt', 'A numeric cell holds no number.');
  return { value };
}
