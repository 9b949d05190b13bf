import { child, children, textOf, type XmlElement } from '../../xml/element.ts';
import { type Backdrop, clipping, illegibility, type Paint, paintOver } from '../appearance.ts';
import type { Box } from '../geometry.ts';
import { type Concealment, hiddenBy, type ReadingBuilder } from '../reading-builder.ts';
import { fraction, type Theme } from './theme.ts';
import { isTrue } from './values.ts';

/** In hundredths of a point. */
const DEFAULT_SIZE = 1800;

/** The surroundings of a DrawingML text, on a slide or a sheet. */
export interface TextSetting {
  output: ReadingBuilder;
  theme: Theme;
  backdrop: Backdrop;
  concealment: Concealment | undefined;
  /** The list styles that it inherits from, nearest first. */
  listStyles: (XmlElement | undefined)[];
  /** From the shape's style, which ranks below its own list style and above the inherited ones. */
  styleColour?: Paint;
  box?: Box;
  inCell?: boolean;
}

export function readTextBody(body: XmlElement | undefined, setting: TextSetting): void {
  const { output, theme, inCell = false } = setting;
  const frame = child(body, 'a:bodyPr');
  const scale = fraction(child(frame, 'a:normAutofit')?.attributes.fontScale) ?? 1;
  const clip = /clip|ellipsis/.test(frame?.attributes.vertOverflow ?? '') ? setting.box : undefined;
  const characterCount = clip ? textOf(body).length : 0;
  for (const paragraph of children(body, 'a:p')) {
    const level = `a:lvl${Number(child(paragraph, 'a:pPr')?.attributes.lvl ?? 0) + 1}pPr`;
    const defaults = [child(body, 'a:lstStyle'), ...setting.listStyles].map((list) => child(list, level, 'a:defRPr'));
    for (const run of children(paragraph)) {
      if (run.name === 'a:br') output.endParagraph(inCell);
      if (run.name !== 'a:r' && run.name !== 'a:fld') continue;
      const layers = [child(run, 'a:rPr'), ...defaults];
      const inherited = (name: string): string | undefined =>
        layers.find((layer) => layer?.attributes[name])?.attributes[name];
      const [own, listed, ...further] = layers.map((layer) => theme.fillIn(layer));
      const colour = own ?? listed ?? setting.styleColour ?? further.find(Boolean) ?? theme.colour('tx1');
      const size = (Number(inherited('sz') ?? DEFAULT_SIZE) / 100) * scale;
      const font = layers.map((layer) => child(layer, 'a:latin')?.attributes.typeface).find(Boolean);
      const backdrop = paintOver(
        setting.backdrop,
        layers.map((layer) => theme.colourIn(child(layer, 'a:highlight'))).find(Boolean),
      );
      const concealment =
        setting.concealment ??
        illegibility({ colour, size, font, backdrop }) ??
        (clip && clipping(clip, characterCount, size));
      output.add(textOf(child(run, 'a:t')), concealment, (inherited('strike') ?? 'noStrike') !== 'noStrike');
    }
    output.endParagraph(inCell);
  }
}

/** Withholds a shape's alternative text, and tells whether the shape is switched off. */
export function readShapeLabel(shape: XmlElement, output: ReadingBuilder): Concealment | undefined {
  const label = children(children(shape)[0]).find(({ name }) => name.endsWith(':cNvPr'))?.attributes ?? {};
  for (const text of [label.title, label.descr]) output.withhold(text ?? '', hiddenBy('alt_text'));
  return isTrue(label.hidden) ? hiddenBy('hidden_shape') : undefined;
}
