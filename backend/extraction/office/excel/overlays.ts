import { child, children, textOf, type XmlElement } from '../../xml/element.ts';
import { MIN_EXTENT, PAPER, type Paint, paintOver } from '../appearance.ts';
import { withLightness } from '../colour.ts';
import { EMU_PER_POINT, points } from '../geometry.ts';
import { FAR_CELL, MAX_GAP } from '../grid.ts';
import type { OfficeFile } from '../ooxml/office-file.ts';
import { readShapeLabel, readTextBody } from '../ooxml/text-body.ts';
import type { Theme } from '../ooxml/theme.ts';
import { type Concealment, hiddenBy } from '../reading-builder.ts';
import { parseRanges, type Range } from './range.ts';

/** The usual size of a cell in points, for shapes that give their extent instead of their last cell. */
const CELL = { width: 48, height: 15 };
/** A table's built-in style colours its header with one of these, in turn. */
const HEADER_COLOURS = ['dk1', 'accent1', 'accent2', 'accent3', 'accent4', 'accent5', 'accent6'];
const DARK_HEADER_STYLE = /^TableStyle(?:Medium(1?\d|2[01])|Light([89]|1[0-4]))$/;

function corner(
  anchor: XmlElement,
  name: string,
): { row: number; column: number; offset(axis: string): number } | undefined {
  const element = child(anchor, name);
  const number = (field: string): number => Number(textOf(child(element, `xdr:${field}`)));
  return (
    element && {
      row: number('row') + 1,
      column: number('col') + 1,
      offset: (axis) => number(`${axis}Off`) / EMU_PER_POINT,
    }
  );
}

function shapeFill(shape: XmlElement | undefined, theme: Theme): Paint | undefined {
  return theme.fillIn(child(shape, 'xdr:spPr')) ?? theme.referencedFill(child(shape, 'xdr:style', 'a:fillRef'));
}

/** The cells that lie under a picture or an opaque shape. */
export function coveredRanges(anchors: XmlElement[], theme: Theme): { range: Range }[] {
  return anchors.flatMap((anchor) => {
    const fill = child(anchor, 'xdr:pic') ? 'unknown' : shapeFill(child(anchor, 'xdr:sp'), theme);
    const from = corner(anchor, 'xdr:from');
    if (!from || !fill || (fill !== 'unknown' && fill.alpha < 1)) return [];
    const extent = (name: string): number => points(child(anchor, 'xdr:ext')?.attributes[name], EMU_PER_POINT) ?? 0;
    const to = corner(anchor, 'xdr:to') ?? {
      row: from.row + Math.floor(extent('cy') / CELL.height),
      column: from.column + Math.floor(extent('cx') / CELL.width),
    };
    const top = from.row + Number(from.offset('row') > CELL.height / 3);
    const left = from.column + Number(from.offset('col') > CELL.width / 3);
    return [{ range: { top, left, bottom: to.row - 1, right: to.column - 1 } }];
  });
}

/** The header rows that a table's style fills. */
export function tableHeaders(file: OfficeFile, path: string, theme: Theme): { range: Range; fill: Paint }[] {
  return file.relations(path, 'table').flatMap((relation) => {
    const table = file.xml(relation.path);
    const [, medium, light] = DARK_HEADER_STYLE.exec(child(table, 'tableStyleInfo')?.attributes.name ?? '') ?? [];
    const colour = theme.colour(HEADER_COLOURS[(Number(medium ?? light) - 1) % HEADER_COLOURS.length] ?? '');
    // The style also turns the default black text white, so neither black nor white fades against it.
    const fill = colour && withLightness(colour, (lightness) => Math.max(lightness, 1 / 3));
    const [range] = parseRanges(table.attributes.ref);
    return fill && range && table.attributes.headerRowCount !== '0'
      ? [{ range: { ...range, bottom: range.top }, fill }]
      : [];
  });
}

export interface TextBoxSetting {
  file: OfficeFile;
  theme: Theme;
  concealment: Concealment | undefined;
  /** The last row and column with content. */
  end: { row: number; column: number };
  isCellHidden(row: number, column: number): boolean;
}

export function readTextBoxes(anchors: XmlElement[], setting: TextBoxSetting): void {
  const {
    file: { output },
    theme,
  } = setting;
  const read = (parent: XmlElement, outer: Concealment | undefined): void => {
    for (const shape of children(parent)) {
      const concealment = readShapeLabel(shape, output) ?? outer;
      if (shape.name === 'xdr:grpSp') read(shape, concealment);
      const extent = child(shape, 'xdr:spPr', 'a:xfrm', 'a:ext')?.attributes;
      const length = (name: string): number => points(extent?.[name], EMU_PER_POINT) || Number.POSITIVE_INFINITY;
      readTextBody(child(shape, 'xdr:txBody'), {
        output,
        theme,
        concealment,
        backdrop: paintOver(PAPER, shapeFill(shape, theme)),
        box: { left: 0, top: 0, width: length('cx'), height: length('cy') },
        listStyles: [],
        styleColour: theme.colourIn(child(shape, 'xdr:style', 'a:fontRef')),
      });
    }
  };
  for (const anchor of anchors) read(anchor, setting.concealment ?? anchorConcealment(anchor, setting));
}

function anchorConcealment(anchor: XmlElement, { end, isCellHidden }: TextBoxSetting): Concealment | undefined {
  const from = corner(anchor, 'xdr:from');
  if (!from || from.row > end.row + MAX_GAP.rows || from.column > end.column + MAX_GAP.columns) return FAR_CELL;
  if (isCellHidden(from.row, from.column)) return hiddenBy('hidden_shape');
  const to = corner(anchor, 'xdr:to');
  const isFlat = (axis: 'row' | 'column', field: string): boolean =>
    to?.[axis] === from[axis] && to.offset(field) - from.offset(field) < MIN_EXTENT;
  return isFlat('row', 'row') || isFlat('column', 'col') ? hiddenBy('zero_size') : undefined;
}
