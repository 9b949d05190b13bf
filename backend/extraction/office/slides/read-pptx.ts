import type { Reading } from '../../reader.ts';
import { child, children, descendants, type XmlElement } from '../../xml/element.ts';
import { type Backdrop, PAPER, paintOver } from '../appearance.ts';
import { type Box, EMU_PER_POINT, points } from '../geometry.ts';
import { placeLayer } from '../layers.ts';
import type { OfficeFile } from '../ooxml/office-file.ts';
import { readTextBody, type TextSetting } from '../ooxml/text-body.ts';
import { Theme } from '../ooxml/theme.ts';
import { isFalse, wordsOf } from '../ooxml/values.ts';
import { hiddenBy } from '../reading-builder.ts';
import { listShapes, placeholderKind, placeholderOf, type Shape, shapeTree } from './shapes.ts';
import { readSlideTable } from './table.ts';

const DEFAULT_SLIDE = { width: 720, height: 540 };
const MASTER_STYLES: Record<string, string> = { title: 'p:titleStyle', body: 'p:bodyStyle' };

interface Part {
  path: string;
  root: XmlElement;
}

interface Presentation {
  file: OfficeFile;
  root: XmlElement;
  box: Box;
  /** The part of the given type that `source` refers to. Layouts, masters and themes are parsed once. */
  shared(source: string | undefined, type: string): Part | undefined;
}

export function readPptx(file: OfficeFile): Reading {
  const presentation = openPresentation(file);
  const { root } = presentation;
  const paths = children(child(root, 'p:sldIdLst')).map(({ attributes }) =>
    file.requiredPath(file.mainPath, attributes['r:id']),
  );
  paths.forEach((path, index) => {
    file.output.startPage(index + 1);
    const slide = file.xml(path);
    if (isFalse(slide.attributes.show)) file.output.withhold(wordsOf(slide), hiddenBy('hidden_slide'));
    else readSlide({ path, root: slide }, presentation);
  });
  for (const { path } of file.relations(file.mainPath, 'slide')) {
    if (!paths.includes(path)) file.output.withhold(wordsOf(file.xml(path)), hiddenBy('hidden_slide'));
  }
  return file.output.finish();
}

function openPresentation(file: OfficeFile): Presentation {
  const root = file.main('p:presentation');
  const size = child(root, 'p:sldSz')?.attributes;
  const width = points(size?.cx, EMU_PER_POINT) ?? DEFAULT_SLIDE.width;
  const height = points(size?.cy, EMU_PER_POINT) ?? DEFAULT_SLIDE.height;
  const parts = new Map<string, Part>();
  const shared = (source: string | undefined, type: string): Part | undefined => {
    const path = source && file.relations(source, type)[0]?.path;
    if (!path) return undefined;
    if (!parts.has(path)) parts.set(path, { path, root: file.xml(path) });
    return parts.get(path);
  };
  return { file, root, box: { left: 0, top: 0, width, height }, shared };
}

function readSlide(slide: Part, { file, root, box, shared }: Presentation): void {
  const { output } = file;
  const layoutPart = shared(slide.path, 'slideLayout');
  const masterPart = shared(layoutPart?.path, 'slideMaster');
  const [layout, master] = [layoutPart?.root, masterPart?.root];
  const overrides = [slide.root, layout].map((page) => child(page, 'p:clrMapOvr', 'a:overrideClrMapping'));
  const theme = new Theme(
    shared(masterPart?.path, 'theme')?.root,
    (overrides.find(Boolean) ?? child(master, 'p:clrMap'))?.attributes,
  );
  const backdrop = background([slide.root, layout, master], theme);
  const setting = { output, theme, slideBox: box, layout, master };
  const decoration = inheritedPages(slide.root, layout, master)
    .flatMap((page) => listShapes(shapeTree(page), setting))
    .filter(({ element }) => !placeholderOf(element));
  const shapes = [...decoration, ...listShapes(shapeTree(slide.root), setting)];

  shapes.forEach((shape, index) => {
    if (shape.element.name !== 'p:graphicFrame' && !wordsOf(shape.element).trim()) return;
    const placed = placeLayer(shapes, index, { box, backdrop });
    const text: TextSetting = {
      output,
      theme,
      box: shape.box,
      backdrop: placed.backdrop,
      concealment: shape.concealment ?? placed.concealment,
      listStyles: [...inheritedListStyles(shape, master), child(root, 'p:defaultTextStyle')],
      styleColour: theme.colourIn(child(shape.element, 'p:style', 'a:fontRef')),
    };
    readTextBody(child(shape.element, 'p:txBody'), text);
    const graphic = child(shape.element, 'a:graphic', 'a:graphicData');
    for (const table of children(graphic, 'a:tbl'))
      readSlideTable(table, shared(file.mainPath, 'tableStyles')?.root, text);
    if (text.concealment || index < decoration.length) return;
    for (const { attributes } of descendants(graphic, 'p:oleObj')) file.attach(slide.path, attributes['r:id']);
  });
}

/** The master and layout, as far as their own shapes show through on the slide. */
function inheritedPages(slide: XmlElement, layout?: XmlElement, master?: XmlElement): (XmlElement | undefined)[] {
  if (isFalse(slide.attributes.showMasterSp)) return [];
  return isFalse(layout?.attributes.showMasterSp) ? [layout] : [master, layout];
}

function background(pages: (XmlElement | undefined)[], theme: Theme): Backdrop {
  const element = pages.map((page) => child(page, 'p:cSld', 'p:bg')).find(Boolean);
  return paintOver(PAPER, theme.fillIn(child(element, 'p:bgPr')) ?? theme.referencedFill(child(element, 'p:bgRef')));
}

function inheritedListStyles(
  { element, ancestors }: Shape,
  master: XmlElement | undefined,
): (XmlElement | undefined)[] {
  const kind = placeholderKind(element);
  if (!kind) return [];
  const masterStyle = child(master, 'p:txStyles', MASTER_STYLES[kind] ?? 'p:otherStyle');
  return [...ancestors.map((ancestor) => child(ancestor, 'p:txBody', 'a:lstStyle')), masterStyle];
}
