import { farthest, resolveSize } from './box.ts';
import type { Cascade, Declared } from './cascade.ts';
import { type Concealment, stronger, uncertain } from './concealment.ts';
import type { Client } from './css/conditions.ts';
import { CLOSED_DETAILS, isClosedDetails, REPLACED } from './defaults.ts';
import type { Document, Element, Text } from './document.ts';
import {
  askedWidth,
  CLIPPED,
  EDGE_TOLERANCE,
  enterFrame,
  type Frame,
  heightLimit,
  isTablePart,
  OVERFLOWING,
  PAGE_FRAME,
} from './frame.ts';
import { judgePlace, judgeStyle, letterWidth } from './judge-text.ts';
import { OVERLAP_TOLERANCE, OVERLAPPING, Page, type TextRange } from './page.ts';
import { isShut, SLIVER, type Style, type StyleContext, styleOf } from './style.ts';
import { isLegibleAround, judgeContrast, type Surface } from './surface.ts';

export interface LayoutOptions extends StyleContext {
  document: Document;
  cascade: Cascade;
  client: Client;
  pageStyle: Style;
  /** The document has Arabic or Hebrew text, so running from right to left is no trick. */
  hasRightToLeftText: boolean;
}

/** The block whose lines are being filled. */
interface Lines {
  style: Style;
  /** Where the next text starts, until the first line's indent is used up. */
  indent: number;
  /** The width since the last place where the line may wrap, and the widest so far. */
  cursor: number;
  widest: number;
  /** Never less than the true height of the content so far. */
  height: number;
  isLineOpen: boolean;
}

/** A box that holds its floats: any background in it may end up under them. */
interface FloatScope {
  floats: { range: TextRange; surface: Surface }[];
  surfaces: Set<Surface>;
}

/** An element or generated box while its content is laid out. */
interface Visit {
  element: Element | undefined;
  range: TextRange;
  style: Style;
  frame: Frame;
  lines: Lines;
  floatScope: FloatScope;
  /** The nearest positioned box. */
  anchor: Visit | undefined;
  isInFixedTable: boolean;
  /** For a row: the width of its boxes so far, and the least height of one that holds text. */
  pushed: number;
  rowHeight: number | undefined;
}

const COVERED = uncertain('covered');
const NO_TEXT: TextRange = { firstText: 0, endText: 0 };
/** The cost of visiting one element. */
const STEPS_PER_VISIT = 6;
/** A picture without a stated size. */
const ASSUMED_PICTURE_SIZE = 300;
/** Above this font size, or with symbols such as a full block, text can hide what lies under it. */
const LARGEST_HARMLESS_FONT = 40;

function isRow({ display, values }: Style): boolean {
  return display === 'table-row' || (display.endsWith('flex') && values.get('flex-direction') !== 'column');
}

function longestPiece(text: string, style: Style): number {
  const separator = style.wraps ? /[ \t\n\u200b-]|[\u2e80-\u9fff]/ : style.whiteSpace === 'collapse' ? /\0/ : /\n/;
  return text.split(separator).reduce((longest, piece) => Math.max(longest, piece.length), 0);
}

/** Finds the texts that one client does not show, by their style and by estimates of their place. */
class Layout {
  private readonly options: LayoutOptions;
  private readonly page: Page;
  private readonly everything: TextRange;
  /** Boxes whose content runs out at the bottom, under whatever is painted later. */
  private readonly spills: { range: TextRange; paintCount: number }[] = [];
  private readonly covered = new Set<TextRange>();

  constructor(options: LayoutOptions) {
    this.options = options;
    this.page = new Page(options.document.textCount, options.spend);
    this.everything = { firstText: 0, endText: options.document.textCount };
  }

  run(): (Concealment | undefined)[] {
    const { page, options } = this;
    const style = options.pageStyle;
    const floatScope = { floats: [], surfaces: new Set([style.surface]) };
    const lines = { style, indent: 0, cursor: 0, widest: 0, height: 0, isLineOpen: false };
    const root: Visit = {
      element: undefined,
      range: this.everything,
      style,
      frame: PAGE_FRAME,
      lines,
      floatScope,
      anchor: undefined,
      isInFixedTable: false,
      pushed: 0,
      rowHeight: undefined,
    };
    for (const node of options.document.children) if (node.kind === 'element') this.addElement(node, root);
    this.settleFloats(floatScope);
    for (const { range, paintCount } of this.spills) if (page.paintCount > paintCount) page.conceal(range, OVERFLOWING);
    for (const range of this.covered) page.conceal(range, COVERED);
    page.finish();
    return page.verdicts;
  }

