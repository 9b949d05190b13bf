import type { Style } from '../style.ts';
import type { Frame } from './frame.ts';

/** Where a text stands on its line, in pixels from the block's left edge. */
export interface Span {
  start: number;
  /** Of the longest piece that cannot wrap. */
  end: number;
}

/** In ems. Few fonts are wider on average, and few narrower than `NARROW_SHARE` of it. */
const LETTER_WIDTH = 0.62;
const NARROW_SHARE = 0.6;
/** A word of this many letters fits any ordinary column. Longer ones, such as links, count in full under a clip only. */
const LONGEST_WORD = 12;
const TAB = ' '.repeat(8);

function longestLine(text: string): number {
  return text.split('\n').reduce((longest, line) => Math.max(longest, line.length), 0);
}

function longestWord(text: string): number {
  let [longest, length] = [0, 0];
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    // Lines may wrap at spaces and hyphens, and between East Asian letters.
    const mayWrap = code === 0x20 || code === 0x0a || code === 0x2d || (code >= 0x3040 && code <= 0xd7a3);
    length = mayWrap ? 0 : length + 1;
    longest = Math.max(longest, length);
  }
  return longest;
}

/** How much wider than the average the text's letters are. */
function widthFactor(text: string): number {
  return 1 + ((1 / LETTER_WIDTH - 1) * (text.match(/[MW@%mw\u2000-\uffff]/g)?.length ?? 0)) / text.length;
}

/** Estimates the lines of one block, too long and too many rather than too few. */
export class Lines {
  readonly style: Style;
  /** What is left of a negative first-line indent. */
  outdent: number;
  /** The width since the last place where the line may wrap. */
  cursor: number;
  /** The width that the content needs, and its height. */
  widest = 0;
  height = 0;
  private isLineOpen = false;

  constructor(style: Style) {
    this.style = style;
    this.outdent = Math.min(0, style.textIndent);
    this.cursor = Math.max(0, style.textIndent);
  }

  addText(source: string, style: Style, { width: available, isClipped }: Frame): Span {
    const isCollapsed = style.whiteSpace === 'collapse';
    const text = isCollapsed ? source.replace(/[\t\n\f\r ]{2,}|[\t\n]/g, ' ') : source.replaceAll('\t', TAB);
    const letter = Math.max(
      0,
      style.fontSize * LETTER_WIDTH * (isClipped ? widthFactor(text) : 1) +
        style.letterSpacing +
        Math.max(0, style.wordSpacing) / 4,
    );
    const width = text.length * letter;
    const start = style.wraps && text.startsWith(' ') && this.isLineOpen ? 0 : this.cursor;
    const piece = style.wraps ? longestWord(text) : longestLine(text);
    const end = start + letter * (style.wraps ? Math.min(piece, LONGEST_WORD) : piece);
    const span = { start: this.outdent < 0 ? this.outdent : start, end: isClipped ? start + letter * piece : end };
    const forcedLines = isCollapsed ? 0 : text.split('\n').length - 1;
    const wrappedLines = style.wraps ? width / Math.max(available, letter, 1) : 0;
    this.addLines(forcedLines + (this.isLineOpen || wrappedLines > 1 ? wrappedLines : 0), style);
    this.outdent = Math.min(0, this.outdent + width * NARROW_SHARE);
    const mayWrap = forcedLines > 0 || (style.wraps && text.includes(' '));
    this.cursor = mayWrap ? 0 : start + width;
    this.widest = Math.max(this.widest, end);
    return span;
  }

  addSpace(style: Style): void {
    if (style.wraps && this.isLineOpen) this.cursor = 0;
  }

  addBreak(style: Style): void {
    this.addLines(0, style);
    this.outdent = 0;
    this.cursor = 0;
    this.isLineOpen = false;
  }

  /** A picture or an inline block. Each is given a line of its own. */
  addAtom(width: number, height: number): void {
    this.widest = Math.max(this.widest, this.cursor + width);
    this.cursor = this.style.wraps ? 0 : this.cursor + width;
    this.height += Math.max(height, this.style.lineHeight);
  }

  addBlock(width: number, height: number): void {
    this.widest = Math.max(this.widest, width);
    this.height += height;
    this.cursor = 0;
    this.isLineOpen = false;
  }

  private addLines(count: number, style: Style): void {
    this.height += Math.max(style.lineHeight, this.style.lineHeight) * (this.isLineOpen ? count : count + 1);
    this.isLineOpen = true;
  }
}
