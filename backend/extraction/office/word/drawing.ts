import { child, children, descendants, textOf, type XmlElement } from '../../xml/element.ts';
import { MIN_EXTENT, type Paint, paintOver } from '../appearance.ts';
import { parseColour, WHITE } from '../colour.ts';
import { type Box, EMU_PER_POINT, isBeyondMargins, points } from '../geometry.ts';
import { isFalse, isTrue, wordsOf } from '../ooxml/values.ts';
import { type Concealment, conceal, hiddenBy, uncertainBy } from '../reading-builder.ts';
import type { Context, Cover } from './context.ts';

/** In points, both ways. A picture this large may be a scanned page; a smaller one is a logo or an illustration. */
const MIN_SCAN_EXTENT = 280;
/** In points. A flatter shape is a rule and covers no line. */
const MIN_COVER_HEIGHT = 8;
/** In points. A picture that starts further right leaves the start of its paragraph in sight. */
const MAX_COVER_INDENT = 50;
const USUAL_MARGIN = 70;
const VML_SHAPES = new Set(['v:shape', 'v:rect', 'v:roundrect', 'v:oval']);

type ContentReader = (parent: XmlElement, context: Context) => void;
type Size = Pick<Box, 'width' | 'height'>;

/** Reads the text boxes and embedded files of a `w:drawing`, `w:pict` or `w:object`. */
export function readDrawing(element: XmlElement, outer: Context, readContent: ContentReader): void {
  const { file } = outer.document;
  let context = outer;
  if (element.name === 'wp:anchor' || element.name === 'wp:inline') {
    context = conceal({ ...outer, covers: coversOver(element, outer) }, frameConcealment(element, outer));
    if (!context.concealment && context.covers.length === 0) attachScan(element, context);
  } else if (VML_SHAPES.has(element.name) || element.name === 'v:group') {
    context = vmlContext(element, outer);
  } else if (element.name === 'wps:wsp') {
    context = shapeContext(element, outer);
  } else if (element.name === 'o:OLEObject' && !context.concealment) {
    file.attach(context.path, element.attributes['r:id']);
  }
  const { descr, title, alt, string: watermark } = element.attributes;
  for (const text of [descr, title, alt]) file.output.withhold(text ?? '', hiddenBy('alt_text'));
  file.output.withhold(element.name === 'a:p' ? wordsOf(element) : (watermark ?? ''), uncertainBy('diagram'));
  if (element.name === 'w:txbxContent') {
    const { run, paragraph } = context.document.styles.defaults;
    file.output.endParagraph(context.inCell);
    readContent(element, { ...context, run, paragraph });
  } else for (const inner of children(element)) readDrawing(inner, context, readContent);
}

function coverOf(anchor: XmlElement): Cover {
  return { anchor, level: Number(anchor.attributes.relativeHeight ?? 0), ...sizeOf(child(anchor, 'wp:extent')) };
}

/** Without a layout, an opaque shape in front of the text is taken to cover the paragraph that anchors it. */
export function coversIn(paragraph: XmlElement, context: Context): Cover[] {
  const anchors = children(paragraph, 'w:r').flatMap((run) => child(run, 'w:drawing', 'wp:anchor') ?? []);
  return [...context.covers, ...anchors.filter((anchor) => mayCover(anchor, context)).map(coverOf)];
}

/** Of those, the ones that lie above another shape and are large enough to hide it. */
function coversOver(anchor: XmlElement, { covers }: Context): Cover[] {
  const own = coverOf(anchor);
  return covers.filter(
    ({ anchor: other, level, width, height }) =>
      other !== anchor && level >= own.level && width > own.width / 2 && height > own.height / 2,
  );
}

function mayCover(anchor: XmlElement, context: Context): boolean {
  if (isTrue(anchor.attributes.behindDoc) || !child(anchor, 'wp:wrapNone')) return false;
  if (child(anchor, 'a:graphic', 'a:graphicData', 'pic:pic')) return liesOnParagraph(anchor, context.document.page);
  const shape = child(anchor, 'a:graphic', 'a:graphicData', 'wps:wsp');
  const fill = shape && shapeFill(shape, context);
  const opaque = typeof fill === 'object' && fill.alpha === 1;
  return opaque && sizeOf(child(anchor, 'wp:extent')).height >= MIN_COVER_HEIGHT && !wordsOf(shape).trim();
}

/** Logos and stamps float in front of the text too, but beside it, or at a fixed place of the page. */
function liesOnParagraph(anchor: XmlElement, page: Box): boolean {
  const { width, height } = sizeOf(child(anchor, 'wp:extent'));
  const [across, down] = [child(anchor, 'wp:positionH'), child(anchor, 'wp:positionV')];
  const left = offsetOf(across) - (across?.attributes.relativeFrom === 'page' ? USUAL_MARGIN : 0);
  const isAside = /right|center|outside/.test(textOf(child(across, 'wp:align')));
  const reachesText =
    width > page.width / 2 || (!isAside && left < MAX_COVER_INDENT && left + width > MAX_COVER_INDENT);
  if (!/^(?:paragraph|line)$/.test(down?.attributes.relativeFrom ?? '')) return reachesText && height > page.height / 2;
  return reachesText && offsetOf(down) < MIN_COVER_HEIGHT && offsetOf(down) + height >= MIN_COVER_HEIGHT;
}

