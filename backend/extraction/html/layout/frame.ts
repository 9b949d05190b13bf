import { resolveSize } from '../box.ts';
import { type Concealment, hidden, uncertain } from '../concealment.ts';
import { NARROWEST_PANE, PANE_HEIGHT, PANE_WIDTH } from '../css/length.ts';
import type { Style } from '../style.ts';

/** Estimates of where an element's content lies across the page, in pixels. */
export interface Frame {
  width: number;
  /** Its width in the narrowest pane. */
  leastWidth: number;
  /** What a percentage height refers to. */
  height: number | undefined;
  /** From the left edge to that of the nearest background, clip or neighbour. */
  slack: number;
  /** The empty space on its left. */
  indent: number;
  /** From the left edge to the right one of the narrowest box that does not grow, and of the narrowest that clips. */
  room: number;
  clipRoom: number;
  isClipped: boolean;
  /** The sum of the relative offsets. */
  shift: number;
  /** It is wider than a box around it. */
  spills: boolean;
  concealment: Concealment | undefined;
}

export interface Placement {
  /** What stands to its left on the same line or row. Negative for a line that starts outside its block. */
  pushed: number;
  /** The boxes that share the row's width. */
  shares: number;
  /** Its content cannot widen it. */
  isRigid: boolean;
  quirks: boolean;
}

/** Word shifts tables to the left by their cell padding, 7.2 pixels. */
export const EDGE_TOLERANCE = 7.5;
/** Nobody scrolls farther to the right. */
const WIDEST_PAGE = 2400;
const LONGEST_INDENT = PANE_WIDTH - 50;
const FARTHEST_SHIFT = 12;
const UNBOUNDED = Number.POSITIVE_INFINITY;
const NO_MARGIN = { top: 0, right: 0, bottom: 0, left: 0 };

export const PAGE_FRAME: Frame = {
  width: PANE_WIDTH,
  leastWidth: NARROWEST_PANE,
  height: PANE_HEIGHT,
  slack: 0,
  indent: 0,
  room: WIDEST_PAGE,
  clipRoom: WIDEST_PAGE,
  isClipped: false,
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

/** Tables, rows and cells take their sizes as the least. */
export function growsWithContent({ display }: Style): boolean {
  return display.includes('table') && display !== 'table-caption';
}

export function marginOf({ box, display }: Style): Style['box']['margin'] {
  return display === 'contents' || (display.startsWith('table-') && display !== 'table-caption')
    ? NO_MARGIN
    : box.margin;
}

/** The width that a box asks for, with its inset. Without `available`, only what it needs wherever it stands. */
export function askedWidth({ box }: Style, available?: number): number | undefined {
  const inset = box.inset.left + box.inset.right;
  const outside = box.isBorderBox ? 0 : inset;
  const [width, least = 0] = [resolveSize(box.width, available), resolveSize(box.minWidth, available)];
  const most = resolveSize(box.maxWidth, available ?? 0) ?? UNBOUNDED;
  const automatic = available === undefined ? 0 : available - box.margin.left - box.margin.right - outside;
  if (width === undefined && most >= automatic && least <= Math.max(0, automatic)) return undefined;
  return Math.max(Math.max(Math.min(width ?? automatic, most), least) + outside, inset);
}

/** The height that a block's content cannot stretch. */
export function heightLimit(style: Style, outer: Frame): number | undefined {
  const { box } = style;
  const [height, most] = [resolveSize(box.height, outer.height), resolveSize(box.maxHeight, outer.height)];
  if (growsWithContent(style) || (height ?? most) === undefined) return undefined;
  const limit = Math.min(height ?? UNBOUNDED, most ?? UNBOUNDED);
  return Math.max(0, limit - (box.isBorderBox ? box.inset.top + box.inset.bottom : 0));
}

function leastWidth(outer: Frame, style: Style, isRigid: boolean): number {
  const { margin, inset } = style.box;
  if (!isRigid) return UNBOUNDED;
  const available = Math.min(outer.leastWidth, outer.width);
  return (askedWidth(style, available) ?? available - margin.left - margin.right) - inset.left - inset.right;
}

function judgeFrame(frame: Frame, outer: Frame, style: Style, reach: number, pushed: number): Concealment | undefined {
  const { left, right } = marginOf(style);
  const offScreen = judgeStart(outer.slack + Math.min(0, pushed) + Math.min(left, right), frame.indent);
  if (offScreen) return offScreen;
  const { inset } = style.box;
  if (reach > outer.clipRoom + EDGE_TOLERANCE + inset.right) return CLIPPED;
  // A box that shrinks to fit makes no room for padding in percent.
  if (style.flow !== 'block' && inset.left + inset.right > PANE_WIDTH / 2) return CLIPPED;
  return frame.shift > FARTHEST_SHIFT || right + inset.right > LONGEST_INDENT ? uncertain('positioned') : undefined;
}

export function enterFrame(outer: Frame, style: Style, { pushed, shares, isRigid, quirks }: Placement): Frame {
  const { inset, offset, clips, height, extraSpace } = style.box;
  const margin = marginOf(style);
  const isInline = style.flow === 'inline';
  const asked = isInline ? undefined : askedWidth(style, outer.width);
  const wanted = asked ?? outer.width / shares - margin.left - margin.right;
  // A cell gets no more than its row has.
  const isBounded = style.display === 'table-cell' && (!isRigid || style.box.width?.pixels === 0);
  const width = isBounded ? Math.min(wanted, outer.width) : wanted;
  const start = Math.max(0, pushed) + margin.left + extraSpace;
  // Beside others, a box takes no more than its content needs, and a cell gives up the width that it asked for.
  const isShrinkable = style.flow !== 'block' && (asked === undefined || !isRigid);
  const reach = start - extraSpace + (isShrinkable ? 0 : width);
  const ownRoom =
    isRigid && !isInline && (asked !== undefined || clips || style.paints) ? width - inset.left : UNBOUNDED;
  const hasOwnEdge = !isInline && (style.paints || clips || style.flow !== 'block');
  const frame: Frame = {
    width: isInline ? outer.width : Math.max(0, width - inset.left - inset.right),
    leastWidth: isInline ? outer.leastWidth : leastWidth(outer, style, isRigid),
    height: isInline || (quirks && !height) ? outer.height : resolveSize(height, outer.height),
    slack: Math.min(outer.slack + margin.left, hasOwnEdge ? 0 : UNBOUNDED) + inset.left,
    indent: outer.indent + Math.max(0, margin.left) + inset.left,
    room: Math.min(outer.room - start - inset.left, ownRoom),
    clipRoom: Math.min(outer.clipRoom - start - inset.left, clips ? ownRoom : UNBOUNDED),
    isClipped: outer.isClipped || (clips && ownRoom < UNBOUNDED),
    shift: outer.shift + Math.abs(offset.left || offset.right) + Math.abs(offset.top || offset.bottom),
    spills: !style.paints && (outer.spills || reach > outer.room + EDGE_TOLERANCE),
    concealment: undefined,
  };
  frame.concealment = outer.concealment ?? judgeFrame(frame, outer, style, reach, pushed);
  return frame;
}
