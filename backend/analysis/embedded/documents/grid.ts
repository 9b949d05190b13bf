import type { Segment } from '../../../../shared/extraction.ts';
import { WORD_BOX_LENGTH } from '../../../../shared/word-box.ts';
import type { Span } from '../text/find-addresses.ts';
import { fold, foldNumberWord } from '../text/fold.ts';

export interface Box {
  left: number;
  right: number;
  height: number;
}

const LABEL_WORD = /\p{L}+|#/gu;
/** Bounds the search for a line's start in a text without line breaks. */
const MAX_LINE_LENGTH = 400;

/** The words of a label or heading, in the spelling in which they are compared. */
export function labelWords(text: string): string[] {
  return (text.match(LABEL_WORD) ?? []).map((word) => (word === '#' ? 'nr' : foldNumberWord(fold(word))));
}

export function splitSpan(text: string, { start, end }: Span, separator: RegExp): Span[] {
  const spans: Span[] = [];
  let position = start;
  for (const { 0: match, index } of text.slice(start, end).matchAll(separator)) {
    spans.push({ start: position, end: start + index });
    position = start + index + match.length;
  }
  return [...spans, { start: position, end }];
}

export function linesOf({ text }: Segment): Span[] {
  return splitSpan(text, { start: 0, end: text.length }, /\n/g);
}

export function cellsOf({ text }: Segment, line: Span): Span[] {
  return splitSpan(text, line, /\t| {3,}/g);
}

/** The line that ends at the offset, or the part of a line before it. */
export function lineBefore({ text }: Segment, end: number): Span {
  const from = Math.max(0, end - MAX_LINE_LENGTH);
  return { start: from + text.slice(from, end).lastIndexOf('\n') + 1, end };
}

/** Where a stretch of one line stands on the page. Undefined without a layout. */
export function boxOf({ layout }: Segment, { start, end }: Span): Box | undefined {
  const numbers = layout?.wordBoxes ?? [];
  let low = 0;
  for (let high = numbers.length / WORD_BOX_LENGTH; low < high; ) {
    const middle = (low + high) >>> 1;
    if ((numbers[middle * WORD_BOX_LENGTH + 1] ?? 0) <= start) low = middle + 1;
    else high = middle;
  }
  let box: Box | undefined;
  for (let at = low * WORD_BOX_LENGTH; (numbers[at] ?? end) < end; at += WORD_BOX_LENGTH) {
    const [left = 0, top = 0, right = 0, bottom = 0] = numbers.slice(at + 2, at + WORD_BOX_LENGTH);
    box = { left: box?.left ?? left, right, height: Math.max(box?.height ?? 0, bottom - top) };
  }
  return box;
}

/** Positive where two boxes share a column, and else the negative of the gap between them. */
export function overlap(first: Box, second: Box): number {
  return Math.min(first.right, second.right) - Math.max(first.left, second.left);
}

/** A right-aligned value may just miss its left-aligned heading. In points. */
const COLUMN_TOLERANCE = 12;

/** The span that stands in the same column as the box. */
export function inColumn<T extends Span>(segment: Segment, spans: readonly T[], column: Box): T | undefined {
  let best: { span: T | undefined; shared: number } = { span: undefined, shared: -COLUMN_TOLERANCE };
  for (const span of spans) {
    const box = boxOf(segment, span);
    if (box && overlap(box, column) > best.shared) best = { span, shared: overlap(box, column) };
  }
  return best.span;
}
