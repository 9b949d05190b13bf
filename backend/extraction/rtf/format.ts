import { illegibility, PAPER, paintOver } from '../office/appearance.ts';
import { BLACK, type Colour } from '../office/colour.ts';
import { A4, isBeyondMargins, TWIPS_PER_POINT } from '../office/geometry.ts';
import { type Concealment, hiddenBy } from '../office/reading-builder.ts';

const DEFAULT_HALF_POINTS = 24;
const MIN_SCALE_PERCENT = 35;

/** The value of each formatting control word that is in force. */
export type Format = Readonly<Record<string, number | undefined>>;

/** `\plain` resets these. */
export const CHARACTER_WORDS = new Set('f fs v deleted strike striked cf cb highlight chcbpat charscalex'.split(' '));
/** `\pard` resets these. */
export const PARAGRAPH_WORDS = new Set('cbpat intbl li fi posx posy posnegx posnegy'.split(' '));

export function without(format: Format, words: Set<string>): Format {
  return Object.fromEntries(Object.entries(format).filter(([word]) => !words.has(word)));
}

/** `colours` is the document's table, in which a gap stands for the automatic colour. */
export function formatConcealment(
  format: Format,
  colours: (Colour | undefined)[],
  cellFill: number | undefined,
): Concealment | undefined {
  if (format.deleted) return hiddenBy('deleted_text');
  if (format.v) return hiddenBy('hidden_run');
  const across = [format.li, format.fi, format.posx, format.posnegx];
  const isOutside = (offsets: (number | undefined)[]): boolean =>
    offsets.some((offset = 0) => isBeyondMargins(offset / TWIPS_PER_POINT, A4.height));
  if (isOutside([...across, format.posy, format.posnegy])) return hiddenBy('off_page');
  if ((format.charscalex ?? 100) < MIN_SCALE_PERCENT) return hiddenBy('tiny_text');
  const colourAt = (index: number | undefined): Colour | undefined =>
    index === undefined ? undefined : colours[index];
  const highlight = colourAt(format.highlight || undefined);
  const fill =
    highlight ?? [format.chcbpat, format.cbpat, cellFill].map((index) => colourAt(index || undefined)).find(Boolean);
  const look = { colour: colourAt(format.cf) ?? (highlight && BLACK), size: (format.fs ?? DEFAULT_HALF_POINTS) / 2 };
  const backdrop = paintOver(PAPER, fill);
  // Word ignores `\cb` and other programs paint it, so the text has to stand out either way.
  return (
    illegibility({ ...look, backdrop }) ?? illegibility({ ...look, backdrop: paintOver(backdrop, colourAt(format.cb)) })
  );
}
