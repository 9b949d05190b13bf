import type { FieldKind } from '../../../shared/case-type.ts';
import type { Segment } from '../../../shared/extraction.ts';
import type { Passage } from '../../../shared/primitives.ts';

/** What makes two sides of a cut one token. A unit may touch its number, as in `12,50EUR` or `5x`. */
const SPLIT_NUMBER = /\d\|\d|\d[.,'’]\|\d|\d\|[.,'’]\d|\p{L}\|\p{L}|(?:^|\s)[-−]\|\d/u;
const SPLIT_WORD = /[\p{L}\p{N}]\|[\p{L}\p{N}]|\d[-/.]\|\d|\d\|[-/.]\d/u;
/** "900" out of "R-900" would be a new invoice to the check for duplicates. */
const SPLIT_IDENTIFIER = new RegExp(`${SPLIT_WORD.source}|\\p{Lu}-\\|\\d|\\p{Lu}\\|-\\d`, 'u');
const KINDS_WITH_UNITS: readonly FieldKind[] = ['money', 'currency', 'iban'];

function cutsToken(text: string, offset: number, pattern: RegExp): boolean {
  const side = (start: number, end: number): string => text.slice(Math.max(0, start), end).replaceAll('|', ' ');
  return pattern.test(`${side(offset - 2, offset)}|${side(offset, offset + 2)}`);
}

/** The text that the analyser points at, or undefined where that is not whole tokens of released text. */
export function readPassage(options: {
  segments: ReadonlyMap<string, Segment>;
  passage: Passage;
  kind: FieldKind | 'quantity';
}): { text: string; segment: Segment } | undefined {
  const { start, end, segmentId } = options.passage;
  const segment = options.segments.get(segmentId);
  if (!segment || start >= end || end > segment.text.length) return undefined;
  const { kind } = options;
  const wordPattern = kind === 'identifier' ? SPLIT_IDENTIFIER : SPLIT_WORD;
  const pattern = kind === 'quantity' || KINDS_WITH_UNITS.includes(kind) ? SPLIT_NUMBER : wordPattern;
  const text = segment.text.slice(start, end);
  const isCut =
    cutsToken(segment.text, start, pattern) || cutsToken(segment.text, end, pattern) || /\p{Cs}/u.test(text);
  return isCut ? undefined : { text, segment };
}
