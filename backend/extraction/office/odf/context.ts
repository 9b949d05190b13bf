import { type Backdrop, clipping, illegibility, type Paint, paintOver } from '../appearance.ts';
import { BLACK, parseColour } from '../colour.ts';
import { type Box, points } from '../geometry.ts';
import type { Package } from '../package.ts';
import { type Concealment, hiddenBy, type ReadingBuilder } from '../reading-builder.ts';
import { type OdfStyles, type Style, scaleSize } from './styles.ts';

const DEFAULT_SIZE = '12pt';

/** What the elements around a text pass down to it. */
export interface Context {
  output: ReadingBuilder;
  archive: Package;
  styles: OdfStyles;
  page: Box;
  /** The inherited text properties. */
  text: Style;
  backdrop: Backdrop;
  concealment?: Concealment;
  inCell: boolean;
  /** The frame that cuts off what does not fit, and how much text it has. */
  clip?: { width: number; height: number; characterCount: number };
}

const percentage = (value: string | undefined): number => Number.parseFloat(value ?? '100') / 100;

/** The area fill or background colour among one group of a style's properties. */
export function fillOf(style: Style, group: string): Paint | undefined {
  const kind = style[`${group} draw:fill`];
  if (kind && kind !== 'none' && kind !== 'solid') return 'unknown';
  const colour = parseColour(style[`${group} ${kind === 'solid' ? 'draw:fill-color' : 'fo:background-color'}`] ?? '');
  return colour && { ...colour, alpha: colour.alpha * percentage(style[`${group} draw:opacity`]) };
}

/** A sheet lays the same few styles over each other in every cell. */
const mergedStyles = new WeakMap<Style, WeakMap<Style, Style>>();

function merge(inherited: Style, style: Style): Style {
  const known = mergedStyles.get(inherited) ?? new WeakMap<Style, Style>();
  const earlier = known.get(style);
  if (earlier) return earlier;
  const size = style['text fo:font-size'];
  const text = { ...inherited, ...style };
  if (size) text['text fo:font-size'] = scaleSize(size, inherited['text fo:font-size'] ?? DEFAULT_SIZE);
  if (style['text fo:color']) text['text style:use-window-font-color'] = style['text style:use-window-font-color'];
  mergedStyles.set(inherited, known.set(style, text));
  return text;
}

export function applyStyle(context: Context, style: Style, backgroundGroup?: string): Context {
  const fill = backgroundGroup ? fillOf(style, backgroundGroup) : undefined;
  return { ...context, text: merge(context.text, style), backdrop: paintOver(context.backdrop, fill) };
}

export function textConcealment({ concealment, text, backdrop, clip }: Context): Concealment | undefined {
  if (concealment) return concealment;
  if ((text['text text:display'] ?? 'true') !== 'true') return hiddenBy('hidden_run');
  const automatic = text['text style:use-window-font-color'] === 'true';
  const chosen = automatic ? undefined : parseColour(text['text fo:color'] ?? '');
  const alpha = percentage(text['text loext:opacity']);
  // Older versions write 0 % beside the automatic colour, and mean nothing by it.
  const colour = alpha < 1 && !automatic ? { ...(chosen ?? BLACK), alpha } : chosen;
  const [, scriptScale] = (text['text style:text-position'] ?? '').split(' ');
  const scale = Math.min(1, percentage(text['text style:text-scale']) * 2) * percentage(scriptScale);
  const size = (points(text['text fo:font-size'] ?? DEFAULT_SIZE) ?? 0) * scale;
  return (
    illegibility({
      colour,
      size,
      font: text['text style:font-name'],
      backdrop: paintOver(backdrop, fillOf(text, 'text')),
    }) ??
    (clip && clipping(clip, clip.characterCount, size))
  );
}

export function isStruck({ text }: Context): boolean {
  return (text['text style:text-line-through-style'] ?? 'none') !== 'none';
}