  private addElement(element: Element, parent: Visit): void {
    this.addBox(this.options.cascade.declaredFor(element, this.options.client), element, parent);
  }

  private addText(node: Text, visit: Visit): void {
    const { style, frame, lines } = visit;
    const isCollapsed = style.whiteSpace === 'collapse';
    if (node.isBlank && isCollapsed && !node.text.includes('\u00a0')) {
      if (style.wraps) lines.cursor = 0;
      return;
    }
    const text = isCollapsed ? node.text.replace(/[\t\n\f\r ]{2,}/g, ' ') : node.text.replaceAll('\t', '        ');
    this.options.spend(text.length >> 5);
    const letter = letterWidth(style);
    const width = text.length * letter;
    const start = Math.max(0, lines.indent) + lines.cursor + visit.pushed;
    // Splitting is spared where even the whole text fits.
    const piece = start + width > frame.room || !style.wraps || !isCollapsed ? longestPiece(text, style) * letter : 0;
    const span = { start: lines.indent < 0 ? lines.indent : start, end: start + piece };
    const forcedLines = isCollapsed ? 0 : text.split('\n').length - 1;
    const wrappedLines = style.wraps ? width / Math.max(frame.width, letter, 1) : 0;
    const lineHeight = Math.max(style.lineHeight, lines.style.lineHeight);
    lines.height +=
      lineHeight *
      (forcedLines + (lines.isLineOpen || wrappedLines > 1 ? wrappedLines : 0) + (lines.isLineOpen ? 0 : 1));
    lines.isLineOpen = true;
    lines.indent = Math.min(0, lines.indent + width * 0.6);
    const staysOnLine = forcedLines === 0 && (!style.wraps || !/[ \t\n]/.test(text));
    lines.cursor = staysOnLine ? start - visit.pushed + width : 0;
    lines.widest = Math.max(lines.widest, style.wraps ? 0 : span.end);
    if (node.isBlank) this.page.growLine(Math.min(style.lineHeight, style.fontSize) + forcedLines * style.lineHeight);
    else this.judgeText(node, visit, span);
  }

  private judgeText(node: Text, visit: Visit, span: { start: number; end: number }): void {
    const { style, frame, lines, element } = visit;
    if (style.isVisible && (style.fontSize > LARGEST_HARMLESS_FONT || (style.concealment && /\p{So}/u.test(node.text))))
      this.page.paintCount++;
    let verdict = stronger(stronger(style.concealment, judgeStyle(style, lines.style)), judgePlace(style, frame, span));
    if (isClosedDetails(element)) verdict ??= CLOSED_DETAILS;
    if (style.fontKind === 'symbols' && node.text.trim().length > 1) verdict ??= uncertain('symbol_font');
    if (style.isRightToLeft && !this.options.hasRightToLeftText) verdict ??= uncertain('reordered');
    if (node.index >= 0) this.page.addText(node.index, style, verdict);
  }

  private addContent(declared: Declared, visit: Visit): void {
    const { element, style } = visit;
    const content = style.values.get('content');
    if (!element) {
      if (Array.isArray(content))
        this.addText({ kind: 'text', index: -1, text: content.join(''), isBlank: false }, visit);
      if (!Array.isArray(content) || content.length === 0) this.page.paintCount++;
      return;
    }
    if (declared.before) this.addBox(declared.before, undefined, visit);
    for (const child of element.children) {
      if (child.kind === 'element') this.addElement(child, visit);
      else if (child.kind === 'text') this.addText(child, visit);
    }
    if (declared.after) this.addBox(declared.after, undefined, visit);
    if (content !== undefined) this.page.conceal(element, uncertain('generated_content'));
  }

  private addBox(declared: Declared, element: Element | undefined, parent: Visit): void {
    const { page, options } = this;
    options.spend(STEPS_PER_VISIT);
    const style = styleOf(declared, parent.style, options);
    const range = element ?? NO_TEXT;
    if (!element && !style.values.has('content')) return;
    if (style.display === 'none' || /^(?:style|script|template|title)$/.test(declared.tag)) {
      if (style.concealment) page.conceal(range, style.concealment);
      if (style.display === 'none' || !style.paints) return;
    }
    if (declared.tag === 'br') {
      this.breakLine(parent);
      return;
    }
    const visit = this.enter(style, element, parent);
    const paintCount = page.paintCount;
    const isSpeck =
      REPLACED.has(declared.tag) &&
      (askedWidth({ ...style, display: 'block' }, undefined) ?? Number.POSITIVE_INFINITY) <= SLIVER;
    if (style.paints && !isSpeck) page.paintCount++;
    if (REPLACED.has(declared.tag)) this.addPicture(visit, parent);
    if (style.display === 'inline' || style.display === 'contents') this.addInline(declared, visit);
    else this.addBlock(declared, visit, parent);
    if (isShut(style) && style.display === 'block' && farthest(style.box.inset) + style.box.halo <= SLIVER)
      page.paintCount = paintCount;
    const isAstray =
      style.isDisplaced ||
      (visit.frame.concealment && !parent.frame.concealment && visit.frame.concealment !== CLIPPED);
    const covers = style.paintsAnywhere || (isAstray && page.paintCount > paintCount);
    if (covers && style.ink.opacity > 0) this.covered.add(this.coveredRange(visit, parent));
    if (style.display.startsWith('table-column') && style.paints) this.addColumn(style, element);
  }

