import { type Concealment, hidden, stronger, uncertain } from './concealment.ts';
import { CLIPPED, EDGE_TOLERANCE, type Frame, judgeStart, OVERFLOWING } from './frame.ts';
import type { Style } from './style.ts';
import { isLegibleAround, judgeContrast } from './surface.ts';

/** In pixels. */
const SMALLEST_FONT = 6;
const LARGEST_FONT = 160;
/** In ems. Lines and letters that are set tighter run into each other. */
const TIGHTEST_LINE = 0.6;
const TIGHTEST_SPACING = -0.15;
const WIDEST_SPACING = 3;
/** In ems. Few fonts are wider on average. */
const LETTER_WIDTH = 0.62;

export function letterWidth({ fontSize, letterSpacing }: Style): number {
  return Math.max(0, fontSize * LETTER_WIDTH + letterSpacing);
}

/** What a text's own style does to it, wherever it stands. */
export function judgeStyle(style: Style, block: Style): Concealment | undefined {
  const { fontSize, letterSpacing, wordSpacing } = style;
  if (!style.isVisible) return hidden('visibility_hidden');
  if (fontSize < SMALLEST_FONT) return hidden('tiny_font');
  const contrast = judgeContrast(style.ink, style.surface);
  if (contrast) return contrast;
  if (style.fontKind === 'forged') return uncertain('embedded_font');
  if (fontSize > LARGEST_FONT || Math.max(letterSpacing, wordSpacing) > WIDEST_SPACING * fontSize) return OVERFLOWING;
  const isCramped = Math.min(letterSpacing, wordSpacing / 2) < TIGHTEST_SPACING * fontSize;
  return isCramped || Math.max(style.lineHeight, block.lineHeight) < TIGHTEST_LINE * fontSize
    ? uncertain('overlapping')
    : undefined;
}

/** Where a text stands on its line, in pixels from the frame's left edge. */
export interface Span {
  start: number;
  /** Of the farthest piece that cannot wrap. */
  end: number;
}

export function judgePlace(style: Style, frame: Frame, { start, end }: Span): Concealment | undefined {
  const offScreen = stronger(
    frame.concealment,
    judgeStart(frame.slack + Math.min(0, start), frame.indent + (style.wraps ? start : 0)),
  );
  if (offScreen) return offScreen;
  if (end > frame.clipRoom + EDGE_TOLERANCE) return CLIPPED;
  const spills = frame.spills || end > frame.room + EDGE_TOLERANCE;
  return spills && !isLegibleAround(style.ink, style.surface) ? OVERFLOWING : undefined;
}
