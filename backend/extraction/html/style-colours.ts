import { BLACK, TRANSPARENT } from './css/colour.ts';
import type { Sheet } from './css/style-sheet.ts';
import { isColour, UNMODELLED } from './css/values.ts';
import { BODY_COLOUR, REPLACED } from './defaults.ts';
import type { Style } from './style.ts';
import { paintOver, type Surface } from './surface.ts';

export function applyColours(style: Style, parent: Style, tag: string, { hasBase }: Sheet): void {
  const { values, display } = style;
  const [colour, fill, background] = [
    values.get('color'),
    values.get('text-fill-color'),
    values.get('background-color'),
  ];
  if (isColour(colour)) style.colour = colour;
  else if (colour === 'initial') style.colour = BLACK;
  else if (colour === BODY_COLOUR) style.colour = parent.bodyColour;
  if (tag === 'body') style.bodyColour = style.colour;
  if (fill !== undefined) style.fillColour = isColour(fill) ? fill : undefined;
  const under = surfaceUnder(style, parent);
  const opacity = Number(values.get('opacity') ?? 1) || 0;
  const backdrop = parent.ink.backdrop ?? (opacity < 1 ? under : undefined);
  style.ink = { colour: style.fillColour ?? style.colour, opacity: parent.ink.opacity * opacity, backdrop };
  const isPage = tag === 'html' || tag === 'body';
  const paper = background === 'currentcolor' ? style.colour : isColour(background) ? background : TRANSPARENT;
  const image = values.get('background-image');
  const hasImage = image !== undefined && (image !== 'relative_image' || hasBase);
  const gradient = typeof image === 'object' && 'darkest' in image && image;
  const painted = paintOver(under, paper, background === UNMODELLED || gradient || hasImage);
  const isPainted = style.isVisible && display !== 'contents';
  style.surface = isPainted ? painted : under;
  // The page's background fills the canvas, or only the element's box, depending on the other's.
  if (isPage && painted !== under) {
    const isOnlyBackground = under.outer === undefined && parent.values.get('background-color') === undefined;
    style.surface = isPainted
      ? { ...painted, outer: isOnlyBackground ? undefined : under }
      : { colour: undefined, outer: under };
  }
  style.blockSurface = style.flow === 'inline' && !isPage ? parent.blockSurface : style.surface;
  style.paints = isPainted && (painted !== under || style.box.hasBorder || style.box.halo > 0 || REPLACED.has(tag));
}

/** An inline background is as high as its own font, so larger or raised text leaves it. */
function fitsInlineBackground({ flow, box, fontSize }: Style, parent: Style): boolean {
  return flow === 'inline' && box.extraSpace <= fontSize / 4 && fontSize <= 1.5 * parent.fontSize;
}

function surfaceUnder(style: Style, parent: Style): Surface {
  const unknown = { colour: undefined, outer: parent.surface };
  // A caption lies outside its table's background.
  if (style.display === 'table-caption' && parent.paints) return unknown;
  if (parent.surface === parent.blockSurface || (style.flow !== 'inline' && style.flow !== 'atom'))
    return parent.blockSurface;
  return fitsInlineBackground(style, parent) ? parent.surface : unknown;
}