  private enter(style: Style, element: Element | undefined, parent: Visit): Visit {
    const { display, values } = style;
    const isInRow = isRow(parent.style) || display === 'table-cell';
    const isBesideOthers = isInRow || display.startsWith('inline-') || (values.get('float') ?? 'none') !== 'none';
    const isRigid =
      !isTablePart(style) ||
      display === 'table-caption' ||
      (display === 'table-cell' && (parent.isInFixedTable || style.box.maxWidth !== undefined));
    const frame = enterFrame(parent.frame, style, {
      pushed:
        parent.pushed +
        (display.startsWith('inline-') && !parent.style.wraps ? parent.lines.cursor : 0) +
        (display.startsWith('inline-') ? Math.max(0, parent.lines.indent) : 0),
      shares: isInRow ? (parent.element?.childCounts?.get('') ?? 1) : 1,
      isRigid,
      isBesideOthers,
      quirks: this.options.document.quirks,
    });
    if (display.startsWith('inline-') && parent.lines.indent + parent.frame.slack < -EDGE_TOLERANCE)
      frame.concealment ??= uncertain('off_screen');
    // Such a box may be squeezed to nothing by the others in its row.
    const isSqueezable =
      isInRow && (display === 'table-cell' ? isRigid : style.box.clips || style.box.minWidth !== undefined);
    if (
      isSqueezable &&
      parent.pushed + (askedWidth(style, parent.frame.width) ?? 0) === 0 &&
      style.box.clips &&
      (element?.parent?.childCounts?.get('') ?? 1) > 1
    )
      frame.concealment ??= CLIPPED;
    const isInline = display === 'inline' || display === 'contents';
    const holdsFloats = isBesideOthers || style.box.clips || display === 'flow-root';
    const visit: Visit = {
      element,
      range: element ?? NO_TEXT,
      style,
      frame,
      lines: isInline
        ? parent.lines
        : { style, indent: style.textIndent, cursor: 0, widest: 0, height: 0, isLineOpen: false },
      floatScope: holdsFloats && !isInline ? { floats: [], surfaces: new Set() } : parent.floatScope,
      anchor: parent.anchor,
      isInFixedTable: /table$/.test(display)
        ? values.get('table-layout') === 'fixed'
        : parent.isInFixedTable && display !== 'table-cell',
      pushed: 0,
      rowHeight: undefined,
    };
    if ((values.get('position') ?? 'static') !== 'static') visit.anchor = visit;
    if (!isInline) visit.floatScope.surfaces.add(style.surface);
    return visit;
  }

  private breakLine({ lines, style }: Visit): void {
    if (!lines.isLineOpen) lines.height += Math.max(style.lineHeight, lines.style.lineHeight);
    this.page.growLine(Math.min(style.lineHeight, style.fontSize));
    this.page.endLine();
    Object.assign(lines, { indent: 0, cursor: 0, isLineOpen: false });
  }

  private addPicture({ style, frame }: Visit, { lines, frame: outer }: Visit): void {
    const height = resolveSize(style.box.height, outer.height);
    const width = askedWidth({ ...style, display: 'block' }, undefined) ?? 0;
    const { margin } = style.box;
    this.page.addContent(height ?? 0);
    lines.height +=
      (height ?? Math.min(width || ASSUMED_PICTURE_SIZE, frame.width)) +
      Math.max(0, margin.top) +
      Math.max(0, margin.bottom);
    lines.widest = Math.max(lines.widest, lines.cursor + width);
    if (!lines.style.wraps) lines.cursor += width;
    this.page.addBand(this.page.top + Math.min(0, margin.top), this.page.top);
    this.page.addBand(this.page.top + (height ?? 0) + Math.min(0, margin.bottom), this.page.top + (height ?? 0));
  }

