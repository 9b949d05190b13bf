import { resolveSize } from './box.ts';
import { type Concealment, hidden, uncertain } from './concealment.ts';
import { PANE_HEIGHT, PANE_WIDTH } from './css/length.ts';
import type { Style } from './style.ts';

/** Estimates of where an element's content lies across the page, in pixels. */
export interface Frame {
  width: number;
  /** What a percentage height refers to. */
  height: number | undefined;
  /** From the left edge to that of the nearest background, clip or neighbour. */
  slack: number;
  /** The empty space on its left. */
  indent: number;
  /** From the left edge to the right one of the narrowest box that does not grow, and of the narrowest that clips. */
  room: number;
  clipRoom: number;
  /** The sum of the relative offsets. */
  shift: number;
  /** It is wider than a box around it. */
  spills: boolean;
  concealment: Concealment | undefined;
}

/** Nobody scrolls farther to the right. */
const WIDEST_PAGE = 2400;
/** Word shifts tables to the left by their cell padding, 7.2 pixels. */
export const EDGE_TOLERANCE = 7.5;
const LONGEST_INDENT = PANE_WIDTH - 50;
const FARTHEST_SHIFT = 12;

export const PAGE_FRAME: Frame = {
  width: PANE_WIDTH,
  height: PANE_HEIGHT,
  slack: 0,
  indent: 0,
  room: WIDEST_PAGE,
  clipRoom: WIDEST_PAGE,
  shift: 0,
  spills: false,
  concealment: undefined,
};

export const CLIPPED = uncertain('clipped');
export const OVERFLOWING = uncertain('overflowing');

/** Text that starts this far to the left of its box, or to the right of the page's edge. */
export function judgeStart(slack: number, indent: number): Concealment | undefined {
  if (slack >= -EDGE_TOLERANCE && indent <= LONGEST_INDENT) return undefined;
  return Math.max(-slack, indent) > WIDEST_PAGE ? hidden('off_screen') : uncertain('off_screen');
}

export function isTablePart({ display }: Style): boolean {
  return display.includes('table');
}

/** The width that the element asks for, with its inset. */
export function askedWidth({ box, display }: Style, available: number | undefined): number | undefined {
  if (display === 'inline' || display === 'contents') return undefined;
  const inset = box.isBorderBox ? 0 : box.inset.left + box.inset.right;
  const [width, least] = [resolveSize(box.width, available), resolveSize(box.minWidth, available)];
  const most = resolveSize(box.maxWidth, available ?? 0) ?? Number.POSITIVE_INFINITY;
  const automatic = available === undefined ? 0 : available - box.margin.left - box.margin.right - inset;
  if (width === undefined && most > automatic && (least ?? 0) <= automatic) return undefined;
  return Math.max(Math.min(width ?? automatic, most), least ?? 0) + inset;
}

/** The height that the element's content cannot stretch. */
export function heightLimit(style: Style, outer: Frame): number | undefined {
  const { box, display } = style;
  if (display === 'inline' || display === 'contents' || (isTablePart(style) && display !== 'table-caption'))
    return undefined;
  const [height, most] = [resolveSize(box.height, outer.height), resolveSize(box.maxHeight, outer.height)];
  if (height === undefined && most === undefined) return undefined;
  const limit = Math.min(height ?? Number.POSITIVE_INFINITY, most ?? Number.POSITIVE_INFINITY);
  return Math.max(0, limit - (box.isBorderBox ? box.inset.top + box.inset.bottom : 0));
}

export interface Placement {
  /** The width of what stands to its left on the same row. */
  pushed: number;
  /** The boxes that share the row's width. */
  shares: number;
  /** Its content cannot widen it. */
  isRigid: boolean;
  isBesideOthers: boolean;
  quirks: boolean;
}

export function enterFrame(outer: Frame, style: Style, placement: Placement): Frame {
  const { box, display } = style;
  const { pushed, shares, isRigid } = placement;
  const isInline = display === 'inline' || display === 'contents';
  const margin = display.startsWith('table-') || display === 'contents' ? { left: 0, right: 0 } : box.margin;
  const inset = box.inset.left + box.inset.right;
  const asked = askedWidth(style, outer.width);
  const outerWidth = asked ?? (isInline ? outer.width : outer.width / shares - margin.left - margin.right);
  const step = pushed + margin.left + box.inset.left;
  const isShrinkable = display === 'table-cell' && !isRigid;
  const reach = pushed + margin.left + (isShrinkable || isInline ? 0 : outerWidth);
  const ownRoom =
    isRigid && !isInline && (asked !== undefined || box.clips) ? outerWidth - box.inset.left : Number.POSITIVE_INFINITY;
  const hasOwnEdge = style.paints || box.clips || placement.isBesideOthers;
  const keepsHeight = isInline || (placement.quirks && !box.height);
  const frame: Frame = {
    width: Math.max(0, outerWidth - (isInline ? 0 : inset)),
    height: keepsHeight ? outer.height : resolveSize(box.height, outer.height),
    slack:
      (hasOwnEdge && !isInline ? Math.min(0, outer.slack + margin.left) : outer.slack + margin.left) + box.inset.left,
    // Text may be aligned to either side of its box.
    indent: outer.indent + Math.max(0, margin.left) + box.inset.left,
    room: Math.min(outer.room - step, ownRoom),
    clipRoom: Math.min(outer.clipRoom - step, box.clips ? ownRoom : Number.POSITIVE_INFINITY),
    shift: outer.shift + Math.abs(box.offset.left || box.offset.right) + Math.abs(box.offset.top || box.offset.bottom),
    spills: (outer.spills && !style.paints) || (reach > outer.room + EDGE_TOLERANCE && !style.paints),
    concealment: outer.concealment,
  };
  frame.concealment ??= judgeStart(outer.slack + Math.min(margin.left, margin.right), frame.indent);
  if (reach > outer.clipRoom + EDGE_TOLERANCE + inset) frame.concealment ??= CLIPPED;
  if (frame.shift > FARTHEST_SHIFT || margin.right + box.inset.right > LONGEST_INDENT)
    frame.concealment ??= uncertain('positioned');
  return frame;
}
