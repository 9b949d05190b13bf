import { type Backdrop, illegibility, paintOver } from '../office/appearance.ts';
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

/** What the page, a shape or a table cell adds to the formatting of its text. */
export interface Surroundings {
  /** The document's table, in which a gap stands for the automatic colour. */
  colours: (Colour | undefined)[];
  backdrop: Backdrop;
  cellFill: number | undefined;
  font: string | undefined;
}

export function isOffPage(twips: number | undefined): boolean {
  return isBeyondMargins((twips ?? 0) / TWIPS_PER_POINT, A4.height);
}

export function formatConcealment(
  format: Format,
  { colours, backdrop: outer, cellFill, font }: Surroundings,
): Concealment | undefined {
  if (format.deleted) return hiddenBy('deleted_text');
  if (format.v) return hiddenBy('hidden_run');
  if ([format.li, format.fi, format.posx, format.posnegx, format.posy, format.posnegy].some(isOffPage))
    return hiddenBy('off_page');
  if ((format.charscalex ?? 100) < MIN_SCALE_PERCENT) return hiddenBy('tiny_text');
  const colourAt = (index: number | undefined): Colour | undefined => (index ? colours[index] : undefined);
  const highlight = colourAt(format.highlight);
  const backdrop = paintOver(outer, highlight ?? [format.chcbpat, format.cbpat, cellFill].map(colourAt).find(Boolean));
  return illegibility({
    colour: colours[format.cf ?? -1] ?? (highlight && BLACK),
    size: (format.fs ?? DEFAULT_HALF_POINTS) / 2,
    font,
    // Word ignores `\cb`, and other programs paint it.
    backdrop: { ...backdrop, alternative: colourAt(format.cb) ?? backdrop.alternative },
  });
}
