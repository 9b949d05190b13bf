import type { Element } from '../document.ts';
import type { Style } from '../style.ts';
import type { Surface } from '../surface.ts';
import { askedWidth, CLIPPED, enterFrame, type Frame, growsWithContent, PAGE_FRAME } from './frame.ts';
import { Lines } from './lines.ts';
import type { TextRange } from './page.ts';

/** A box that holds its floats: any background in it may end up under them. */
export interface FloatScope {
  floats: { range: TextRange; surface: Surface }[];
  surfaces: Set<Surface>;
}

/** An element or generated box while its content is laid out. */
export interface Visit {
  element: Element | undefined;
  range: TextRange;
  style: Style;
  frame: Frame;
  /** The lines and the texts of the nearest block. */
  lines: Lines;
  blockRange: TextRange;
  floatScope: FloatScope;
  /** The nearest positioned box. */
  anchor: Visit | undefined;
  isInFixedTable: boolean;
  /** For a row: the width of its boxes so far, and the least height of one that holds text. */
  rowWidth: number;
  rowHeight: number | undefined;
}

const NO_TEXT: TextRange = { firstText: 0, endText: 0 };

export function visitPage(style: Style, range: TextRange): Visit {
  return {
    element: undefined,
    range,
    style,
    frame: PAGE_FRAME,
    lines: new Lines(style),
    blockRange: range,
    floatScope: { floats: [], surfaces: new Set([style.surface]) },
    anchor: undefined,
    isInFixedTable: false,
    rowWidth: 0,
    rowHeight: undefined,
  };
}

function frameOf(style: Style, parent: Visit, quirks: boolean): Frame {
  const { box, flow } = style;
  const isCell = style.display === 'table-cell';
  const isRigid = !growsWithContent(style) || (isCell && (parent.isInFixedTable || box.maxWidth !== undefined));
  const shares = flow === 'row_item' ? (parent.element?.childCounts?.get('') ?? 1) : 1;
  const pushed = parent.rowWidth + (flow === 'atom' ? parent.lines.outdent || parent.lines.cursor : 0);
  const frame = enterFrame(parent.frame, style, { pushed, shares, isRigid, quirks });
  // The others in its row may squeeze such a box to nothing.
  const isSqueezable = flow === 'row_item' && isRigid && box.clips && shares > 1 && !(isCell && askedWidth(style));
  if (isSqueezable) frame.concealment ??= CLIPPED;
  return frame;
}

export function visitBox(style: Style, element: Element | undefined, parent: Visit, quirks: boolean): Visit {
  const { display, flow, values } = style;
  const isInline = flow === 'inline';
  const holdsFloats = !isInline && (flow !== 'block' || style.box.clips || display === 'flow-root');
  const isTable = display.endsWith('table');
  const range = element ?? NO_TEXT;
  const visit: Visit = {
    element,
    range,
    style,
    frame: frameOf(style, parent, quirks),
    lines: isInline ? parent.lines : new Lines(style),
    blockRange: isInline ? parent.blockRange : range,
    floatScope: holdsFloats ? { floats: [], surfaces: new Set() } : parent.floatScope,
    anchor: parent.anchor,
    isInFixedTable: isTable
      ? values.get('table-layout') === 'fixed'
      : parent.isInFixedTable && display !== 'table-cell',
    rowWidth: 0,
    rowHeight: undefined,
  };
  if ((values.get('position') ?? 'static') !== 'static') visit.anchor = visit;
  if (!isInline) visit.floatScope.surfaces.add(style.surface);
  return visit;
}
