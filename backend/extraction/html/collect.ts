import type { SegmentRole } from '../../../shared/extraction.ts';
import type { Cascade, Declared } from './cascade.ts';
import { type Concealment, hidden, uncertain } from './concealment.ts';
import { DESKTOP } from './css/conditions.ts';
import type { Comment, Element, Node, Text } from './document.ts';
import type { Gathered } from './gather.ts';
import type { Judgement } from './judge-clients.ts';
import { isMisleadingLink, LONGEST_LINK_TEXT } from './links.ts';
import { roleInside, startsHistory } from './roles.ts';
import { attributeTexts, isProse } from './side-channels.ts';
import { type Style, type StyleContext, styleOf } from './style.ts';
import type { Item } from './transcript.ts';

export interface CollectOptions extends StyleContext {
  gathered: Gathered;
  cascade: Cascade;
  judgement: Judgement;
}

export interface Collected {
  items: Item[];
  hasMisleadingLink: boolean;
}

/** A margin of this many pixels reads as an empty line, or as a space within a line. */
const PARAGRAPH_MARGIN = 8;
const WORD_MARGIN = 3;

function edgeOf({ display, box }: Style, side: 'start' | 'end'): Item {
  if (display === 'table-cell') return side === 'start' ? 'cell_start' : 'cell_end';
  if (display === 'table-row') return 'row_edge';
  if (display === 'none' || display === 'contents') return '';
  if (display.startsWith('inline')) {
    const space = side === 'start' ? box.margin.left + box.inset.left : box.margin.right + box.inset.right;
    return space >= WORD_MARGIN || box.width ? ' ' : '';
  }
  return (side === 'start' ? box.margin.top : box.margin.bottom) >= PARAGRAPH_MARGIN ? '\n\n' : '\n';
}

function linesOf(text: string, { whiteSpace }: Style): string[] {
  if (whiteSpace === 'preserve' || whiteSpace === 'break-spaces') return text.replaceAll('\u00a0', ' ').split('\n');
  const lines = whiteSpace === 'collapse' ? [text] : text.split('\n');
  return lines.map((line) => line.replace(/[\t\n\f\r\u00a0 ]{2,}|[\t\n\f\r\u00a0]/g, ' '));
}

/** Lists the document's text in reading order, laid out as on the desktop. */
class Collector implements Collected {
  readonly items: Item[] = [];
  hasMisleadingLink = false;
  private readonly options: CollectOptions;
  /** Set once Outlook's header block of an earlier mail has passed. */
  private isInHistory = false;
  private linkText: string | undefined;

  constructor(options: CollectOptions) {
    this.options = options;
  }

  addNodes(nodes: Node[], style: Style, role: SegmentRole | undefined): void {
    for (const node of nodes) {
      if (node.kind === 'element') this.addElement(node, style, role);
      else if (node.kind === 'text') this.addText(node, style, role);
      else this.addComment(node, role);
    }
  }

  /** Text that is no part of the page's flow. */
  addAside(text: string, concealment: Concealment, shownIn = 0n, role?: SegmentRole): void {
    if (!/\S/.test(text)) return;
    const tidy = text.replace(/\s+/g, ' ').trim();
    this.items.push({ text: shownIn === 0n ? `${tidy}\n` : tidy, role, isStruck: false, concealment, shownIn });
  }

  private addComment(comment: Comment, role: SegmentRole | undefined): void {
    const { gathered, judgement } = this.options;
    const content = gathered.comments.get(comment);
    if (!content?.isConditional) this.addAside(content?.text ?? '', hidden('comment'));
    else this.addAside(content.text, uncertain('conditional_comment'), judgement.outlookClients, this.roleOf(role));
  }

  private roleOf(role: SegmentRole | undefined): SegmentRole | undefined {
    return this.isInHistory && role !== 'forwarded' ? 'quoted' : role;
  }

  private addText(node: Text, style: Style, role: SegmentRole | undefined): void {
    const { items } = this;
    const space = style.concealment?.technique === 'display_none' ? 'hidden_space' : ' ';
    if (node.isBlank && style.whiteSpace === 'collapse') {
      items.push(space);
      if (space === ' ' && node.text.includes('\u00a0')) items.push('blank');
      return;
    }
    const verdict = this.options.judgement.verdictOf(node, style);
    if (this.linkText !== undefined && this.linkText.length <= LONGEST_LINK_TEXT && !verdict.concealment)
      this.linkText += node.text;
    const gapAt = (edge: string | undefined): Item =>
      edge?.trim() !== '' ? '' : edge === '\t' && space === ' ' ? '\t' : space;
    for (const [index, line] of linesOf(node.text, style).entries()) {
      if (index > 0) items.push(space === ' ' ? 'line_break' : 'hidden_break');
      const text = line.trim();
      items.push(gapAt(line[0]));
      if (text !== '') items.push({ text, role: this.roleOf(role), ...verdict }, gapAt(line.at(-1)));
    }
  }

  private addGenerated(declared: Declared | undefined, parent: Style): void {
    const content = declared && styleOf(declared, parent, this.options).values.get('content');
    if (Array.isArray(content)) this.addAside(content.join(''), uncertain('generated_content'));
  }

  private addElement(element: Element, parent: Style, outerRole: SegmentRole | undefined): void {
    const { items, options } = this;
    const declared = options.cascade.declaredFor(element, DESKTOP);
    const style = styleOf(declared, parent, options);
    for (const text of attributeTexts(element)) this.addAside(text, hidden('attribute'));
    if (element.tag === 'style' && !element.isInTemplate) return;
    const isShown = style.concealment?.visibility !== 'hidden';
    if (element.tag === 'br')
      return void items.push(style.concealment?.technique === 'display_none' ? 'hidden_break' : 'line_break');
    this.isInHistory ||= isShown && !outerRole && startsHistory(element);
    // Within an earlier mail, its signature and what it quotes are part of it.
    const role = outerRole && outerRole !== 'signature' ? outerRole : (roleInside(element) ?? outerRole);
    const href = element.tag === 'a' ? element.attributes.get('href') : undefined;
    if (href !== undefined) this.linkText = '';
    items.push(isShown ? edgeOf(style, 'start') : hiddenEdge(style));
    this.addGenerated(declared.before, style);
    this.addNodes(element.children, style, role);
    this.addGenerated(declared.after, style);
    items.push(isShown ? edgeOf(style, 'end') : hiddenEdge(style));
    if (href === undefined) return;
    this.hasMisleadingLink ||= isMisleadingLink((this.linkText ?? '').slice(0, LONGEST_LINK_TEXT), href);
    this.linkText = undefined;
  }
}

/** A hidden block parts the withheld words around it, but not the released ones. */
function hiddenEdge(style: Style): Item {
  if (style.display === 'inline') return '';
  if (style.concealment?.technique === 'display_none') return 'hidden_break';
  return style.display === 'table-cell' ? ' ' : edgeOf(style, 'start');
}

export function collect(nodes: Node[], options: CollectOptions): Collected {
  const collector = new Collector(options);
  collector.addNodes(nodes, options.judgement.pageStyle, undefined);
  for (const comment of options.gathered.sheet.comments)
    if (isProse(comment)) collector.addAside(comment, hidden('css_comment'));
  return collector;
}
