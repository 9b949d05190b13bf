import { farthest, resolveSize } from '../box.ts';
import type { Cascade, Declared } from '../cascade.ts';
import { stronger, uncertain } from '../concealment.ts';
import type { Client } from '../css/conditions.ts';
import { CLOSED_DETAILS, isClosedDetails, REPLACED } from '../defaults.ts';
import type { Document, Element, Text } from '../document.ts';
import { type Style, type StyleContext, styleOf } from '../style.ts';
import { isShut, SLIVER } from '../style-placement.ts';
import { addBlock } from './blocks.ts';
import { askedWidth, CLIPPED } from './frame.ts';
import { addInline, LARGEST_HARMLESS_FONT } from './inlines.ts';
import { judgePlace, judgeStyle } from './judge-text.ts';
import { Overlaps } from './overlaps.ts';
import { OVERLAP_TOLERANCE, Page } from './page.ts';
import { type Visit, visitBox, visitPage } from './visit.ts';

export interface LayoutOptions extends StyleContext {
  document: Document;
  cascade: Cascade;
  client: Client;
  pageStyle: Style;
  /** The document has Arabic or Hebrew text, so running from right to left is no trick. */
  hasRightToLeftText: boolean;
}

/** By text index: why the client does not show a text, and how it is styled there. */
export type Shown = Pick<Page, 'verdicts' | 'placed'>;

/** The cost of visiting one node. */
const STEPS_PER_VISIT = 6;
/** The width and height of a picture that states none. */
const ASSUMED_PICTURE_SIZE = 300;
/** A first letter with a wider margin may have left the page. */
const WIDEST_INITIAL_MARGIN = 10;

/** Walks the boxes of one client. It places nothing exactly: text that its estimates cannot clear is uncertain. */
class Layout {
  private readonly options: LayoutOptions;
  private readonly page: Page;
  private readonly overlaps: Overlaps;

  constructor(options: LayoutOptions) {
    this.options = options;
    this.page = new Page(options.document.textCount, options.spend);
    this.overlaps = new Overlaps(this.page, options.spend);
  }

  run(): Shown {
    const { page, overlaps, options } = this;
    const root = visitPage(options.pageStyle, page.everything);
    for (const node of options.document.children) if (node.kind === 'element') this.addElement(node, root);
    overlaps.settleFloats(root.floatScope);
    overlaps.settle();
    page.finish();
    return page;
  }

  private addElement(element: Element, parent: Visit): void {
    const declared = this.options.cascade.declaredFor(element, this.options.client);
    const style = styleOf(declared, parent.style, this.options);
    if (style.display === 'none') {
      if (style.concealment) this.page.conceal(element, style.concealment);
    } else if (element.tag === 'br') {
      parent.lines.addBreak(style);
      this.page.growLine(style.lineHeight);
      this.page.endLine();
    } else this.addBox(style, element, parent, (visit) => this.addChildren(element, declared, visit));
  }

  private addChildren(element: Element, declared: Declared, visit: Visit): void {
    const { page } = this;
    if (declared.before) this.addGenerated(declared.before, visit);
    for (const child of element.children) {
      if (child.kind === 'element') this.addElement(child, visit);
      else if (child.kind === 'text') this.addText(child, visit);
    }
    if (declared.after) this.addGenerated(declared.after, visit);
    if (visit.style.values.has('content')) page.conceal(element, uncertain('generated_content'));
    const initial = declared.firstLetter && styleOf(declared.firstLetter, visit.style, this.options);
    if (
      initial &&
      (initial.paints ||
        initial.concealment ||
        judgeStyle(initial, visit.style) ||
        farthest(initial.box.margin) > WIDEST_INITIAL_MARGIN)
    ) {
      page.conceal(element, uncertain('first_letter'));
    }
  }

  private addGenerated(declared: Declared, parent: Visit): void {
    const style = styleOf(declared, parent.style, this.options);
    const content = style.values.get('content');
    if (content === undefined || style.display === 'none') return;
    const text = Array.isArray(content) ? content.join('') : '';
    this.addBox(style, undefined, parent, (visit) => {
      // Without a string it is a picture, a counter or an attribute.
      if (!Array.isArray(content) || content.length === 0) this.page.paintCount++;
      this.countInk(text, style);
      if (text !== '') visit.lines.addText(text, style, visit.frame);
    });
  }

