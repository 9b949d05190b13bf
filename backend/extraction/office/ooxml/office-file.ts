import { posix } from 'node:path';
import { unescape as decodePath } from 'node:querystring';
import { hasProgram } from '../../container/embedded-object.ts';
import { UnreadablePart } from '../../reader.ts';
import { children, descendants, textOf, type XmlElement } from '../../xml/element.ts';
import { parseXml, type XmlOptions } from '../../xml/parse-xml.ts';
import { block, refuseRemoteSource } from '../active-content.ts';
import type { Package } from '../package.ts';
import { hiddenBy, ReadingBuilder, uncertainBy } from '../reading-builder.ts';
import { Alternatives } from './alternatives.ts';
import { PREFIXES } from './namespaces.ts';
import { wordsOf } from './values.ts';

const MACRO_RELATIONS = new Set(['vbaProject', 'wordVbaData', 'xlMacrosheet', 'xlIntlMacrosheet', 'control']);
const MACRO_PATH = /vbaproject[^/]*\.bin$|(?:^|\/)(?:activex|macrosheets)\//;
/** Fetched on opening, except by a chart: a pasted one names its workbook, and loads it only when asked. */
const LOADED_RELATIONS = new Set(['attachedTemplate', 'oleObject', 'frame', 'subDocument', 'aFChunk', 'package']);
/** Parts whose text is never released, by the type of the relation that leads to them. */
const ASIDES = new Map([
  ['comments', hiddenBy('comment')],
  ['threadedComment', hiddenBy('comment')],
  ['notesSlide', hiddenBy('speaker_notes')],
  ['diagramData', uncertainBy('diagram')],
  ['chart', uncertainBy('diagram')],
]);
const PROPERTY_RELATIONS = new Set(['core-properties', 'extended-properties', 'custom-properties']);
const TEXT_PROPERTY =
  /:(?:title|subject|description|keywords|category|creator|lastModifiedBy|contentStatus|Company|Manager|lpwstr|bstr)$/;

export interface Relation {
  id: string;
  /** The last step of its address, such as `header`. */
  type: string;
  path: string;
}

/** What DOCX, XLSX and PPTX have in common. Opening one refuses active content and withholds its asides. */
export class OfficeFile {
  readonly output = new ReadingBuilder();
  readonly mainPath: string;
  readonly #package: Package;
  readonly #relations = new Map<string, Map<string, Relation>>();
  readonly #attached = new Set<string>();

  constructor(archive: Package) {
    this.#package = archive;
    if (this.#package.paths.some((path) => MACRO_PATH.test(path))) block('macros');
    for (const path of this.#package.paths) if (path.endsWith('.rels')) this.#readRelations(path);
    const mainPath = this.relations('', 'officeDocument')[0]?.path;
    if (!mainPath) throw new UnreadablePart('corrupt', 'The file has no main part.');
    if (mainPath.endsWith('.bin')) throw new UnreadablePart('unsupported', 'Binary workbooks are not read.');
    this.mainPath = mainPath;
    const all = [...this.#relations.values()].flatMap((relations) => [...relations.values()]);
    for (const relation of new Map(all.map((each) => [`${each.type} ${each.path}`, each])).values()) {
      if (this.#package.has(relation.path)) this.#inspect(relation);
    }
  }

  relations(source: string, type: string): Relation[] {
    return [...(this.#relations.get(source)?.values() ?? [])].filter((relation) => relation.type === type);
  }

  relation(source: string, id: string | undefined): Relation | undefined {
    return this.#relations.get(source)?.get(id ?? '');
  }

  /** For a sheet or slide, which must not go missing unnoticed. */
  requiredPath(source: string, id: string | undefined): string {
    const relation = this.relation(source, id);
    if (!relation) throw new UnreadablePart('corrupt', 'The file refers to a part that it does not have.');
    return relation.path;
  }

  related(source: string, type: string): XmlElement | undefined {
    const relation = this.relations(source, type)[0];
    return relation && this.xml(relation.path);
  }

  bytes(path: string): Uint8Array {
    return this.#package.bytes(path);
  }

  main(rootName: string): XmlElement {
    const root = this.xml(this.mainPath);
    if (root.name !== rootName) throw new UnreadablePart('corrupt', 'The main part is of another kind than the file.');
    return root;
  }

  /** A part as Office takes it: of each set of alternatives, only the branch that it shows. */
  xml(path: string, onClose?: XmlOptions['onClose']): XmlElement {
    const alternatives = new Alternatives(this.mainPath, this.output);
    return parseXml(this.bytes(path), {
      prefixes: PREFIXES,
      onComment: (text) => this.output.withhold(text, hiddenBy('comment')),
      onOpen: (element, namespaceOf) => alternatives.note(element, namespaceOf),
      onClose: (element, ancestors) =>
        element.name === 'mc:AlternateContent' ? alternatives.choose(element) : onClose?.(element, ancestors),
    });
  }

  /** Hands over the elements at `steps` below the root one by one; the tree of a long sheet would fill the memory. */
  stream(path: string, steps: string[], take: (element: XmlElement) => void): XmlElement {
    return this.xml(path, (element, ancestors) => {
      if (element.name !== steps.at(-1)) return undefined;
      const inPlace =
        ancestors.length === steps.length && ancestors.every(({ name }, depth) => !depth || name === steps[depth - 1]);
      if (!inPlace) throw new UnreadablePart('unsupported', 'The workbook keeps its content in an unusual place.');
      take(element);
      return [];
    });
  }

  /** Hands on an embedded file, to be read as a part of its own. */
  attach(source: string, id: string | undefined, options: { inline?: true } = {}): void {
    const path = this.relation(source, id)?.path;
    if (!path || this.#attached.has(path)) return;
    this.#attached.add(path);
    this.output.files.push({ name: posix.basename(path), bytes: this.bytes(path), ...options });
  }

  #readRelations(path: string): void {
    const folder = posix.dirname(posix.dirname(path));
    const relations = new Map<string, Relation>();
    for (const { attributes } of children(parseXml(this.bytes(path)), 'Relationship')) {
      const { Id: id = '', Target: target = '' } = attributes;
      const type = posix.basename(attributes.Type ?? '');
      if (MACRO_RELATIONS.has(type)) block('macros');
      if (attributes.TargetMode !== 'External') {
        const resolved = posix.resolve('/', folder, decodePath(target).replaceAll('\\', '/'));
        relations.set(id, { id, type, path: resolved.slice(1).toLowerCase() });
      } else if (LOADED_RELATIONS.has(type) && !folder.endsWith('/charts')) refuseRemoteSource(target);
    }
    this.#relations.set(posix.join('/', folder, posix.basename(path).slice(0, -'.rels'.length)).slice(1), relations);
  }

  #inspect({ type, path }: Relation): void {
    const aside = ASIDES.get(type);
    if (aside) this.output.withhold(wordsOf(this.xml(path)), aside);
    else if (PROPERTY_RELATIONS.has(type)) this.#withholdProperties(this.xml(path));
    else if (type === 'oleObject' && hasProgram(this.bytes(path))) block('an embedded program');
    else if (type === 'externalLink' && descendants(this.xml(path), 'ddeLink').length > 0) block('a DDE link');
  }

  #withholdProperties(parent: XmlElement): void {
    for (const element of children(parent)) {
      if (TEXT_PROPERTY.test(element.name)) this.output.withhold(textOf(element), hiddenBy('properties'));
      else this.#withholdProperties(element);
    }
  }
}
