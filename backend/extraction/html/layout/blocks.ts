import { resolveSize } from '../box.ts';
import type { Style } from '../style.ts';
import { askedWidth, EDGE_TOLERANCE, heightLimit, marginOf, OVERFLOWING } from './frame.ts';
import type { Overlaps } from './overlaps.ts';
import { OVERLAP_TOLERANCE, OVERLAPPING, type Page, within } from './page.ts';
import type { Visit } from './visit.ts';

/** A block, with the means to lay out its content. */
export interface Block {
  visit: Visit;
  parent: Visit;
  page: Page;
  overlaps: Overlaps;
  addContent(): void;
}

/** A line's box is higher than its letters by about this many pixels. */
const LEADING = 5;
/** A corner with a larger radius than this, and three times the padding, cuts into the text. */
const HARMLESS_RADIUS = 30;

function isAlignedFlex({ display, values }: Style): boolean {
  return (
    (display.endsWith('flex') || display === 'grid') && (values.has('justify-content') || values.has('align-items'))
  );
}

/** The width that a box takes from those beside it. Percentages count where what they push aside is cut off. */
function claimedWidth({ style, frame }: Visit, parent: Visit): number {
  if (style.display === 'table-cell' && !parent.isInFixedTable) return style.box.minWidth?.pixels ?? 0;
  const available = frame.isClipped && style.flow !== 'block' ? parent.frame.width : undefined;
  return Math.max(askedWidth(style, available) ?? 0, resolveSize(style.box.flexBasis, available) ?? 0);
}

function judgeHeight({ visit, parent, page, overlaps }: Block, top: number, paintsInside: boolean): void {
  const { style, lines, range } = visit;
  const limit = heightLimit(style, parent.frame);
  if (limit === undefined) return;
  page.top = Math.min(page.top, top + limit);
  if (lines.height <= limit + Math.min(LEADING, lines.height / 3)) return;
  overlaps.addOutgrown(visit);
  if (style.box.clips) {
    lines.height = limit;
    return;
  }
  overlaps.addSpill(visit);
  // Aligned content may be pushed out at the top as well.
  if (isAlignedFlex(style)) page.addBand(top - lines.height, top + lines.height);
  else if (paintsInside) page.addBand(top + limit, top + lines.height, within(range));
}

function judgeWidth({ visit, parent, page, overlaps }: Block, paintsInside: boolean): void {
  const { style, lines, frame } = visit;
  const { radius, inset, clips } = style.box;
  const corner = Math.max(Math.min(radius.pixels, lines.height / 2), (radius.percent * frame.width) / 100);
  if (corner > HARMLESS_RADIUS + 3 * Math.min(inset.left, inset.right)) overlaps.addOutgrown(visit);
  const excess = Math.max(lines.widest, visit.rowWidth) - frame.room;
  const hasNeighbours =
    style.flow !== 'block' && frame.room < parent.frame.room - parent.rowWidth - inset.left - marginOf(style).left;
  // Aligned content that does not fit is pushed out on the left.
  if (isAlignedFlex(style) && Math.max(lines.widest, visit.rowWidth) > frame.leastWidth + EDGE_TOLERANCE)
    page.conceal(visit.range, OVERFLOWING);
  if (excess > EDGE_TOLERANCE && hasNeighbours && !clips)
    page.conceal(paintsInside ? parent.blockRange : visit.range, OVERFLOWING);
}

/** Lays out a block's content from top to bottom, and judges what does not fit. */
function stack(block: Block): void {
  const { visit, page } = block;
  const { style, range } = visit;
  const { inset, halo, height, maxHeight, isBorderBox } = style.box;
  const margin = marginOf(style);
  page.addMargin(margin.top);
  if (inset.top > 0 || style.paints || height || maxHeight) page.advance(inset.top);
  const { top, paintCount } = page;
  block.addContent();
  page.endLine();
  if (visit.rowHeight !== undefined) page.advance(visit.rowHeight);
  judgeHeight(block, top, page.paintCount > paintCount);
  judgeWidth(block, page.paintCount > paintCount);
  if (height?.percent === 0 && !maxHeight)
    page.top = Math.max(page.top, top + height.pixels - (isBorderBox ? inset.top + inset.bottom : 0));
  if (inset.bottom > 0) page.advance(inset.bottom);
  if (halo > OVERLAP_TOLERANCE) page.addBand(top - inset.top - halo, page.top + halo, within(range));
  page.addMargin(margin.bottom);
}

function placeBesideOthers(block: Block): void {
  const { visit, parent, page } = block;
  const { style, range } = visit;
  const margin = marginOf(style);
  const height = page.beside(() => stack(block));
  if (style.flow === 'atom') page.growLine(height);
  else if (style.flow === 'row_item') {
    parent.rowHeight =
      range.endText > range.firstText ? Math.min(parent.rowHeight ?? height, height) : (parent.rowHeight ?? height);
  } else if (style.flow === 'float') parent.floatScope.floats.push({ range, surface: parent.style.blockSurface });
  if (style.flow === 'absolute') return;
  // Word shifts floating tables a little, too.
  if (Math.min(margin.left, margin.right) < -EDGE_TOLERANCE) page.conceal(parent.blockRange, OVERLAPPING);
  const pull = -Math.min(margin.top, margin.bottom);
  if (pull > OVERLAP_TOLERANCE) page.addBand(page.top - pull, page.top + Math.max(height, 0) + pull);
}

/** Adds the block's estimated size to its parent's content. */
function report({ visit, parent, page }: Block): void {
  const { style, lines } = visit;
  const { inset, clips, height, minHeight } = style.box;
  const margin = marginOf(style);
  const isElasticCell = style.display === 'table-cell' && !parent.isInFixedTable;
  const asked = claimedWidth(visit, parent);
  const content =
    clips && asked > 0 && !isElasticCell ? 0 : Math.max(lines.widest, visit.rowWidth) + inset.left + inset.right;
  const outerWidth = Math.max(asked, content) + Math.max(0, margin.left) + Math.max(0, margin.right);
  const innerHeight = Math.max(
    lines.height,
    resolveSize(height, parent.frame.height) ?? 0,
    resolveSize(minHeight, parent.frame.height) ?? 0,
  );
  const outerHeight = innerHeight + inset.top + inset.bottom + Math.max(0, margin.top) + Math.max(0, margin.bottom);
  // What floats to the right and does not fit runs out on the left.
  if (style.values.get('float') === 'right' && outerWidth > parent.frame.leastWidth + EDGE_TOLERANCE)
    page.conceal(visit.range, OVERFLOWING);
  if (style.flow === 'atom') parent.lines.addAtom(outerWidth, outerHeight);
  else if (style.flow === 'row_item') {
    parent.rowWidth += outerWidth;
    parent.lines.addBlock(parent.rowWidth, outerHeight);
  } else if (style.flow !== 'absolute') parent.lines.addBlock(outerWidth, outerHeight);
}

export function addBlock(block: Block): void {
  const { visit, parent, page, overlaps } = block;
  if (visit.style.flow === 'block') {
    page.endLine();
    stack(block);
  } else placeBesideOthers(block);
  report(block);
  if (visit.floatScope !== parent.floatScope) overlaps.settleFloats(visit.floatScope);
}
