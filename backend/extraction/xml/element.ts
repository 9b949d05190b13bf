export interface XmlElement {
  /** Without its prefix. */
  name: string;
  namespace: string;
  /** Keyed by the bare name, or by `{namespace}name` for an attribute that has a prefix. */
  attributes: Record<string, string>;
  children: XmlNode[];
}

export type XmlNode = XmlElement | string;

/** The child elements, or those of the given name. */
export function children(parent: XmlElement | undefined, name?: string): XmlElement[] {
  return (parent?.children ?? []).filter(
    (node): node is XmlElement => typeof node !== 'string' && (name === undefined || node.name === name),
  );
}

/** Follows the first child of each name in turn. */
export function child(parent: XmlElement | undefined, ...path: string[]): XmlElement | undefined {
  let current = parent;
  for (const name of path) {
    current = current?.children.find((node): node is XmlElement => typeof node !== 'string' && node.name === name);
  }
  return current;
}

/** Every element of the given name below `parent`, in document order. */
export function descendants(parent: XmlElement | undefined, name: string, found: XmlElement[] = []): XmlElement[] {
  for (const node of parent?.children ?? []) {
    if (typeof node === 'string') continue;
    if (node.name === name) found.push(node);
    descendants(node, name, found);
  }
  return found;
}

/** All character data below a node. */
export function textOf(node: XmlNode | undefined): string {
  if (node === undefined) return '';
  return typeof node === 'string' ? node : node.children.map(textOf).join('');
}
