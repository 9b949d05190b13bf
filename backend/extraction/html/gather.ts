import { type CommentContent, isListMarker, readComment } from './conditional-comments.ts';
import { allOf, type Condition, IN_OUTLOOK, OUTSIDE_OUTLOOK, parseMedia, unknownCondition } from './css/conditions.ts';
import type { Declaration } from './css/declarations.ts';
import { addStyleSheet, createSheet, isEmbedded, type Rule, type Sheet } from './css/style-sheet.ts';
import { parseTokens } from './css/tokens.ts';
import { type Comment, type Document, type Element, ownText } from './document.ts';
import type { Spend } from './limits.ts';

/** What applies to a document as a whole. */
export interface Gathered {
  sheet: Sheet;
  comments: Map<Comment, CommentContent>;
  /** The indexes of the texts that conditional comments keep from Outlook. */
  notInOutlook: Set<number>;
  /** The mail asks for a dark page in dark mode. */
  supportsDarkMode: boolean;
}

/** Clients differ on whether a style sheet counts there. */
function isInDisputedPlace(element: Element | undefined): boolean {
  return (
    element !== undefined && (element.tag === 'noscript' || element.tag === 'math' || isInDisputedPlace(element.parent))
  );
}

/** Whether the element switches styling on or off in a way that is not modelled. */
function makesSheetOpaque(element: Element, attribute: (name: string) => string): boolean {
  if (element.tag === 'link') return attribute('rel').includes('stylesheet') && isEmbedded(attribute('href'));
  // Newer browsers obey a style sheet inside a list box, of which the parser keeps only the text.
  if (element.parent?.tag === 'select' || element.tag === 'select' || element.tag === 'option')
    return ownText(element).includes('{');
  const isPolicy = element.tag === 'meta' && attribute('http-equiv') === 'content-security-policy';
  return isPolicy && /(?:style|default)-src/.test(attribute('content'));
}

function conditionOf(style: Element, isKeptFromOutlook: boolean): Condition | undefined {
  const { attributes } = style;
  const media = attributes.get('media');
  const conditions = media === undefined ? [] : [parseMedia(parseTokens(media))];
  const isPlain = /^(?:text\/css)?$/i.test(attributes.get('type') ?? '') && !attributes.has('title');
  if (!isPlain || isInDisputedPlace(style)) conditions.push(unknownCondition(`style${style.index}`));
  if (isKeptFromOutlook) conditions.push(OUTSIDE_OUTLOOK);
  return conditions.length > 0 ? allOf(conditions) : undefined;
}

function gatherElement(gathered: Gathered, element: Element, isKeptFromOutlook: boolean): void {
  const { sheet } = gathered;
  const attribute = (name: string): string => element.attributes.get(name)?.toLowerCase() ?? '';
  sheet.isOpaque ||= makesSheetOpaque(element, attribute);
  if (element.tag === 'style') addStyleSheet(sheet, ownText(element), conditionOf(element, isKeptFromOutlook));
  else if (element.tag === 'base') sheet.hasBase ||= element.attributes.has('href');
  else if (element.tag === 'meta' && attribute('name') === 'color-scheme' && attribute('content').includes('dark')) {
    gathered.supportsDarkMode = true;
    if (!/(?:^|\s)light(?:\s|$)/.test(attribute('content'))) addStyleSheet(sheet, ':root{color-scheme:dark}');
  }
}

function allowsDarkScheme({ selector, declarations }: Rule): boolean {
  const isEither = ({ name, settings }: Declaration): boolean =>
    name === 'color-scheme' && settings?.[0]?.[1] === 'either';
  return selector.left === undefined && declarations.some(isEither);
}

export function gather(document: Document, spend: Spend): Gathered {
  const sheet = createSheet(document.quirks);
  const gathered: Gathered = { sheet, comments: new Map(), notInOutlook: new Set(), supportsDarkMode: false };
  const openStretches: CommentContent[] = [];
  for (const node of document.nodes) {
    const stretch = openStretches.at(-1);
    if (node.kind === 'comment') {
      const content = readComment(node.text, spend);
      gathered.comments.set(node, content);
      for (const css of content.css) addStyleSheet(sheet, css, IN_OUTLOOK);
      if (content.effect === 'end') openStretches.pop();
      else if (content.effect !== 'none') openStretches.push(content);
    } else if (node.kind === 'element') {
      if (!node.isInTemplate) gatherElement(gathered, node, stretch !== undefined);
    } else if (stretch) {
      const isMarker = openStretches.length === 1 && stretch.effect === 'hide_unless_marker' && isListMarker(node.text);
      if (!isMarker) gathered.notInOutlook.add(node.index);
    }
  }
  gathered.supportsDarkMode ||= sheet.rules.some(allowsDarkScheme);
  return gathered;
}