  private addInline(declared: Declared, visit: Visit): void {
    const { page } = this;
    const { style, lines, range } = visit;
    const { margin, inset, halo } = style.box;
    page.advance(0);
    const top = page.top;
    this.addContent(declared, visit);
    lines.cursor += Math.max(0, margin.left + inset.left) + Math.max(0, margin.right + inset.right);
    const bottom = page.top + style.fontSize;
    // Padding and a large font do not move the lines around them, so the background is painted over those.
    const excess = halo + Math.max(0, style.fontSize * 1.2 - style.lineHeight) / 2;
    if (style.paints || style.fontSize > LARGEST_HARMLESS_FONT) {
      page.addBand(top - inset.top - excess, top, range);
      page.addBand(bottom, bottom + inset.bottom + excess, range);
    }
    if (halo > OVERLAP_TOLERANCE) page.addBand(top, bottom, range);
    if (Math.min(margin.left, margin.right) < -OVERLAP_TOLERANCE) page.addBand(top, bottom);
  }

  private addBlock(declared: Declared, visit: Visit, parent: Visit): void {
    const { page } = this;
    const { style, lines } = visit;
    const { margin, inset } = style.box;
    const isFloat = (style.values.get('float') ?? 'none') !== 'none';
    const isOutOfFlow = isFloat || /^(?:absolute|fixed)$/.test(String(style.values.get('position')));
    const isInRow = isRow(parent.style) || style.display === 'table-cell';
    const isInLine = style.display.startsWith('inline-');
    const stack = (): void => this.stack(declared, visit, parent);
    if (isOutOfFlow || isInRow || isInLine) {
      const height = page.beside(stack);
      const hasText = visit.range.endText > visit.range.firstText;
      if (isInLine) page.growLine(height);
      else if (isInRow && !isOutOfFlow)
        parent.rowHeight = hasText ? Math.min(parent.rowHeight ?? height, height) : (parent.rowHeight ?? height);
      if (Math.min(margin.left, margin.right) < -OVERLAP_TOLERANCE && !isTablePart(parent.style))
        page.conceal(parent.lines === visit.lines ? visit.range : this.blockRange(parent), OVERLAPPING);
      if (Math.min(margin.top, margin.bottom) < -OVERLAP_TOLERANCE)
        page.addBand(
          page.top + Math.min(margin.top, margin.bottom),
          page.top + Math.max(height, 0) - Math.min(margin.top, margin.bottom),
        );
    } else {
      page.endLine();
      stack();
    }
    const asked = askedWidth(style, undefined);
    const width =
      Math.max(asked ?? 0, style.box.clips ? 0 : Math.max(lines.widest, visit.pushed) + inset.left + inset.right) +
      Math.max(0, margin.left) +
      Math.max(0, margin.right);
    const height = Math.max(
      lines.height,
      resolveSize(style.box.height, parent.frame.height) ?? 0,
      resolveSize(style.box.minHeight, parent.frame.height) ?? 0,
    );
    parent.lines.height += height + inset.top + inset.bottom + Math.max(0, margin.top) + Math.max(0, margin.bottom);
    parent.lines.isLineOpen = false;
    if (isInRow)
      parent.pushed +=
        style.display === 'table-cell' &&
        !parent.isInFixedTable &&
        (asked ?? 0) > 0 &&
        (asked ?? 0) < parent.frame.width
          ? Math.max(lines.widest, 0)
          : width;
    else parent.lines.widest = Math.max(parent.lines.widest, width + (isInLine ? parent.lines.cursor : 0));
    parent.lines.cursor = isInLine && !parent.style.wraps ? parent.lines.cursor + width : 0;
    if (!isInLine && !isOutOfFlow) parent.lines.indent = Math.min(parent.lines.indent, parent.lines.style.textIndent);
    if (visit.floatScope !== parent.floatScope) this.settleFloats(visit.floatScope);
    if (isFloat) parent.floatScope.floats.push({ range: visit.range, surface: parent.style.blockSurface });
  }

  private blockRange(visit: Visit): TextRange {
    return visit.style.display === 'inline' || visit.style.display === 'contents' ? this.everything : visit.range;
  }

