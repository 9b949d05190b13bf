import { type Document, type Element, ownText, parseDocument } from './document.ts';
import type { Spend } from './limits.ts';

/** What a comment holds, and what it does to the markup after it. */
export interface CommentContent {
  /** Without markup. */
  text: string;
  /** Outlook for Windows may show it. */
  isConditional: boolean;
  css: string[];
  /** `hide` starts a stretch that Outlook leaves out, `hide_unless_marker` one that Word replaces by its own marker. */
  effect: 'hide' | 'hide_unless_marker' | 'end' | 'none';
}

const CONDITION = /^\s*\[if\b([^\]]{0,200})\]>?/i;
const MARKUP_ONLY = new Set(['xml', 'style', 'script']);
const HIDING_STYLE =
  /display\s*:\s*none|mso-hide\s*:\s*all|visibility\s*:\s*hidden|(?:^|[;\s])color\s*:\s*(?:white|#fff)/i;
/** Put at the end of a comment's markup, to find the elements that it leaves open. */
const END_MARK = '\uffff';
/** About the cost of starting a parser. */
const STEPS_PER_PARSE = 200;

function isInside(element: Element | undefined, test: (ancestor: Element) => boolean): boolean {
  for (let ancestor = element; ancestor; ancestor = ancestor.parent) if (test(ancestor)) return true;
  return false;
}

function elementsOf(document: Document): Element[] {
  return document.nodes.filter((node) => node.kind === 'element');
}

function textOf(nodes: Element['children']): string {
  const parts = nodes.map((node) => {
    if (node.kind !== 'element') return node.text;
    return MARKUP_ONLY.has(node.tag) ? '' : ` ${textOf(node.children)} `;
  });
  return parts.join('');
}

function readMarkup(markup: string, spend: Spend): Omit<CommentContent, 'isConditional'> {
  // Most conditional comments hold table tags or Office settings only, and are not worth parsing.
  const hasText = /\S/.test(markup.replace(/<[^<>]*>|&nbsp;/g, ''));
  if (!hasText && !HIDING_STYLE.test(markup))
    return { text: '', css: [], effect: markup.includes('</') ? 'end' : 'none' };
  spend(STEPS_PER_PARSE);
  // A table around it keeps the cells that the markup opens.
  const document = parseDocument(`${/^\s*<t[dr]\b/i.test(markup) ? '<table>' : ''}${markup}<b>${END_MARK}`, spend);
  const elements = elementsOf(document);
  const last = elements.findLast((element) => ownText(element).endsWith(END_MARK));
  const leavesHiddenOpen = isInside(last, (element) => HIDING_STYLE.test(element.attributes.get('style') ?? ''));
  return {
    text: textOf(document.children).replace(END_MARK, ''),
    css: elements.filter((element) => element.tag === 'style').map(ownText),
    effect: leavesHiddenOpen ? 'hide' : 'none',
  };
}

export function readComment(comment: string, spend: Spend): CommentContent {
  const condition = CONDITION.exec(comment);
  const isEnd = /^\s*(?:<!\s*)?\[endif\]\s*$/i.test(comment);
  if (!condition) return { text: isEnd ? '' : comment, isConditional: false, css: [], effect: isEnd ? 'end' : 'none' };
  const markup = comment.slice(condition[0].length);
  // Formatters break lines inside the closing mark.
  const inner = markup.replace(/(?:<!--)?<!\s{0,200}\[endif\]/gi, '');
  if (inner !== markup) return { ...readMarkup(inner, spend), isConditional: true };
  const effect = /^\s*!support/i.test(condition[1] ?? '') ? 'hide_unless_marker' : 'hide';
  return { text: markup.replace(/<!-*\s*$/, ''), isConditional: true, css: [], effect };
}

/** A bullet or number as Word writes it before a list item or footnote. */
export function isListMarker(text: string): boolean {
  return /^(?:[^\p{N}]|\[\d{1,3}\]|\(?(?:[\d.]{1,8}|[a-z]|[ivx]{1,5})[.)]|\d{1,2}(?:\.\d{1,2}){0,3})$/iu.test(
    text.trim(),
  );
}
