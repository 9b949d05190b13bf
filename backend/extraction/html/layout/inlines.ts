import { OVERLAP_TOLERANCE, OVERLAPPING, type Page, type Spares, within } from './page.ts';
import type { Visit } from './visit.ts';

/** Above this font size, text can hide what lies under it. */
export const LARGEST_HARMLESS_FONT = 40;
/** In ems: the height of a letter, and of an inline background. */
const LETTER_HEIGHT = 0.8;
const INLINE_HEIGHT = 1.2;
/** Buttons with up to this much padding may stand side by side. */
const BUTTON_PADDING = 20;

/** Padding and large letters do not move the lines around them, so they are painted over those. */
function addBands({ style, range, blockRange }: Visit, page: Page, top: number): void {
  const { inset, halo } = style.box;
  const excess =
    halo + Math.max(0, style.fontSize * (style.paints ? INLINE_HEIGHT : LETTER_HEIGHT) - style.lineHeight) / 2;
  const [above, below] = [inset.top + excess, inset.bottom + excess];
  const reach = Math.max(above, below);
  if (reach <= OVERLAP_TOLERANCE + Math.max(0, style.lineHeight - style.fontSize) / 2) return;
  const isOwn = within(range);
  const spares: Spares = (text) =>
    (isOwn(text) && text.blockRange === blockRange) ||
    (reach <= BUTTON_PADDING && text.style.surface !== text.style.blockSurface);
  page.addBand(top - above, page.top + style.fontSize + below, spares);
}

export function addInline(visit: Visit, page: Page, addContent: () => void): void {
  const { style, lines } = visit;
  const { margin, inset } = style.box;
  page.advance(0);
  const { top } = page;
  addContent();
  lines.cursor += Math.max(0, margin.left + inset.left) + Math.max(0, margin.right + inset.right);
  if (style.paints || style.fontSize > LARGEST_HARMLESS_FONT) addBands(visit, page, top);
  if (Math.min(margin.left, margin.right) < -OVERLAP_TOLERANCE) page.conceal(visit.blockRange, OVERLAPPING);
}
