import { type Reading, UnreadablePart } from '../../reader.ts';
import { child, children, textOf, type XmlElement } from '../../xml/element.ts';
import { PAPER, paintOver } from '../appearance.ts';
import { A4, points } from '../geometry.ts';
import { type Layer, placeLayer } from '../layers.ts';
import type { Package } from '../package.ts';
import { conceal, hiddenBy, ReadingBuilder, uncertainBy } from '../reading-builder.ts';
import { readBlocks, wordsOf } from './content.ts';
import { applyStyle, type Context, fillOf } from './context.ts';
import { type OdfFile, openOdf } from './odf-file.ts';
import { boxOf, readShape, shapeStyle, switchedOff } from './shapes.ts';
import { OdfStyles } from './styles.ts';

const TEXT_PROPERTY = /^(?:dc:(?:title|subject|description|creator)|meta:(?:keyword|initial-creator|user-defined))$/;
const UNBOUNDED = { left: 0, top: 0, width: Number.POSITIVE_INFINITY, height: Number.POSITIVE_INFINITY };

interface OdfDocument {
  body: XmlElement;
  masters: XmlElement[];
  context: Context;
  /** Master pages have automatic styles of their own, under names that the content uses too. */
  masterStyles: OdfStyles;
}

const BODY_READERS = new Map([
  ['office:text', readText],
  ['office:spreadsheet', readSheets],
  ['office:presentation', readSlides],
]);

/** Reads ODT, ODS and ODP. */
export function readOdf(archive: Package): Reading {
  const output = new ReadingBuilder();
  const file = openOdf(archive, output);
  const [body] = children(child(file.content, 'office:body'));
  const read = BODY_READERS.get(body?.name ?? '');
  if (!body || !read) throw new UnreadablePart('unsupported', 'This kind of OpenDocument file is not read.');
  const styles = stylesFor(file, file.content);
  read({
    body,
    masters: children(child(file.styles, 'office:master-styles'), 'style:master-page'),
    masterStyles: stylesFor(file, file.styles),
    context: { output, archive: file.archive, styles, page: UNBOUNDED, text: {}, backdrop: PAPER, inCell: false },
  });
  for (const property of children(child(file.meta, 'office:meta'))) {
    if (TEXT_PROPERTY.test(property.name)) output.withhold(textOf(property), hiddenBy('properties'));
  }
  return output.finish();
}

function stylesFor(file: OdfFile, part: XmlElement | undefined): OdfStyles {
  return new OdfStyles([child(file.styles, 'office:styles'), child(part, 'office:automatic-styles')]);
}

function onPage({ context, masterStyles }: OdfDocument, master: XmlElement | undefined, family: string): Context {
  const layout = masterStyles.get('style:page-layout', master?.attributes['style:page-layout-name']);
  const page = {
    ...A4,
    width: points(layout['page-layout fo:page-width']) ?? A4.width,
    height: points(layout['page-layout fo:page-height']) ?? A4.height,
  };
  const fill =
    fillOf(masterStyles.get('drawing-page', master?.attributes['draw:style-name']), 'drawing-page') ??
    fillOf(layout, 'page-layout');
  return { ...applyStyle(context, context.styles.get(family, '')), page, backdrop: paintOver(PAPER, fill) };
}

function readText(document: OdfDocument): void {
  const { body, masters, masterStyles } = document;
  const first = children(body).find(({ name }) => /^text:[ph]$|^table:table$/.test(name));
  const { 'table:style-name': tableStyle, 'text:style-name': paragraphStyle } = first?.attributes ?? {};
  const firstStyle = document.context.styles.get(tableStyle ? 'table' : 'paragraph', tableStyle ?? paragraphStyle);
  const masterName = firstStyle.masterPage || 'Standard';
  const master = masters.find(({ attributes }) => attributes['style:name'] === masterName) ?? masters[0];
  const context = onPage(document, master, 'paragraph');
  const readMargins = (kind: string): void => {
    const usable = (page: XmlElement | undefined, name: string): XmlElement | undefined =>
      children(page, name).find(({ attributes }) => attributes['style:display'] !== 'false');
    const shown =
      usable(master, `style:${kind}-first`) ?? usable(master, `loext:${kind}-first`) ?? usable(master, `style:${kind}`);
    for (const margin of masters.flatMap((page) => children(page)).filter(({ name }) => name.includes(`:${kind}`))) {
      readBlocks(
        margin,
        conceal({ ...context, styles: masterStyles }, margin !== shown && uncertainBy('later_page_header')),
      );
    }
  };
  readMargins('header');
  readBlocks(body, context);
  readMargins('footer');
}

function readSheets({ body, masters, context: outer }: OdfDocument): void {
  const context = applyStyle(outer, outer.styles.get('table-cell', ''));
  let page = 0;
  for (const element of children(body)) {
    if (element.name === 'table:table') context.output.startPage(++page);
    readBlocks(
      { ...body, children: [element] },
      conceal(context, element.name !== 'table:table' && hiddenBy('properties')),
    );
  }
  for (const master of masters) context.output.withhold(wordsOf(master), uncertainBy('print_only'));
}

function readSlides(document: OdfDocument): void {
  children(document.body, 'draw:page').forEach((slide, index) => {
    const master = document.masters.find(
      ({ attributes }) => attributes['style:name'] === slide.attributes['draw:master-page-name'],
    );
    const style = document.context.styles.get('drawing-page', slide.attributes['draw:style-name']);
    const page = applyStyle(onPage(document, master, 'graphic'), style, 'drawing-page');
    const context = conceal(
      page,
      style['drawing-page presentation:visibility'] === 'hidden' && hiddenBy('hidden_slide'),
    );
    const decoration = shapesOn(master, { ...context, styles: document.masterStyles }).filter(
      ({ element }) =>
        !element.attributes['presentation:class'] &&
        style['drawing-page presentation:background-objects-visible'] !== 'false',
    );
    const shapes = [...decoration, ...shapesOn(slide, context)];
    context.output.startPage(index + 1);
    shapes.forEach((shape, position) => {
      const { backdrop, concealment } = placeLayer(shapes, position, { box: context.page, backdrop: context.backdrop });
      readShape(shape.element, conceal({ ...shape.context, backdrop }, concealment), readBlocks);
    });
    for (const notes of children(slide, 'presentation:notes'))
      context.output.withhold(wordsOf(notes), hiddenBy('speaker_notes'));
    for (const comment of children(slide).filter(({ name }) => name.endsWith(':annotation'))) {
      context.output.withhold(wordsOf(comment), hiddenBy('comment'));
    }
  });
}

/** From back to front, with groups dissolved. */
function shapesOn(
  parent: XmlElement | undefined,
  outer: Context,
): (Layer & { element: XmlElement; context: Context })[] {
  return children(parent).flatMap((element) => {
    if (!element.name.startsWith('draw:')) return [];
    const context = conceal(outer, switchedOff(element));
    if (element.name === 'draw:g' || element.name === 'draw:a') return shapesOn(element, context);
    const isPicture = children(element)[0]?.name === 'draw:image';
    const fill = isPicture ? 'unknown' : fillOf(shapeStyle(element, context), 'graphic');
    return [{ element, context, box: boxOf(element), fill: switchedOff(element) ? undefined : fill }];
  });
}
