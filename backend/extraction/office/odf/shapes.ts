import { hasProgram } from '../../container/embedded-object.ts';
import { child, textOf, type XmlElement } from '../../xml/element.ts';
import { block } from '../active-content.ts';
import { paintOver } from '../appearance.ts';
import { type Box, isBeyondMargins, points } from '../geometry.ts';
import { type Concealment, conceal, hiddenBy } from '../reading-builder.ts';
import { applyStyle, type Context, fillOf } from './context.ts';
import type { Style } from './styles.ts';

type BlockReader = (parent: XmlElement, context: Context) => void;

export function shapeStyle({ attributes }: XmlElement, { styles }: Context): Style {
  return {
    ...styles.get('graphic', attributes['draw:style-name']),
    ...styles.get('presentation', attributes['presentation:style-name']),
  };
}

export function boxOf({ attributes }: XmlElement): Box {
  const moved = /translate\s*\(([^\s,)]+)[\s,]+([^\s,)]+)/.exec(attributes['draw:transform'] ?? '');
  return {
    left: points(attributes['svg:x'] ?? moved?.[1]) ?? 0,
    top: points(attributes['svg:y'] ?? moved?.[2]) ?? 0,
    width: points(attributes['svg:width']) ?? 0,
    height: points(attributes['svg:height']) ?? 0,
  };
}

export function switchedOff({ attributes }: XmlElement): Concealment | undefined {
  return ['none', 'printer'].includes(attributes['draw:display'] ?? '') ? hiddenBy('hidden_shape') : undefined;
}

/** Reads a frame or shape, or an element inside one. */
export function readShape(element: XmlElement, outer: Context, readBlocks: BlockReader): void {
  if (element.name === 'draw:object-ole') {
    const path = (element.attributes['xlink:href'] ?? '').replace(/^\.\//, '');
    if (outer.archive.has(path) && hasProgram(outer.archive.bytes(path))) block('an embedded program');
  }
  const style = shapeStyle(element, outer);
  const box = boxOf(element);
  const { page } = outer;
  const outside = isBeyondMargins(box.left, page.width) || Math.abs(box.top) > page.height;
  const backdrop = paintOver(outer.backdrop, fillOf(style, 'graphic'));
  const context = conceal(
    { ...applyStyle(outer, style), backdrop },
    switchedOff(element) ?? (outside && hiddenBy('off_page')),
  );
  // In a text document, a frame of fixed height cuts its text off. On a slide the text runs over.
  const textBox = child(element, 'draw:text-box');
  const fixed =
    element.attributes['text:anchor-type'] && element.attributes['svg:height'] && !textBox?.attributes['fo:min-height'];
  if (textBox) outer.output.endParagraph(outer.inCell);
  readBlocks(
    element,
    textBox && fixed ? { ...context, clip: { ...box, characterCount: textOf(textBox).length } } : context,
  );
}
