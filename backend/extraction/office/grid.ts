import { type Concealment, uncertainBy } from './reading-builder.ts';

/** Nobody scrolls past this many empty rows or columns to see whether more follows. */
export const MAX_GAP = { rows: 200, columns: 50 };

export const FAR_CELL: Concealment = uncertainBy('far_cell');

/** The first of the ascending positions that lies beyond a wide gap. */
export function firstFarPosition(positions: number[], maxGap: number): number {
  return (
    positions.find((position, index) => position - (positions[index - 1] ?? 0) > maxGap) ?? Number.POSITIVE_INFINITY
  );
}
