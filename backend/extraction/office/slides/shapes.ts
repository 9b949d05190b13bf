import { child, children, type XmlElement } from '../../xml/element.ts';
import type { Paint } from '../appearance.ts';
import { type Box, EMU_PER_POINT, points } from '../geometry.ts';
import type { Layer } from '../layers.ts';
import { readShapeLabel } from '../ooxml/text-body.ts';
import type { Theme } from '../ooxml/theme.ts';
import type { Concealment, ReadingBuilder } from '../reading-builder.ts';

const SHAPES = new Set(['p:sp', 'p:pic', 'p:graphicFrame', 'p:grpSp']);
/** A master has one placeholder for each of these kinds; all others take after its body. */
const MASTER_PLACEHOLDERS: Record<string, string> = {
  title: 'title',
  ctrTitle: 'title',
  dt: 'dt',
  ftr: 'ftr',
  sldNum: 'sldNum',
};

export interface Shape extends Layer {
  element: XmlElement;
  /** The placeholders on the layout and the master that it takes after. */
  ancestors: XmlElement[];
  concealment: Concealment | undefined;
}

export interface ShapeSetting {
  output: ReadingBuilder;
  theme: Theme;
  slideBox: Box;
  layout: XmlElement | undefined;
  master: XmlElement | undefined;
}

interface Group {
  /** From the group's own coordinates to the slide's. */
  place(box: Box): Box;
  fill?: Paint;
  concealment?: Concealment;
}

export function placeholderOf(shape: XmlElement): Record<string, string> | undefined {
  return child(children(shape)[0], 'p:nvPr', 'p:ph')?.attributes;
}

export function placeholderKind(shape: XmlElement): string | undefined {
  const placeholder = placeholderOf(shape);
  return placeholder && (MASTER_PLACEHOLDERS[placeholder.type ?? ''] ?? 'body');
}

export const shapeTree = (page: XmlElement | undefined): XmlElement | undefined => child(page, 'p:cSld', 'p:spTree');

/** From back to front, with groups dissolved. */
export function listShapes(
  parent: XmlElement | undefined,
  setting: ShapeSetting,
  group: Group = { place: (box) => box },
): Shape[] {
  return children(parent).flatMap((element) => {
    if (!SHAPES.has(element.name)) return [];
    const concealment = readShapeLabel(element, setting.output) ?? group.concealment;
    if (element.name === 'p:grpSp')
      return listShapes(element, setting, { ...enter(element, group, setting), concealment });
    const ancestors = ancestorsOf(element, setting);
    const lineage = [element, ...ancestors];
    const frame = lineage.map((each) => boxOf(child(each, 'p:spPr', 'a:xfrm') ?? child(each, 'p:xfrm'))).find(Boolean);
    const fill = concealment ? undefined : lineage.map((each) => fillOf(each, group, setting.theme)).find(Boolean);
    return [{ element, ancestors, concealment, fill, box: frame ? group.place(frame) : setting.slideBox }];
  });
}

function fillOf(shape: XmlElement, group: Group, theme: Theme): Paint | undefined {
  if (shape.name === 'p:pic') return 'unknown';
  if (child(shape, 'p:spPr', 'a:grpFill')) return group.fill;
  return theme.fillIn(child(shape, 'p:spPr')) ?? theme.referencedFill(child(shape, 'p:style', 'a:fillRef'));
}

function ancestorsOf(shape: XmlElement, { layout, master }: ShapeSetting): XmlElement[] {
  const placeholder = placeholderOf(shape);
  if (!placeholder) return [];
  const sameKind = (other: XmlElement): boolean => placeholderKind(other) === placeholderKind(shape);
  const sameIndex = (other: XmlElement): boolean =>
    !!placeholderOf(other) && (placeholderOf(other)?.idx ?? '0') === (placeholder.idx ?? '0');
  const onLayout = children(shapeTree(layout));
  const found = [onLayout.find(sameIndex) ?? onLayout.find(sameKind), children(shapeTree(master)).find(sameKind)];
  return found.filter((ancestor) => ancestor !== undefined);
}

function boxOf(transform: XmlElement | undefined, origin = 'a:off', extent = 'a:ext'): Box | undefined {
  if (!child(transform, extent)) return undefined;
  const length = (name: string, attribute: string): number =>
    points(child(transform, name)?.attributes[attribute], EMU_PER_POINT) ?? 0;
  return {
    left: length(origin, 'x'),
    top: length(origin, 'y'),
    width: length(extent, 'cx'),
    height: length(extent, 'cy'),
  };
}

function enter(element: XmlElement, outer: Group, { theme }: ShapeSetting): Group {
  const properties = child(element, 'p:grpSpPr');
  const fill = child(properties, 'a:grpFill') ? outer.fill : theme.fillIn(properties);
  const frame = boxOf(child(properties, 'a:xfrm'));
  const inner = boxOf(child(properties, 'a:xfrm'), 'a:chOff', 'a:chExt');
  if (!frame || !inner) return { place: outer.place, fill };
  const across = inner.width ? frame.width / inner.width : 1;
  const down = inner.height ? frame.height / inner.height : 1;
  const place = ({ left, top, width, height }: Box): Box =>
    outer.place({
      left: frame.left + (left - inner.left) * across,
      top: frame.top + (top - inner.top) * down,
      width: width * across,
      height: height * down,
    });
  return { place, fill };
}
