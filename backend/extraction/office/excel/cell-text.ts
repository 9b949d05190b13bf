import { type Backdrop, illegibility, type Paint, paintOver } from '../appearance.ts';
import { BLACK, parseColour } from '../colour.ts';
import { type Concealment, hiddenBy, type ReadingBuilder, uncertainBy } from '../reading-builder.ts';
import type { Cell } from './cells.ts';
import { type Display, display } from './number-format.ts';
import type { CellFormat, SheetStyles } from './styles.ts';

const DEFAULT_SIZE = 11;
/** Narrow columns often cut the end off a description. A whole paragraph out of sight is another matter. */
const MAX_CLIPPED_CHARACTERS = 120;
/** `[Color1]` in a number format is the palette's ninth colour. */
const FORMAT_PALETTE_START = 7;

export interface CellSetting {
  output: ReadingBuilder;
  styles: SheetStyles;
  from1904: boolean;
  backdrop: Backdrop;
  concealment: Concealment | undefined;
  /** The conditional formats that may apply. */
  variants: CellFormat[];
  /** In characters. */
  width: number;
  /** In points, where the row does not grow with its text. */
  height: number | undefined;
  /** Whether a long line can run on into the next cell. */
  spills: boolean;
}

/** Adds a cell's value as Excel shows it. */
export function addCell(cell: Cell, setting: CellSetting): void {
  const { output, styles, variants } = setting;
  const raw = String(cell.value);
  if (cell.uncalculated) {
    output.withhold(raw, uncertainBy('uncalculated_formula'));
    return;
  }
  const format = styles.cell(cell.style);
  const shown = display(cell.value, format.numberFormat, setting.from1904);
  if (!shown.text || (typeof cell.value === 'string' && !shown.text.includes(raw.trim()))) {
    // Leaving out zeros is common, and hides nothing.
    if (cell.value !== 0) output.add(raw, hiddenBy('number_format'));
  }
  const runs = (shown.text.trim() === raw.trim() && cell.runs) || [{ text: shown.text, font: undefined }];
  for (const { text, font } of runs) {
    const own = font ? overlay(format, font) : format;
    const mayHide = variants.some((variant) => {
      const look = overlay(own, variant);
      const varied = variant.numberFormat ? display(cell.value, look.numberFormat) : shown;
      return !varied.text || judge(look, varied, setting);
    });
    const concealment =
      setting.concealment ??
      judge(own, shown, setting) ??
      clipping(shown.text, format, setting) ??
      (mayHide ? uncertainBy('conditional_format') : undefined);
    output.add(text.replace(/[\t\r\n]+/g, ' '), concealment, own.struck || variants.some(({ struck }) => struck));
  }
}

function clipping(text: string, format: CellFormat, { width, height, spills }: CellSetting): Concealment | undefined {
  if (format.wraps ? height === undefined : spills) return undefined;
  const lineCount = format.wraps ? Math.ceil((height ?? 0) / (format.size ?? DEFAULT_SIZE)) : 1;
  return text.length > width * lineCount + MAX_CLIPPED_CHARACTERS ? uncertainBy('clipped') : undefined;
}

function overlay(base: CellFormat, change: CellFormat): CellFormat {
  return { ...base, ...Object.fromEntries(Object.entries(change).filter(([, value]) => value !== undefined)) };
}

function judge(format: CellFormat, shown: Display, { backdrop, width, styles }: CellSetting): Concealment | undefined {
  const shrinkage = format.shrinks ? Math.min(1, width / shown.text.length) : 1;
  return illegibility({
    // Unlike Word's, Excel's automatic colour stays black on a dark fill.
    colour: formatColour(shown, styles) ?? format.colour ?? BLACK,
    font: format.font,
    size: (format.size ?? DEFAULT_SIZE) * shrinkage,
    backdrop: paintOver(backdrop, format.fill),
  });
}

function formatColour({ colour }: Display, styles: SheetStyles): Paint | undefined {
  if (colour === undefined) return undefined;
  return typeof colour === 'number' ? styles.indexed(colour + FORMAT_PALETTE_START) : parseColour(colour);
}
