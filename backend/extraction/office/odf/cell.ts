import { child, children, textOf, type XmlElement } from '../../xml/element.ts';
import { parseRanges, type Range } from '../excel/range.ts';
import { conceal, hiddenBy, uncertainBy } from '../reading-builder.ts';
import { applyStyle, type Context, textConcealment } from './context.ts';
import type { Style } from './styles.ts';

/** More letters than a unit, or a weekday and a month, have. */
const MAX_LETTERS_IN_NUMBER = 24;
const SHEET_NAME = /(?<![^\s:])\$?(?:'[^']*'|[^\s:.']*)\./g;

export function readConditions(table: XmlElement, { styles }: Context): { range: Range; style: Style }[] {
  return children(child(table, 'calcext:conditional-formats')).flatMap((format) => {
    const ranges = parseRanges(format.attributes['calcext:target-range-address']?.replace(SHEET_NAME, ''));
    return children(format).flatMap(({ attributes }) => {
      const style = styles.displayed(attributes['calcext:apply-style-name'] ?? '');
      return ranges.map((range) => ({ range, style }));
    });
  });
}

/** How a cell's paragraphs look. `variants` are the styles that conditions may lay over it. */
export function cellContext(
  cell: XmlElement,
  outer: Context,
  { defaultStyle, variants }: { defaultStyle?: string; variants: Style[] },
): Context {
  const { styles, output } = outer;
  const name = cell.attributes['table:style-name'] ?? defaultStyle ?? 'Default';
  const style = styles.get('table-cell', name);
  const context = applyStyle(outer, style, style['graphic draw:fill'] ? 'graphic' : 'table-cell');
  const numberFormat = style.dataStyle ? [styles.get('data', style.dataStyle)] : [];
  const mayHide = [...variants, ...styles.variants('table-cell', name), ...numberFormat].some(
    (variant) =>
      !textConcealment(context) &&
      (styles.dropsText(variant) || textConcealment(applyStyle(context, variant, 'table-cell'))),
  );
  const printed = children(cell, 'text:p').map(textOf).join('\n');
  const stored = cell.attributes['office:string-value'] ?? printed;
  if (stored !== printed) output.add(stored, hiddenBy('number_format'));
  const isText = (cell.attributes['office:value-type'] ?? 'string') === 'string';
  return conceal(
    context,
    [
      cell.name !== 'table:table-cell' && hiddenBy('merged_cell'),
      isText && styles.dropsText(style) && hiddenBy('number_format'),
      (isText ? stored !== printed : !showsValue(printed, cell.attributes)) && uncertainBy('number_format'),
      style['table-cell style:cell-protect'] === 'hidden-and-protected' && uncertainBy('protected_cell'),
      mayHide && uncertainBy('conditional_format'),
    ].find(Boolean),
  );
}

/** Calc formats the stored value anew and ignores the paragraph, so the two have to agree. */
function showsValue(printed: string, attributes: Record<string, string>): boolean {
  if ((printed.match(/\p{L}/gu)?.length ?? 0) > MAX_LETTERS_IN_NUMBER) return false;
  const type = attributes['office:value-type'];
  if (type !== 'float' && type !== 'currency') return true;
  const value = Math.abs(Number(attributes['office:value']));
  const digits = Number(printed.replace(/\D/g, ''));
  const decimals = digits && value ? Math.max(0, Math.round(Math.log10(digits / value))) : 0;
  return Math.abs(value * 10 ** decimals - digits) <= 0.501;
}
