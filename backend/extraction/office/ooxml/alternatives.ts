import { children, type XmlElement, type XmlNode } from '../../xml/element.ts';
import { hiddenBy, type ReadingBuilder, uncertainBy } from '../reading-builder.ts';
import { PREFIXES } from './namespaces.ts';
import { wordsOf } from './values.ts';

/** The extensions that each program has understood since Office 2010, by the folder of its main part. */
const UNDERSTOOD: Record<string, string[]> = {
  word: ['w:', 'w14:', 'wps:', 'wpg:', 'wpc:', 'wp14:', 'a14:', 'v:'],
  xl: ['x14:', 'a14:'],
  ppt: ['p14:', 'a14:', 'v:'],
};
const OFFICE_NAMESPACE = /microsoft|openxmlformats|ooxml/i;

/** Resolves `mc:AlternateContent`, of whose branches Office shows the first that it understands. */
export class Alternatives {
  readonly #understood: string[];
  readonly #output: ReadingBuilder;
  /** The choices that Office may take, and whether every version does. */
  readonly #candidates = new Map<XmlElement, boolean>();

  constructor(mainPath: string, output: ReadingBuilder) {
    this.#understood = Object.entries(UNDERSTOOD).find(([folder]) => mainPath.startsWith(`${folder}/`))?.[1] ?? [];
    this.#output = output;
  }

  note(element: XmlElement, namespaceOf: (prefix: string) => string | undefined): void {
    if (element.name !== 'mc:Choice') return;
    const required = (element.attributes.Requires ?? '')
      .trim()
      .split(/\s+/)
      .map((prefix) => namespaceOf(prefix) ?? '');
    if (!required.every((namespace) => OFFICE_NAMESPACE.test(namespace))) return;
    this.#candidates.set(
      element,
      required.every((namespace) => this.#understood.includes(PREFIXES.get(namespace) ?? '?')),
    );
  }

  choose(alternatives: XmlElement): XmlNode[] {
    const branches = children(alternatives);
    const possible = branches.filter((branch) => this.#candidates.has(branch) || branch.name === 'mc:Fallback');
    const [first] = possible;
    if (first && this.#candidates.get(first) === false) {
      // It depends on the version. Text is withheld; formatting, which may hide something, applies from any branch.
      const text = branches.map(wordsOf).join('\n');
      this.#output.withhold(text, uncertainBy('alternate_content'));
      return text.trim() ? [] : possible.toReversed().flatMap((branch) => branch.children);
    }
    const shownText = wordsOf(first).replace(/\s/g, '');
    for (const text of branches.filter((branch) => branch !== first).map(wordsOf)) {
      if (text.replace(/\s/g, '') !== shownText) this.#output.withhold(text, hiddenBy('alternate_content'));
    }
    return first?.children ?? [];
  }
}
