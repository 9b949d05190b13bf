import { type DefaultTreeAdapterMap, defaultTreeAdapter, html, parse, type TreeAdapter } from 'parse5';
import { lowerAscii } from './css/tokens.ts';
import { MAX_ELEMENT_DEPTH, MAX_HTML_LENGTH, MAX_NODES, refuseAbove, type Spend } from './limits.ts';

export interface Element {
  kind: 'element';
  /** Counted in document order. */
  index: number;
  tag: string;
  attributes: Map<string, string>;
  /** `<tag`, `#id` and each `.class`. */
  keys: string[];
  parent: Element | undefined;
  previous: Element | undefined;
  children: Node[];
  /** Among the sibling elements, and among those with the same tag, counted from 1. */
  place: number;
  placeInType: number;
  /** By tag, and all together under the empty string. */
  childCounts: Map<string, number> | undefined;
  isEmpty: boolean;
  isInTemplate: boolean;
  /** The indexes of the texts inside, the end excluded. */
  firstText: number;
  endText: number;
}

export interface Text {
  kind: 'text';
  /** Counted in document order. */
  index: number;
  text: string;
  isBlank: boolean;
}

export interface Comment {
  kind: 'comment';
  text: string;
}

export type Node = Element | Text | Comment;

export interface Document {
  quirks: boolean;
  /** The root element and the comments around it. */
  children: Node[];
  /** In document order. */
  nodes: Node[];
  textCount: number;
}

type Parsed = DefaultTreeAdapterMap;

/** The parser scans its open elements and a node's siblings, so it is stopped while it runs. */
function limitedAdapter(spend: Spend): TreeAdapter<Parsed> {
  let depth = 0;
  let nodeCount = 0;
  const count = (nodes: number): void => {
    nodeCount += nodes;
    refuseAbove(MAX_NODES, nodeCount, 'nodes');
    spend(1 + (depth >> 2));
  };
  const adapter: TreeAdapter<Parsed> = {
    ...defaultTreeAdapter,
    createElement(tag, namespace, attributes) {
      count(1 + attributes.length);
      return defaultTreeAdapter.createElement(tag, namespace, attributes);
    },
    createCommentNode(text) {
      count(1);
      return defaultTreeAdapter.createCommentNode(text);
    },
    adoptAttributes(element, attributes) {
      spend(5 * element.attrs.length);
      defaultTreeAdapter.adoptAttributes(element, attributes);
    },
    detachNode(node) {
      spend((node.parentNode?.childNodes.length ?? 0) >> 4);
      defaultTreeAdapter.detachNode(node);
    },
    // Misplaced content goes before its table, which is among the last children.
    insertBefore(parent, node, reference) {
      parent.childNodes.splice(parent.childNodes.lastIndexOf(reference), 0, node);
      node.parentNode = parent;
    },
    insertTextBefore(parent, text, reference) {
      const previous = parent.childNodes[parent.childNodes.lastIndexOf(reference) - 1];
      if (previous && defaultTreeAdapter.isTextNode(previous)) previous.value += text;
      else adapter.insertBefore(parent, defaultTreeAdapter.createTextNode(text), reference);
    },
    onItemPush: () => refuseAbove(MAX_ELEMENT_DEPTH, ++depth, 'levels of elements'),
    onItemPop: () => void depth--,
  };
  return adapter;
}

function keysOf(tag: string, attributes: Map<string, string>, quirks: boolean): string[] {
  const keys = [`<${tag}`];
  const [id, classes] = [attributes.get('id'), attributes.get('class')];
  if (id) keys.push(`#${id}`);
  if (classes) for (const name of new Set(classes.split(/[\t\n\f\r ]+/))) keys.push(`.${name}`);
  return quirks ? keys.map(lowerAscii) : keys;
}

function addElement(
  document: Document,
  source: Parsed['element'],
  parent: Element | undefined,
  previous: Element | undefined,
  depth: number,
): Element {
  refuseAbove(MAX_ELEMENT_DEPTH, depth, 'levels of elements');
  const tag = lowerAscii(source.tagName);
  const attributes = new Map<string, string>();
  for (const { name, value } of source.attrs) attributes.set(name, value);
  const [place, placeInType] = [(previous?.place ?? 0) + 1, (parent?.childCounts?.get(tag) ?? 0) + 1];
  if (parent) parent.childCounts = (parent.childCounts ?? new Map()).set('', place).set(tag, placeInType);
  const element: Element = {
    kind: 'element',
    index: document.nodes.length,
    tag,
    attributes,
    keys: keysOf(tag, attributes, document.quirks),
    parent,
    previous,
    children: [],
    place,
    placeInType,
    childCounts: undefined,
    isEmpty: source.childNodes.every((child) => defaultTreeAdapter.isCommentNode(child)),
    isInTemplate: parent !== undefined && (parent.isInTemplate || parent.tag === 'template'),
    firstText: document.textCount,
    endText: 0,
  };
  document.nodes.push(element);
  const content = 'content' in source ? (source as Parsed['template']).content : source;
  element.children = addChildren(document, content.childNodes, element, depth + 1);
  element.endText = document.textCount;
  return element;
}

function addChildren(
  document: Document,
  sources: Parsed['childNode'][],
  parent: Element | undefined,
  depth: number,
): Node[] {
  const children: Node[] = [];
  let previous: Element | undefined;
  for (const source of sources) {
    if (defaultTreeAdapter.isElementNode(source)) {
      previous = addElement(document, source, parent, previous, depth);
      children.push(previous);
    } else if (!defaultTreeAdapter.isDocumentTypeNode(source)) {
      const leaf: Node = defaultTreeAdapter.isTextNode(source)
        ? { kind: 'text', index: document.textCount++, text: source.value, isBlank: !/\S/.test(source.value) }
        : { kind: 'comment', text: source.data };
      document.nodes.push(leaf);
      children.push(leaf);
    }
  }
  return children;
}

/** Parses as a mail client does: without scripting. */
export function parseDocument(source: string, spend: Spend): Document {
  refuseAbove(MAX_HTML_LENGTH, source.length, 'characters');
  const parsed = parse(source, { treeAdapter: limitedAdapter(spend), scriptingEnabled: false });
  const document: Document = {
    quirks: parsed.mode === html.DOCUMENT_MODE.QUIRKS,
    children: [],
    nodes: [],
    textCount: 0,
  };
  document.children = addChildren(document, parsed.childNodes, undefined, 1);
  return document;
}

export function ownText(element: Element): string {
  return element.children.map((child) => (child.kind === 'text' ? child.text : '')).join('');
}
