import { child, children, textOf, type XmlElement } from '../../xml/element.ts';
import { type Paint, paintOver } from '../appearance.ts';
import { readTextBody, type TextSetting } from '../ooxml/text-body.ts';
import { isTrue } from '../ooxml/values.ts';
import { hiddenBy } from '../reading-builder.ts';

/** PowerPoint knows its default style even where the file does not describe it. */
const DEFAULT_STYLE = '{5C22544A-7EE6-4342-B048-85BDC9FD1C3A}';

/** Rows and columns grow with their text, so only merging hides a cell. */
export function readSlideTable(table: XmlElement, styles: XmlElement | undefined, setting: TextSetting): void {
  const { theme, output } = setting;
  const properties = child(table, 'a:tblPr');
  const styleId = textOf(child(properties, 'a:tableStyleId'));
  const style = children(styles).find(({ attributes }) => attributes.styleId === styleId);
  const rows = children(table, 'a:tr');
  rows.forEach((row, rowIndex) => {
    const cells = children(row, 'a:tc');
    cells.forEach((cell, column) => {
      const applies = {
        firstRow: rowIndex === 0,
        lastRow: rowIndex === rows.length - 1,
        firstCol: column === 0,
        lastCol: column === cells.length - 1,
      };
      const regions = Object.entries(applies)
        .flatMap(([name, atEdge]) => (atEdge && isTrue(properties?.attributes[name]) ? [name] : []))
        .concat('wholeTbl')
        .map((name) => child(style, `a:${name}`));
      const styled = (find: (region: XmlElement | undefined) => Paint | undefined): Paint | undefined =>
        regions.map(find).find(Boolean);
      const usesDefaultHeader =
        !style && styleId === DEFAULT_STYLE && !rowIndex && isTrue(properties?.attributes.firstRow);
      const fill =
        theme.fillIn(child(cell, 'a:tcPr')) ??
        styled((region) => theme.fillIn(child(region, 'a:tcStyle', 'a:fill'))) ??
        (usesDefaultHeader ? theme.colour('accent1') : undefined) ??
        (styleId && !style ? 'unknown' : undefined);
      const merged = isTrue(cell.attributes.hMerge) || isTrue(cell.attributes.vMerge);
      readTextBody(child(cell, 'a:txBody'), {
        ...setting,
        backdrop: paintOver(setting.backdrop, fill),
        styleColour: styled((region) => theme.colourIn(child(region, 'a:tcTxStyle'))),
        concealment: setting.concealment ?? (merged ? hiddenBy('merged_cell') : undefined),
        inCell: cells.length > 1,
      });
      output.nextCell();
    });
    output.endLine();
  });
}
