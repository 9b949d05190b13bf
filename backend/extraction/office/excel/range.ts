import { UnreadablePart } from '../../reader.ts';

export const LAST_ROW = 1_048_576;
export const LAST_COLUMN = 16_384;
/** Stops a sheet from laying thousands of rules over each of its rows. */
const MAX_INDEXED_ROWS = 5_000_000;

/** Counted from 1, both ends included. */
export interface Range {
  top: number;
  left: number;
  bottom: number;
  right: number;
}

/** The column of a reference such as `AB12`, or 0 if it names none. */
export function columnOf(reference: string): number {
  let column = 0;
  for (let index = 0; reference.charCodeAt(index) > 64; index++)
    column = column * 26 + (reference.charCodeAt(index) & 31);
  return column;
}

/** From a list such as `A1:B2 D4 F:F`. */
export function parseRanges(list: string | undefined): Range[] {
  const rowOf = (reference: string): number => Number(reference.replace(/^[a-z]+/i, ''));
  return (list?.replaceAll('$', '').match(/\S+/g) ?? []).map((range) => {
    const [first = '', last = first] = range.split(':');
    return {
      top: rowOf(first) || 1,
      left: columnOf(first) || 1,
      bottom: rowOf(last) || LAST_ROW,
      right: columnOf(last) || LAST_COLUMN,
    };
  });
}

/** Finds what applies to a cell without going through every range of the sheet. */
export function indexRanges<Item extends { range: Range }>(
  items: Item[],
  lastRow: number,
): (row: number, column: number) => Item[] {
  const byRow = new Map<number, Item[]>();
  let entryCount = 0;
  for (const item of items) {
    for (let row = item.range.top; row <= Math.min(item.range.bottom, lastRow); row++) {
      if (++entryCount > MAX_INDEXED_ROWS)
        throw new UnreadablePart('too_large', 'A sheet has too many overlapping ranges.');
      if (!byRow.get(row)?.push(item)) byRow.set(row, [item]);
    }
  }
  return (row, column) => byRow.get(row)?.filter(({ range }) => range.left <= column && column <= range.right) ?? [];
}
