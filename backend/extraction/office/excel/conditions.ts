import { child, children, textOf, type XmlElement } from '../../xml/element.ts';
import { isFalse } from '../ooxml/values.ts';
import type { CellValue } from './number-format.ts';
import { parseRanges, type Range } from './range.ts';
import type { CellFormat, SheetStyles } from './styles.ts';

const EMPTY_FORMAT = ';;;';

const COMPARISONS: Record<string, (value: number, first: number, second: number) => boolean> = {
  equal: (value, first) => value === first,
  notEqual: (value, first) => value !== first,
  lessThan: (value, first) => value < first,
  lessThanOrEqual: (value, first) => value <= first,
  greaterThan: (value, first) => value > first,
  greaterThanOrEqual: (value, first) => value >= first,
  between: (value, first, second) => value >= Math.min(first, second) && value <= Math.max(first, second),
};

export interface Condition {
  range: Range;
  /** The looks that a cell may take on. */
  formats: CellFormat[];
  mayApply(value: CellValue): boolean;
}

export function readConditions(sheet: XmlElement, styles: SheetStyles): Condition[] {
  const extended = children(child(sheet, 'extLst')).flatMap((extension) =>
    children(child(extension, 'x14:conditionalFormattings')),
  );
  return [...children(sheet, 'conditionalFormatting'), ...extended].flatMap((group) => {
    const ranges = parseRanges(group.attributes.sqref ?? textOf(child(group, 'xm:sqref')));
    return children(group)
      .filter(({ name }) => name.endsWith('cfRule'))
      .flatMap((rule) => {
        const condition = { formats: formatsOf(rule, styles), mayApply: testOf(rule) };
        return ranges.map((range) => ({ range, ...condition }));
      });
  });
}

function formatsOf(rule: XmlElement, styles: SheetStyles): CellFormat[] {
  if (children(rule).some(({ attributes }) => isFalse(attributes.showValue))) return [{ numberFormat: EMPTY_FORMAT }];
  const scale = children(child(rule, 'colorScale'), 'color');
  return scale.length > 0 ? scale.map((colour) => ({ fill: styles.colour(colour) })) : [styles.conditional(rule)];
}

/** Order forms often blank out zeros and errors. Those rules are worked out; any other may apply. */
function testOf(rule: XmlElement): Condition['mayApply'] {
  const { type, operator = '' } = rule.attributes;
  if (type === 'containsErrors') return (value) => String(value).startsWith('#');
  if (type === 'containsBlanks') return (value) => !String(value).trim();
  const operands = children(rule, 'formula').map((formula) => Number(textOf(formula)));
  const compare = COMPARISONS[operator];
  const [first, second = 0] = operands;
  if (type !== 'cellIs' || !compare || first === undefined || operands.some(Number.isNaN)) return () => true;
  // Excel ranks any text above any number.
  return (value) => compare(typeof value === 'number' ? value : Number.POSITIVE_INFINITY, first, second);
}
