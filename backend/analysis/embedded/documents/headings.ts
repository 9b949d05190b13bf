import type { Segment } from '../../../../shared/extraction.ts';
import type { Recognition } from '../../../playbooks/recognition.ts';
import { OTHER_TITLES } from '../other/topics.ts';
import type { Span } from '../text/find-addresses.ts';
import { boxOf, cellsOf, labelWords, linesOf } from './grid.ts';
import { phrasesOf } from './phrases.ts';

export interface Heading extends Span {
  segment: Segment;
  /** The title that the cell spells, as one word. */
  title: string;
  /** Undefined for a kind of document that asks for nothing. */
  recognition: Recognition | undefined;
  /** 2 for a title alone in its line, 1 for one with its number, 0 for a mere label. Large type adds 2. */
  prominence: number;
}

/** The prominence from which a heading is surely the page's title. */
export const TITLE = 2;
/** A title stands in the upper part of a page. */
const HEADING_LINES = 45;
const MAX_HEADING_LENGTH = 90;
const LARGE_TYPE = 1.2;
/** Where a title ends and its number, subject or translation begins. */
const TITLE_END =
  /(?<=\p{L}.*?)(?:\b\p{Lu}{1,5}[-/]?\d|[\d(:/|,]| [-–] | (?:zu[rm]?|für|vom|for|to|of|nr|no|n°|#)(?!\p{L}))/u;
const REFERRING =
  /^(?:ihre?|unsere?|your|our|zu[rm]?|laut|lt|gemaess|per|votre|uw|die|der|this|diese|the|original|anlage)$/;
const MAX_TITLE_WORDS = 3;

/** German compounds end in what they are: an "Abschlagsrechnung" is a "Rechnung". */
export function endingTitle(spelled: string, list: string): string | undefined {
  let longest: string | undefined;
  for (const title of phrasesOf(list)) {
    if (spelled.endsWith(title) && title.length > (longest?.length ?? 0)) longest = title;
  }
  return longest;
}

/** The longest title that the letters end in, and whose it is. */
export function titleOf(
  spelled: string,
  recognitions: readonly Recognition[],
): Pick<Heading, 'title' | 'recognition'> | undefined {
  return [undefined, ...recognitions]
    .map((recognition) => ({
      recognition,
      title: endingTitle(spelled, recognition ? (recognition.document?.titles ?? '') : OTHER_TITLES) ?? '',
    }))
    .filter(({ title }) => title !== '')
    .sort((first, second) => second.title.length - first.title.length)[0];
}

function readHeading(
  segment: Segment,
  cell: Span,
  isAlone: boolean,
  recognitions: readonly Recognition[],
): Heading | undefined {
  const text = segment.text.slice(cell.start, cell.end);
  if (text.length > MAX_HEADING_LENGTH) return undefined;
  const lead = text.split(TITLE_END)[0] ?? '';
  const words = labelWords(lead);
  if (words.filter((word) => word.length > 1).length > MAX_TITLE_WORDS) return undefined;
  const spelled = words.join('');
  const found = titleOf(spelled, recognitions) ?? titleOf(spelled.replace(/s?nr$/, ''), recognitions);
  if (!found) return undefined;
  const rest = text.slice(lead.length).trim();
  const isLabel = REFERRING.test(words[0] ?? '') || /snr$/.test(spelled) || /^[^\d]{0,5}:/.test(rest);
  const isBare = isAlone && /^(?:[/|(–-]\D*)?$/.test(rest);
  const start = cell.start + Math.max(0, lead.search(/\p{L}/u));
  const end = cell.start + lead.trimEnd().length;
  return { ...found, segment, start, end, prominence: isLabel ? 0 : 1 + Number(isBare) };
}

function usualHeight(segment: Segment, lines: readonly Span[]): number {
  const heights = lines.flatMap((line) => boxOf(segment, line)?.height ?? []).sort((first, second) => first - second);
  return heights[heights.length >> 1] ?? Number.POSITIVE_INFINITY;
}

function headingsOf(segment: Segment, recognitions: readonly Recognition[]): Heading[] {
  const lines = linesOf(segment)
    .filter(({ start, end }) => end > start)
    .slice(0, HEADING_LINES);
  const large = usualHeight(segment, lines) * LARGE_TYPE;
  return lines.flatMap((line) => {
    const cells = cellsOf(segment, line);
    return cells.flatMap((cell) => {
      const heading = readHeading(segment, cell, cells.length === 1, recognitions);
      if (heading && (boxOf(segment, heading)?.height ?? 0) > large) heading.prominence += 2;
      return heading ?? [];
    });
  });
}

/** What a page calls itself. Among equals, a document that the other one usually cites is only a reference. */
export function mainHeading(segment: Segment, recognitions: readonly Recognition[]): Heading | undefined {
  const headings = headingsOf(segment, recognitions);
  const highest = Math.max(...headings.map(({ prominence }) => prominence));
  const top = headings.filter(({ prominence }) => prominence === highest);
  const cites = (heading: Heading, cited: Heading): boolean =>
    endingTitle(cited.title, heading.recognition?.document?.cites ?? '') !== undefined;
  const contenders = highest >= TITLE ? top : headings;
  const uncited = contenders.filter((heading) => !contenders.some((other) => cites(other, heading)));
  const best = uncited.filter(({ prominence }) => uncited.every((other) => other.prominence <= prominence));
  return best.find(({ recognition }) => !recognition) ?? best[0];
}
