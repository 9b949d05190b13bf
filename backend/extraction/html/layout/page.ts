import { type Concealment, stronger, uncertain } from '../concealment.ts';
import type { Spend } from '../limits.ts';
import type { Style } from '../style.ts';

/** The indexes of a stretch of texts, the end excluded. */
export interface TextRange {
  firstText: number;
  endText: number;
}

export interface PlacedText {
  index: number;
  /** The texts of its block. */
  blockRange: TextRange;
  top: number;
  bottom: number;
  style: Style;
}

/** Tells the texts that a band does no harm. */
export type Spares = (text: PlacedText) => boolean;

export function within({ firstText, endText }: TextRange): Spares {
  return ({ index }) => index >= firstText && index < endText;
}

/** Overlaps up to this many pixels leave a line legible. */
export const OVERLAP_TOLERANCE = 4;
/** Nobody scrolls through this much empty space. */
const LONGEST_GAP = 2000;
const LARGEST_DEFAULT_MARGIN = 200;

export const OVERLAPPING = uncertain('overlapping');
const FAR_BELOW = uncertain('far_below');

/**
 * Follows the flow down the page in one client. Its distances are never longer than the true ones, so what does not
 * overlap here does not overlap in the client.
 */
export class Page {
  /** By text index. */
  readonly verdicts: (Concealment | undefined)[];
  readonly everything: TextRange;
  /** The top of the current line. */
  top = 0;
  /** How many things were painted so far. */
  paintCount = 0;
  readonly placed: (PlacedText | undefined)[];
  private readonly bands: { top: number; bottom: number; spares: Spares | undefined }[] = [];
  private readonly spend: Spend;
  private lineHeight = 0;
  private margin = 0;
  /** How far negative margins have pulled the flow up since the last content. */
  private pull = 0;
  private lastContent = 0;
  private isFarBelow = false;

  constructor(textCount: number, spend: Spend) {
    this.verdicts = new Array(textCount).fill(undefined);
    this.placed = new Array(textCount).fill(undefined);
    this.everything = { firstText: 0, endText: textCount };
    this.spend = spend;
  }

  /** Withholds the texts of a range, or those of them that pass the test. */
  conceal(range: TextRange, concealment: Concealment, test?: (style: Style) => boolean): void {
    this.spend((range.endText - range.firstText) >> (test ? 0 : 2));
    for (let index = range.firstText; index < range.endText; index++) {
      const style = this.placed[index]?.style;
      if (!test || (style && test(style))) this.verdicts[index] = stronger(this.verdicts[index], concealment);
    }
  }

  /** Something other than its own background is painted between these heights. */
  addBand(top: number, bottom: number, spares?: Spares): void {
    if (bottom - top > OVERLAP_TOLERANCE) this.bands.push({ top, bottom, spares });
  }

  addContent(height: number): void {
    this.advance(0);
    this.isFarBelow ||= this.top - this.lastContent > LONGEST_GAP;
    this.lastContent = this.top + height;
    this.pull = 0;
    this.growLine(height);
  }

  addText(
    index: number,
    { style, blockRange }: Pick<PlacedText, 'style' | 'blockRange'>,
    verdict: Concealment | undefined,
  ): void {
    if (verdict?.visibility === 'hidden') this.advance(0);
    else this.addContent(Math.min(style.lineHeight, style.fontSize * 1.1));
    this.growLine(style.lineHeight);
    const bottom = this.top + (style.fontSize + Math.max(style.fontSize, style.lineHeight)) / 2;
    this.placed[index] = { index, top: this.top, bottom, style, blockRange };
    this.verdicts[index] = stronger(this.verdicts[index], verdict ?? (this.isFarBelow ? FAR_BELOW : undefined));
  }

  growLine(height: number): void {
    this.lineHeight = Math.max(this.lineHeight, height);
  }

  endLine(): void {
    this.top += this.lineHeight;
    this.lineHeight = 0;
  }

  /** Adjoining margins collapse to the largest. */
  addMargin(margin: number): void {
    if (margin >= 0) {
      // Quirks mode drops some default margins, so they are not trusted to undo a pull.
      if (this.pull === 0 || margin > LARGEST_DEFAULT_MARGIN) this.margin = Math.max(this.margin, margin);
      return;
    }
    const pull = Math.max(0, -margin - this.margin);
    this.margin = Math.max(0, this.margin + margin);
    this.pull += pull;
    this.top -= pull;
    this.addBand(this.top, this.top + this.pull);
  }

  advance(distance: number): void {
    this.top += this.margin + distance;
    this.margin = 0;
  }

  /** Lays out a box that others stand beside, gives its height and goes back to its top. */
  beside(layOut: () => void): number {
    this.advance(0);
    const { top, lineHeight } = this;
    this.lineHeight = 0;
    layOut();
    this.endLine();
    const height = this.top - top;
    this.top = top;
    this.margin = 0;
    this.lineHeight = lineHeight;
    return height;
  }

  finish(): void {
    for (const { top, bottom, spares } of this.bands) {
      this.spend(this.placed.length);
      for (const text of this.placed) {
        const overlaps = text && Math.min(text.bottom, bottom) - Math.max(text.top, top) > OVERLAP_TOLERANCE;
        if (overlaps && !spares?.(text)) this.verdicts[text.index] ??= OVERLAPPING;
      }
    }
  }
}