function offsetOf(position: XmlElement | undefined): number {
  return points(textOf(child(position, 'wp:posOffset')), EMU_PER_POINT) ?? 0;
}

function sizeOf(extent: XmlElement | undefined): Size {
  const length = (name: string): number => points(extent?.attributes[name], EMU_PER_POINT) ?? Number.POSITIVE_INFINITY;
  return { width: length('cx'), height: length('cy') };
}

function frameConcealment(frame: XmlElement, { document: { page } }: Context): Concealment | undefined {
  if (isTrue(child(frame, 'wp:docPr')?.attributes.hidden)) return hiddenBy('hidden_shape');
  const { width, height } = sizeOf(child(frame, 'wp:extent'));
  if (width < MIN_EXTENT) return hiddenBy('zero_size');
  const isOutside = (axis: string, length: number, pageLength: number): boolean => {
    const position = child(frame, axis);
    const offset = offsetOf(position);
    if (offset >= 0) return offset > pageLength;
    if (position?.attributes.relativeFrom === 'page') return offset + length / 2 < 0;
    // Measured from a paragraph, a shape may well stand at the top of the page.
    return axis === 'wp:positionV' ? -offset > pageLength : isBeyondMargins(offset + length / 2, pageLength);
  };
  const outside = isOutside('wp:positionH', width, page.width) || isOutside('wp:positionV', height, page.height);
  return outside ? hiddenBy('off_page') : undefined;
}

function attachScan(frame: XmlElement, { document: { file }, path }: Context): void {
  const { width, height } = sizeOf(child(frame, 'wp:extent'));
  const picture = child(frame, 'a:graphic', 'a:graphicData', 'pic:pic', 'pic:blipFill');
  const image = child(picture, 'a:blip');
  const id = image?.attributes['r:embed'];
  if (Math.min(width, height) < MIN_SCAN_EXTENT || !/\.(?:png|jpe?g)$/.test(file.relation(path, id)?.path ?? ''))
    return;
  // A cropped or faded picture holds more than it shows.
  const cropped = Object.values(child(picture, 'a:srcRect')?.attributes ?? {}).some(
    (edge) => Number.parseFloat(edge) > 0,
  );
  if (!cropped && children(image).every(({ name }) => name === 'a:extLst')) file.attach(path, id, { inline: true });
}

function shapeFill(shape: XmlElement, { document: { theme } }: Context): Paint | undefined {
  return theme.fillIn(child(shape, 'wps:spPr')) ?? theme.referencedFill(child(shape, 'wps:style', 'a:fillRef'));
}

function shapeContext(shape: XmlElement, outer: Context): Context {
  const grows = child(shape, 'wps:bodyPr', 'a:spAutoFit') !== undefined;
  const size = sizeOf(child(shape, 'wps:spPr', 'a:xfrm', 'a:ext'));
  const context = boxContext(shape, outer, shapeFill(shape, outer), grows ? undefined : size);
  const automaticColour = outer.document.theme.colourIn(child(shape, 'wps:style', 'a:fontRef'));
  return conceal(
    { ...context, automaticColour },
    isTrue(child(shape, 'wps:cNvPr')?.attributes.hidden) && hiddenBy('hidden_shape'),
  );
}

function boxContext(shape: XmlElement, outer: Context, fill: Paint | undefined, size: Size | undefined): Context {
  const characterCount = descendants(shape, 'w:t').reduce((sum, text) => sum + textOf(text).length, 0);
  // A box without a fill floats over whatever else is on the page.
  return {
    ...outer,
    backdrop: paintOver(paintOver(outer.backdrop, 'unknown'), fill),
    clip: size && { ...size, characterCount },
  };
}

function vmlContext(shape: XmlElement, outer: Context): Context {
  const declarations = (shape.attributes.style ?? '').toLowerCase().split(';');
  const style = new Map(
    declarations.map((text) => text.split(':').map((side) => side.trim())).map(([name, value]) => [name, value]),
  );
  // Inside a group, bare numbers are in the group's own units.
  const length = (name: string): number | undefined =>
    /[a-z]$|^0$/.test(style.get(name) ?? '') ? points(style.get(name)) : undefined;
  const grows = /mso-fit-shape-to-text:\s*t/.test(child(shape, 'v:textbox')?.attributes.style ?? '');
  const size = {
    width: length('width') ?? Number.POSITIVE_INFINITY,
    height: length('height') ?? Number.POSITIVE_INFINITY,
  };
  const context = shape.name === 'v:group' ? outer : boxContext(shape, outer, vmlFill(shape), grows ? undefined : size);
  if (style.get('visibility') === 'hidden' || style.get('display') === 'none')
    return conceal(context, hiddenBy('hidden_shape'));
  const { page } = outer.document;
  const outside =
    ['margin-left', 'left'].some((name) => isBeyondMargins(length(name), page.width)) ||
    ['margin-top', 'top'].some((name) => Math.abs(length(name) ?? 0) > page.height);
  return conceal(context, outside && hiddenBy('off_page'));
}

function vmlFill(shape: XmlElement): Paint | undefined {
  const { filled, fillcolor } = shape.attributes;
  if (isFalse(filled)) return undefined;
  const colour = fillcolor ? parseColour(fillcolor.split(' ')[0] ?? '') : WHITE;
  const opacity = child(shape, 'v:fill')?.attributes.opacity;
  return colour && (opacity === undefined || opacity === '1') ? colour : 'unknown';
}
