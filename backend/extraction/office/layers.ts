import { UnreadablePart } from '../reader.ts';
import { type Backdrop, MIN_EXTENT, type Paint, paintOver } from './appearance.ts';
import { type Box, shareWithin } from './geometry.ts';
import { type Concealment, hiddenBy, uncertainBy } from './reading-builder.ts';

/** Each shape is compared with each other one; this stops a slide of countless shapes from taking minutes. */
const MAX_LAYERS = 5000;
const MOST = 0.5;
const NEARLY_ALL = 0.9;

/** A shape on a slide. */
export interface Layer {
  box: Box;
  fill: Paint | undefined;
}

/** Judges one shape by the slide and by the shapes, listed from back to front, that lie behind it and before it. */
export function placeLayer(
  layers: Layer[],
  index: number,
  slide: { box: Box; backdrop: Backdrop },
): { backdrop: Backdrop; concealment: Concealment | undefined } {
  if (layers.length > MAX_LAYERS) throw new UnreadablePart('too_large', 'A slide has too many shapes.');
  const box = layers[index]?.box ?? slide.box;
  let { backdrop } = slide;
  let concealment = positionConcealment(box, slide.box);
  layers.forEach(({ box: other, fill }, position) => {
    if (fill === undefined || (fill !== 'unknown' && fill.alpha === 0)) return;
    const share = position === index ? 1 : shareWithin(box, other);
    if (share === 0) return;
    if (position <= index) backdrop = paintOver(backdrop, share > MOST ? fill : 'unknown');
    else if (share > MOST && (fill === 'unknown' || fill.alpha > NEARLY_ALL)) {
      concealment ??= (share > NEARLY_ALL && fill !== 'unknown' ? hiddenBy : uncertainBy)('covered');
    }
  });
  return { backdrop, concealment };
}

function positionConcealment(box: Box, slide: Box): Concealment | undefined {
  const share = shareWithin(box, slide);
  if (share === 0) return hiddenBy('off_page');
  if (!(share >= MOST)) return uncertainBy('off_page');
  return box.width < MIN_EXTENT && box.height < MIN_EXTENT ? hiddenBy('zero_size') : undefined;
}