  private countInk(text: string, style: Style): void {
    const isBulky = style.fontSize > LARGEST_HARMLESS_FONT || /[\u2580-\u2bff\ud83c-\ud83e]/.test(text);
    if (isBulky && style.isVisible) this.page.paintCount++;
  }

  private addText(node: Text, visit: Visit): void {
    const { style, frame, lines, element } = visit;
    if (node.isBlank && style.whiteSpace === 'collapse' && !/[^\t\n\f\r ]/.test(node.text)) {
      lines.addSpace(style);
      return;
    }
    this.options.spend(STEPS_PER_VISIT + (node.text.length >> 5));
    const span = lines.addText(node.text, style, frame);
    if (node.isBlank) {
      this.page.growLine(style.lineHeight);
      return;
    }
    this.countInk(node.text, style);
    let verdict = stronger(
      stronger(style.concealment, judgeStyle(style, lines.style)),
      judgePlace(style, frame, span, visit.rowWidth),
    );
    if (isClosedDetails(element)) verdict ??= CLOSED_DETAILS;
    // A single symbol is a bullet or a smiley.
    if (style.fontKind === 'symbols' && node.text.trim().length > 1) verdict ??= uncertain('symbol_font');
    if (style.isRightToLeft && !this.options.hasRightToLeftText) verdict ??= uncertain('reordered');
    this.page.addText(node.index, visit, verdict);
  }

  private addBox(style: Style, element: Element | undefined, parent: Visit, addContent: (visit: Visit) => void): void {
    const { page, overlaps, options } = this;
    options.spend(STEPS_PER_VISIT);
    const visit = visitBox(style, element, parent, options.document.quirks);
    const { paintCount } = page;
    const isPicture = element !== undefined && REPLACED.has(element.tag);
    const isSpeck =
      isPicture &&
      style.box.halo === 0 &&
      (askedWidth(style) ?? ASSUMED_PICTURE_SIZE) <= SLIVER &&
      style.box.width?.percent === 0;
    if (style.paints && !isSpeck) page.paintCount++;
    const addInside = (): void => {
      if (isPicture) this.addPicture(visit, parent);
      addContent(visit);
    };
    if (style.flow === 'inline') addInline(visit, page, addInside);
    else addBlock({ visit, parent, page, overlaps, addContent: addInside });
    if (isShut(style) && style.display === 'block' && farthest(style.box.inset) + style.box.halo <= SLIVER)
      page.paintCount = paintCount;
    const { concealment } = visit.frame;
    const isAstray = style.isDisplaced || (concealment !== parent.frame.concealment && concealment !== CLIPPED);
    if (style.affectsAnyText || (isAstray && page.paintCount > paintCount && style.ink.opacity > 0))
      overlaps.addCover(visit, parent);
    parent.lines.height += style.box.extraSpace * (visit.range.endText - visit.range.firstText + 1);
    if (style.display.startsWith('table-column')) overlaps.addColumn(visit);
  }

  private addPicture({ style, frame, lines }: Visit, parent: Visit): void {
    const { page } = this;
    const { margin, inset, height: statedHeight } = style.box;
    const height = resolveSize(statedHeight, parent.frame.height);
    const width = askedWidth(style);
    const around = Math.max(0, margin.top) + Math.max(0, margin.bottom) + inset.top + inset.bottom;
    page.addContent(height ?? 0);
    if (style.flow !== 'inline') {
      lines.addBlock(0, height ?? frame.width);
      return;
    }
    lines.addAtom(width ?? 0, (height ?? width ?? ASSUMED_PICTURE_SIZE) + around);
    const pull = -Math.min(margin.top, margin.bottom);
    if (pull > OVERLAP_TOLERANCE) page.addBand(page.top - pull, page.top + (height ?? 0) + pull);
  }
}

export function layOut(options: LayoutOptions): Shown {
  return new Layout(options).run();
}
