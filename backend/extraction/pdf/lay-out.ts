import type { Mark } from '../../../shared/extraction.ts';
import type { VisibleText } from '../reader.ts';
import type { Box } from './geometry.ts';

/** A glyph or word on a page. */
export interface Placed extends Box {
  text: string;
  /** The writing direction in whole degrees, clockwise. */
  angle: number;
  /** Measured along the writing direction. */
  start: number;
  end: number;
  /** Measured across it, growing towards the next line. */
  baseline: number;
  size: number;
}

export interface Word extends Placed {
  marks?: readonly Mark['kind'][];
}

/** In ems. Enough for a raised cent amount, too little for the next line. */
const BASELINE_TOLERANCE = 0.42;
/** In ems. Wider than any space in justified text. */
export const COLUMN_GAP = 1.25;

/** Lines from top to bottom, each from its start; the direction with the most text comes first. */
export function groupIntoLines<T extends Placed>(items: readonly T[]): T[][] {
  const byAngle = new Map<number, T[]>();
  for (const item of items) {
    const group = byAngle.get(item.angle);
    if (group) group.push(item);
    else byAngle.set(item.angle, [item]);
  }
  return [...byAngle.values()].sort((one, other) => other.length - one.length).flatMap(splitAtBaselines);
}

function splitAtBaselines<T extends Placed>(items: T[]): T[][] {
  const lines: T[][] = [];
  let line: T[] = [];
  for (const item of items.sort((one, other) => one.baseline - other.baseline)) {
    const first = line[0];
    if (!first || !sharesLine(first, item)) {
      line = [];
      lines.push(line);
    }
    line.push(item);
  }
  return lines.map((members) => members.sort((one, other) => one.start - other.start));
}

function sharesLine(first: Placed, item: Placed): boolean {
  const size = Math.min(Math.max(first.size, item.size), 1.3 * Math.min(first.size, item.size));
  return item.baseline - first.baseline <= BASELINE_TOLERANCE * size;
}

export function layOut(lines: readonly Word[][], page: Box): Required<Pick<VisibleText, 'text' | 'layout' | 'marks'>> {
  let text = '';
  const wordBoxes: number[] = [];
  const marks: Mark[] = [];
  for (const line of lines) {
    let previous: Word | undefined;
    for (const word of line) {
      if (previous) text += separator(previous, word);
      const start = text.length;
      text += word.text;
      wordBoxes.push(start, text.length, round(word.left), round(word.top), round(word.right), round(word.bottom));
      for (const kind of word.marks ?? []) marks.push({ kind, start, end: text.length });
      previous = word;
    }
    if (previous) text += '\n';
  }
  return { text, layout: { width: round(page.right), height: round(page.bottom), wordBoxes }, marks };
}

function separator(previous: Word, word: Word): string {
  const gap = Math.max(word.start - previous.end, previous.start - word.end);
  return gap > COLUMN_GAP * Math.min(previous.size, word.size) ? '\t' : ' ';
}

function round(points: number): number {
  return Math.round(points * 10) / 10;
}
