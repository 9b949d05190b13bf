import { type Backdrop, illegibility, type Paint, paintOver } from '../appearance.ts';
import { BLACK, parseColour } from '../colour.ts';
import { type Concealment, hiddenBy, type ReadingBuilder, uncertainBy } from '../reading-builder.ts';
import type { Cell } from './cells.ts';
import { type Display, display } from './number-format.ts';
import type { CellFormat, SheetStyles } from './styles.ts';

const DEFAULT_SIZE = 11;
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
      setting.concealment ?? judge(own, shown, setting) ?? (mayHide ? uncertainBy('conditional_format') : undefined);
    output.add(text.replace(/[\t\r\n]+/g, ' '), concealment, own.struck || variants.some(({ struck }) => struck));
  }
}

function overlay(base: CellFormat, change: CellFormat): CellFormat {
  return { ...base, ...Object.fromEntries(Object.entries(change).filter(([, value]) => value !== undefined)) };
}

function judge(format: CellFormat, shown: Display, { backdrop, width, styles }: CellSetting): Concealment | undefined {
  const shrinkage = format.shrinks ? Math.min(1, width / shown.text.length) : 1;
  return illegibility({
    // Unlike Word's, Excel's automatic colour stays black on a dark fill.
    colour: formatColour(shown, styles) ?? format.colour ?? BLACK,
    size: (format.size ?? DEFAULT_SIZE) * shrinkage,
    backdrop: paintOver(backdrop, format.fill),
  });
}

function formatColour({ colour }: Display, styles: SheetStyles): Paint | undefined {
  if (colour === undefined) return undefined;
  return typeof colour === 'number' ? styles.indexed(colour + FORMAT_PALETTE_START) : parseColour(colour);
}
