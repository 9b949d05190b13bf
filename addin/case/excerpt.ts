import type { CaseView } from '../../shared/api.ts';
import type { Mark, Withheld } from '../../shared/extraction.ts';
import type { Passage } from '../../shared/primitives.ts';

/** Text shown on each side of a passage, so that a mail of many megabytes cannot freeze Outlook's pane. */
export const CONTEXT_LENGTH = 1500;

export interface Piece {
  key: string;
  text: string;
  highlight?: 'selected' | 'other';
  mark?: Mark['kind'] | 'uncertain';
}

interface ExcerptOptions {
  segment: CaseView['segments'][number];
  selected: Passage;
  passages: Passage[];
  withheld: Withheld[];
}

type Range = Pick<Passage, 'start' | 'end'>;

/** The text around the selected passage, cut wherever a highlight or mark starts or ends. */
export function excerptOf({ segment, selected, passages, withheld }: ExcerptOptions): Piece[] {
  const from = Math.max(0, selected.start - CONTEXT_LENGTH);
  const to = Math.min(segment.text.length, selected.end + CONTEXT_LENGTH);
  const isInside = ({ start, end }: Range): boolean => end >= from && start <= to;
  const others = passages.filter((passage) => passage.segmentId === segment.id && isInside(passage));
  const marks = (segment.marks ?? []).filter(isInside);
  const inserts = new Map<number, Piece[]>();
  for (const { id, visibility, anchor, text } of withheld) {
    if (visibility !== 'uncertain' || anchor?.segmentId !== segment.id) continue;
    const offset = Math.min(anchor.offset, segment.text.length);
    const atOffset = inserts.get(offset) ?? [];
    atOffset.push({ key: `withheld-${id}`, text: text.slice(0, CONTEXT_LENGTH), mark: 'uncertain' });
    inserts.set(offset, atOffset);
  }
  const edges = [selected, ...others, ...marks].flatMap(({ start, end }) => [start, end]);
  const cuts = [...new Set([from, to, ...edges, ...inserts.keys()])]
    .filter((cut) => cut >= from && cut <= to)
    .sort((first, second) => first - second);

  const pieces = cuts.flatMap((cut, index): Piece[] => {
    const covers = ({ start, end }: Range): boolean => start <= cut && cut < end;
    const text = segment.text.slice(cut, cuts[index + 1] ?? cut);
    const highlight = covers(selected) ? 'selected' : others.some(covers) ? 'other' : undefined;
    const piece = { key: String(cut), text, highlight, mark: marks.find(covers)?.kind } as const;
    return [...(inserts.get(cut) ?? []), ...(text ? [piece] : [])];
  });
  if (from > 0) pieces.unshift({ key: 'before', text: '… ' });
  if (to < segment.text.length) pieces.push({ key: 'after', text: ' …' });
  return pieces;
}
