import { type Reading, UnreadablePart } from '../../reader.ts';
import { child, children, descendants, textOf, type XmlElement } from '../../xml/element.ts';
import { type Backdrop, PAPER, paintOver } from '../appearance.ts';
import { A4 } from '../geometry.ts';
import type { OfficeFile } from '../ooxml/office-file.ts';
import { Theme } from '../ooxml/theme.ts';
import { isTrue } from '../ooxml/values.ts';
import { type Concealment, hiddenBy, uncertainBy } from '../reading-builder.ts';
import { readContent } from './content.ts';
import type { WordDocument } from './context.ts';
import { Fields } from './fields.ts';
import { themeName, twips, wordColour } from './formatting.ts';
import { isOn, Styles } from './styles.ts';

/** More lines or letters than these do not fit on one page. */
const PAGE_CAPACITY = { paragraphs: 70, characters: 5000 };
const COLOUR_MAP_ATTRIBUTES = { bg1: 'w:bg1', tx1: 'w:t1', bg2: 'w:bg2', tx2: 'w:t2' };
const BOUND_RELATIONS = ['customXml', 'core-properties', 'extended-properties'];

export function readDocx(file: OfficeFile): Reading {
  const root = file.main('w:document');
  const body = child(root, 'w:body');
  if (!body) throw new UnreadablePart('corrupt', 'The document has no body.');
  const settings = file.related(file.mainPath, 'settings');
  const document = describe(file, body, settings);
  const backdrop = pageBackdrop(root, settings, document.theme);
  const read = (parent: XmlElement, path: string, concealment?: Concealment): void => {
    const fields = new Fields(file.output);
    const { run, paragraph } = document.styles.defaults;
    readContent(parent, { document, path, fields, run, paragraph, backdrop, concealment, inCell: false, covers: [] });
    fields.close();
  };
  const margins = marginConcealments(body, settings);
  const readMargins = (type: string): void => {
    for (const { id, path } of file.relations(file.mainPath, type)) {
      read(file.xml(path), path, margins.has(id) ? margins.get(id) : hiddenBy('unused_header'));
    }
  };

  readMargins('header');
  read(body, file.mainPath);
  for (const { path } of ['footnotes', 'endnotes'].flatMap((type) => file.relations(file.mainPath, type))) {
    for (const note of children(file.xml(path))) {
      read(
        note,
        path,
        document.shownNotes.has(`${note.name} ${note.attributes['w:id']}`) ? undefined : hiddenBy('unused_note'),
      );
    }
  }
  readMargins('footer');
  for (const { attributes } of descendants(settings, 'w:docVar')) {
    file.output.withhold(attributes['w:val'] ?? '', hiddenBy('properties'));
  }
  return file.output.finish();
}

function describe(file: OfficeFile, body: XmlElement, settings: XmlElement | undefined): WordDocument {
  const mapping = child(settings, 'w:clrSchemeMapping')?.attributes ?? {};
  const colourMap = Object.entries(COLOUR_MAP_ATTRIBUTES).flatMap(([name, attribute]) => {
    const slot = mapping[attribute];
    return slot ? [[name, themeName(slot)]] : [];
  });
  const size = child(body, 'w:sectPr', 'w:pgSz');
  let boundValues: Set<string> | undefined;
  return {
    file,
    styles: new Styles(file.related(file.mainPath, 'styles')),
    theme: new Theme(file.related(file.mainPath, 'theme'), Object.fromEntries(colourMap)),
    page: { ...A4, width: twips(size, 'w:w') ?? A4.width, height: twips(size, 'w:h') ?? A4.height },
    shownNotes: new Set(),
    isBoundValue: (text) => {
      boundValues ??= new Set(boundData(file).map(withoutSpace));
      return boundValues.has(withoutSpace(text));
    },
  };
}

const withoutSpace = (text: string): string => text.replace(/\s/g, '');

function boundData(file: OfficeFile): string[] {
  const values = (element: XmlElement): string[] => [
    ...Object.values(element.attributes),
    ...element.children.flatMap((node) => (typeof node === 'string' ? [node] : values(node))),
  ];
  return BOUND_RELATIONS.flatMap((type) => [
    ...file.relations('', type),
    ...file.relations(file.mainPath, type),
  ]).flatMap(({ path }) => values(file.xml(path)));
}

function pageBackdrop(root: XmlElement, settings: XmlElement | undefined, theme: Theme): Backdrop {
  const shown = isOn(child(settings, 'w:displayBackgroundShape'));
  const colour = wordColour(child(root, 'w:background'), 'w:color', theme);
  const paper = shown ? paintOver(PAPER, colour) : { ...PAPER, alternative: colour };
  const hasShapeBehind = descendants(root, 'wp:anchor').some(({ attributes }) => isTrue(attributes.behindDoc));
  return paintOver(paper, hasShapeBehind ? 'unknown' : undefined);
}

/** For each header and footer that a section uses, by relation id: why it may not show, if it may not. */
function marginConcealments(body: XmlElement, settings: XmlElement | undefined): Map<string, Concealment | undefined> {
  const sections = descendants(body, 'w:sectPr');
  const hasTitlePage = sections.some((section) => isOn(child(section, 'w:titlePg')));
  const hasEvenPages = isOn(child(settings, 'w:evenAndOddHeaders'));
  const later =
    (hasTitlePage || hasEvenPages) && sections.length === 1 && !hasSecondPage(body)
      ? uncertainBy('later_page_header')
      : undefined;
  const concealments = new Map<string, Concealment | undefined>();
  for (const { attributes } of sections.flatMap((section) => children(section))) {
    const { 'r:id': id, 'w:type': type = 'default' } = attributes;
    if (id === undefined) continue;
    if (type === 'first' && hasTitlePage) concealments.set(id, undefined);
    if (type === 'even' && hasEvenPages && !concealments.has(id)) concealments.set(id, later);
    if (type === 'default' && !concealments.has(id)) concealments.set(id, hasTitlePage ? later : undefined);
  }
  return concealments;
}

function hasSecondPage(body: XmlElement): boolean {
  return (
    descendants(body, 'w:lastRenderedPageBreak').length > 0 ||
    descendants(body, 'w:br').some(({ attributes }) => attributes['w:type'] === 'page') ||
    children(body, 'w:p').length + descendants(body, 'w:tr').length > PAGE_CAPACITY.paragraphs ||
    textOf(body).length > PAGE_CAPACITY.characters
  );
}