  /** Lays out a block's content from top to bottom, and judges what does not fit. */
  private stack(declared: Declared, visit: Visit, parent: Visit): void {
    const { page } = this;
    const { style, lines, range, frame } = visit;
    const { margin, inset, halo } = style.box;
    const hasMargins = !style.display.startsWith('table-') || style.display === 'table-caption';
    if (hasMargins) page.addMargin(margin.top);
    const isSolid =
      inset.top > 0 || style.paints || style.box.height !== undefined || style.box.maxHeight !== undefined;
    if (isSolid) page.advance(inset.top);
    const [top, paintCount] = [page.top, page.paintCount];
    this.addContent(declared, visit);
    page.endLine();
    if (visit.rowHeight !== undefined) page.advance(visit.rowHeight);
    const paintsInside = page.paintCount > paintCount;
    const isPage = declared.tag === 'html' || declared.tag === 'body';
    const limit =
      isPage && !style.box.height?.pixels && style.box.height?.percent === 100 && !style.box.maxHeight
        ? undefined
        : heightLimit(style, parent.frame);
    if (limit !== undefined) {
      if (lines.height > limit + Math.min(style.fontSize, 16) / 3)
        this.addOverflow(visit, { top, limit, paintsInside });
      page.top = Math.min(page.top, top + limit);
    }
    if (style.box.height && !style.box.maxHeight && !style.box.isBorderBox)
      page.top = Math.max(page.top, top + (style.box.height.percent === 0 ? style.box.height.pixels : 0));
    if (inset.bottom > 0) page.advance(inset.bottom);
    const isBesideOthers = visit.floatScope !== parent.floatScope && !style.box.clips;
    if (
      isBesideOthers &&
      Math.max(
        lines.widest,
        visit.pushed,
        frame.room < style.fontSize * 3 ? frame.room + 99 * Number(lines.height > 0) : 0,
      ) >
        frame.room + 2 * EDGE_TOLERANCE
    ) {
      page.conceal(paintsInside ? this.blockRange(parent) : range, OVERFLOWING);
    }
    if (halo > OVERLAP_TOLERANCE) page.addBand(top - inset.top - halo, page.top + halo, range);
    if (hasMargins) page.addMargin(margin.bottom);
  }

  private addOverflow(
    { style, lines, range }: Visit,
    { top, limit, paintsInside }: { top: number; limit: number; paintsInside: boolean },
  ): void {
    const { page } = this;
    if (style.box.clips) {
      page.conceal(range, CLIPPED);
      lines.height = limit;
      return;
    }
    page.conceal(
      range,
      OVERFLOWING,
      (inner) => inner.blockSurface === style.surface && !isLegibleAround(inner.ink, style.surface),
    );
    this.spills.push({ range, paintCount: page.paintCount });
    // A flex box may push what does not fit out at the top.
    if (style.display.endsWith('flex') || style.values.has('align-content')) {
      page.addBand(top - lines.height, top + lines.height);
    } else if (paintsInside) page.addBand(top + limit, top + lines.height, range);
  }

  private settleFloats({ floats, surfaces }: FloatScope): void {
    for (const { range, surface } of floats) {
      this.options.spend(surfaces.size * (range.endText - range.firstText));
      const isLost = (style: Style): boolean =>
        style.surface === surface && [...surfaces].some((other) => judgeContrast(style.ink, other));
      this.page.conceal(range, OVERLAPPING, isLost);
    }
  }

  /** A column's background lies under the cells of its table. */
  private addColumn({ surface }: Style, column: Element | undefined): void {
    const table = column?.parent?.tag === 'colgroup' ? column.parent.parent : column?.parent;
    if (table) this.columns.push({ table, surface });
  }

  private readonly columns: { table: TextRange; surface: Surface }[] = [];

  settleColumns(): void {
    for (const { table, surface } of this.columns) {
      this.page.conceal(table, OVERLAPPING, (style) => judgeContrast(style.ink, surface) !== undefined);
    }
  }

  /** An absolute box that stays within its positioned ancestor covers only that one's text. */
  private coveredRange({ style, range }: Visit, { anchor }: Visit): TextRange {
    const { box, values } = style;
    const isWithin = [box.width, box.height].every((size) => !size || (size.pixels === 0 && size.percent <= 100));
    const isBare =
      range.endText === range.firstText &&
      farthest(box.offset) + farthest(box.margin) + farthest(box.inset) + box.halo === 0;
    const isPinned =
      values.has('top') &&
      values.has('left') &&
      !box.minWidth &&
      !box.minHeight &&
      style.concealment?.technique === 'positioned';
    const isConfined = anchor?.style.box.clips || (isWithin && isBare && isPinned);
    return anchor && values.get('position') === 'absolute' && isConfined && anchor.style.display === 'block'
      ? anchor.range
      : this.everything;
  }
}

/** Gives, by text index, why the client does not show each text. */
export function layOut(options: LayoutOptions): (Concealment | undefined)[] {
  const layout = new Layout(options);
  const verdicts = layout.run();
  layout.settleColumns();
  return verdicts;
}
