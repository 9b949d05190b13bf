import { type Concealment, hidden, stronger, uncertain } from '../concealment.ts';
import type { Style } from '../style.ts';
import { isLegibleAround, judgeContrast } from '../surface.ts';
import { CLIPPED, EDGE_TOLERANCE, type Frame, judgeStart, OVERFLOWING } from './frame.ts';
import type { Span } from './lines.ts';

/** In pixels. */
const SMALLEST_FONT = 6;
const SMALLEST_DECIPHERABLE_FONT = 4;
const LARGEST_FONT = 160;
const TALLEST_LINE = 600;
/** In ems. Lines and letters that are set tighter run into each other. */
const TIGHTEST_LINE = 0.6;
const TIGHTEST_SPACING = -0.15;
const WIDEST_SPACING = 3;

/** What a text's own style does to it, wherever it stands. */
export function judgeStyle(style: Style, block: Style): Concealment | undefined {
  const { fontSize, letterSpacing, wordSpacing } = style;
  if (!style.isVisible) return hidden('visibility_hidden');
  if (fontSize < SMALLEST_DECIPHERABLE_FONT) return hidden('tiny_font');
  const contrast = judgeContrast(style.ink, style.surface);
  if (contrast) return contrast;
  if (fontSize < SMALLEST_FONT) return uncertain('tiny_font');
  if (style.fontKind === 'forged') return uncertain('embedded_font');
  const lineHeight = Math.max(style.lineHeight, block.lineHeight);
  if (
    fontSize > LARGEST_FONT ||
    lineHeight > TALLEST_LINE ||
    Math.max(letterSpacing, wordSpacing) > WIDEST_SPACING * fontSize
  )
    return OVERFLOWING;
  const isCramped = Math.min(letterSpacing, wordSpacing / 2) < TIGHTEST_SPACING * fontSize;
  return isCramped || lineHeight < TIGHTEST_LINE * fontSize ? uncertain('overlapping') : undefined;
}

/** `pushed` is the width of the boxes to its left in a row. */
export function judgePlace(style: Style, frame: Frame, { start, end }: Span, pushed: number): Concealment | undefined {
  const indent = frame.indent + Math.max(0, Math.min(start, style.textIndent));
  const offScreen = stronger(frame.concealment, judgeStart(frame.slack + Math.min(0, start), indent));
  if (offScreen) return offScreen;
  if (pushed + end > frame.clipRoom + EDGE_TOLERANCE) return CLIPPED;
  const spills = frame.spills || pushed + end > frame.room + EDGE_TOLERANCE;
  return spills && !isLegibleAround(style.ink, style.surface) ? OVERFLOWING : undefined;
}
