import { UnreadablePart } from '../reader.ts';
import { area, sharedArea } from './geometry.ts';
import { ALPHANUMERIC, type Glyph, type TextRun } from './glyphs.ts';
import { isDouble } from './words.ts';

/** Kerned and slanted neighbours share less of their boxes. */
const MIN_SHARE = 0.4;
/** Stops text that is piled up in one place, where each piece would be compared and drawn with all the others. */
const MAX_OVERLAPS = 50_000;

/** For each glyph that lies largely within the boxes of others, those others. */
export function findOverlaps(runs: readonly TextRun[]): Map<Glyph, Glyph[]> {
  const overlaps = new Map<Glyph, Glyph[]>();
  let count = 0;
  const compare = (run: TextRun, other: TextRun): void => {
    for (const glyph of run.glyphs) {
      const least = MIN_SHARE * area(glyph);
      if (sharedArea(glyph, other.box) <= least) continue;
      const found = other.glyphs.filter((rival) => rival !== glyph && sharedArea(glyph, rival) > least);
      count += found.length;
      if (count > MAX_OVERLAPS) throw new UnreadablePart('too_large', 'Too much text lies on top of other text.');
      if (found.length > 0) overlaps.set(glyph, [...(overlaps.get(glyph) ?? []), ...found]);
    }
  };
  const sorted = runs.toSorted((one, other) => one.box.top - other.box.top);
  for (const [index, run] of sorted.entries()) {
    if (stepsBack(run)) compare(run, run);
    for (let next = index + 1; next < sorted.length; next++) {
      const other = sorted[next] as TextRun;
      if (other.box.top >= run.box.bottom) break;
      if (sharedArea(run.box, other.box) === 0) continue;
      compare(run, other);
      compare(other, run);
    }
  }
  return overlaps;
}

function stepsBack({ glyphs }: TextRun): boolean {
  return glyphs.some((glyph, index) => {
    const previous = glyphs[index - 1];
    return previous !== undefined && glyph.start < (previous.start + previous.end) / 2;
  });
}

/** Two different characters of like size in one place, so that neither can be read. */
export function garbles(glyph: Glyph, other: Glyph): boolean {
  const shared = Math.min(glyph.end, other.end) - Math.max(glyph.start, other.start);
  return (
    glyph.angle === other.angle &&
    shared > 0.6 * (glyph.end - glyph.start) &&
    Math.max(glyph.size, other.size) < 2 * Math.min(glyph.size, other.size) &&
    ALPHANUMERIC.test(glyph.text) &&
    ALPHANUMERIC.test(other.text) &&
    !isDouble(glyph, other)
  );
}
