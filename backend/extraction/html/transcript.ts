import type { Mark, SegmentRole } from '../../../shared/extraction.ts';
import type { HiddenText, Reading, VisibleText } from '../reader.ts';
import type { Concealment } from './concealment.ts';

/** What may stand between two pieces of text, the weakest first. */
const GAPS = ['', ' ', '\t', '\n', '\n\n'] as const;
export type Gap = (typeof GAPS)[number];

export interface Piece {
  text: string;
  role: SegmentRole | undefined;
  isStruck: boolean;
  concealment: Concealment | undefined;
  /** A bit for each client that shows it. */
  shownIn: bigint;
}

/** `blank` is a no-break space, which fills a line. The hidden gaps part withheld text only. */
export type Item =
  Piece | Gap | 'line_break' | 'blank' | 'hidden_space' | 'hidden_break' | 'row_edge' | 'cell_start' | 'cell_end';

function wider(first: Gap, second: Gap): Gap {
  return GAPS.indexOf(first) >= GAPS.indexOf(second) ? first : second;
}

interface Segment {
  parts: string[];
  length: number;
  role: SegmentRole | undefined;
  marks: Mark[];
}

/** Joins pieces into released and withheld texts. */
class Transcript {
  private readonly segments: Segment[] = [];
  private readonly hidden: HiddenText[] = [];
  /** What is owed before the next released piece, and before the next withheld one. */
  private gap: Gap = '';
  private hiddenGap: Gap = '';
  /** Cells that began since the last released piece of this row. Empty ones keep their place. */
  private cellCount = 0;
  private isRowStarted = false;
  private isLineFilled = false;
  private openHidden: HiddenText | undefined;

  add(item: Item): void {
    if (typeof item === 'object') {
      if (item.concealment) this.withhold(item.text, item.concealment);
      else this.release(item);
    } else if (item !== '') {
      const isSpace = item === ' ' || item === 'hidden_space' || item === 'blank';
      this.hiddenGap = wider(this.hiddenGap, isSpace ? ' ' : '\n');
      this.addGap(item);
    }
  }

  private addGap(item: Exclude<Item, Piece>): void {
    const isAtLineStart = this.gap.startsWith('\n');
    if (item === 'row_edge') {
      this.gap = wider(this.gap, '\n');
      this.isRowStarted = false;
      this.cellCount = 0;
    } else if (item === 'cell_start') this.cellCount++;
    else if (item === 'cell_end') this.gap = this.isRowStarted ? '' : this.gap;
    // Before a cell's first text, only the cells count.
    else if (this.cellCount > 0 || item === 'hidden_space' || item === 'hidden_break') return;
    else if (item === 'blank') this.isLineFilled = isAtLineStart;
    else if (item === 'line_break') this.gap = isAtLineStart ? '\n\n' : '\n';
    else this.gap = wider(this.gap, item === '\n' && this.isLineFilled ? '\n\n' : item);
  }

  private release({ text, role, isStruck }: Piece): void {
    let segment = this.segments.at(-1);
    if (!segment || segment.role !== role) {
      segment = { parts: [], length: 0, role, marks: [] };
      this.segments.push(segment);
    }
    const tabs = '\t'.repeat(Math.max(0, this.cellCount - (this.isRowStarted ? 0 : 1)));
    const lead = segment.length > 0 ? this.gap + tabs : '';
    const start = segment.length + lead.length;
    segment.parts.push(lead, text);
    segment.length = start + text.length;
    const mark = segment.marks.at(-1);
    if (isStruck && mark && mark.end === start - lead.length) mark.end = segment.length;
    else if (isStruck) segment.marks.push({ kind: 'struck', start, end: segment.length });
    this.gap = '';
    this.cellCount = 0;
    this.isRowStarted = true;
    this.isLineFilled = false;
    this.openHidden = undefined;
  }

  private withhold(text: string, { technique, visibility }: Concealment): void {
    const open = this.openHidden;
    if (open?.technique === technique && open.visibility === visibility) open.text += this.hiddenGap + text;
    else {
      const anchor = { index: Math.max(0, this.segments.length - 1), offset: this.segments.at(-1)?.length ?? 0 };
      this.openHidden = { text, technique, visibility, anchor };
      this.hidden.push(this.openHidden);
    }
    this.hiddenGap = '';
  }

  finish(): Reading {
    const visible = this.segments.map(({ parts, role, marks }): VisibleText => {
      return { text: `${parts.join('')}\n`, ...(role && { role }), ...(marks.length > 0 && { marks }) };
    });
    for (const withheld of this.hidden) withheld.text = withheld.text.trimEnd();
    const hidden = visible.length > 0 ? this.hidden : this.hidden.map(({ anchor, ...text }) => text);
    return { visible, hidden };
  }
}

export function transcribe(items: Item[]): Reading {
  const transcript = new Transcript();
  for (const item of items) transcript.add(item);
  return transcript.finish();
}
