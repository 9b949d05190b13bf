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

export type Item = Piece | Gap | 'hidden_break' | 'line_break' | 'cell_start' | 'cell_end' | 'row_start';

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
  private isAtCellStart = false;
  private openHidden: HiddenText | undefined;

  add(item: Item): void {
    if (typeof item === 'object') {
      if (item.concealment) this.withhold(item.text, item.concealment);
      else this.release(item);
      return;
    }
    if (item === '') return;
    if (item === 'hidden_break') {
      this.hiddenGap = '\n';
      return;
    }
    const isGap = item !== 'line_break' && item !== 'cell_start' && item !== 'cell_end' && item !== 'row_start';
    this.hiddenGap = wider(this.hiddenGap, isGap ? item : '\n');
    if (item === 'row_start') this.startRow();
    else if (item === 'cell_end') this.gap = this.isRowStarted ? '' : this.gap;
    else if (item === 'cell_start') {
      this.cellCount++;
      this.isAtCellStart = this.isRowStarted;
    } else if (this.isAtCellStart) return;
    else if (item === 'line_break') this.gap = this.gap.startsWith('\n') ? '\n\n' : '\n';
    else this.gap = wider(this.gap, item);
  }

  private startRow(): void {
    this.gap = wider(this.gap, '\n');
    this.isRowStarted = false;
    this.isAtCellStart = false;
    this.cellCount = 0;
  }

  private release({ text, role, isStruck }: Piece): void {
    let segment = this.segments.at(-1);
    if (!segment || segment.role !== role) {
      segment = { parts: [], length: 0, role, marks: [] };
      this.segments.push(segment);
    }
    const gap = this.isAtCellStart ? '\t'.repeat(this.cellCount) : this.gap;
    const lead = segment.length > 0 ? gap : '';
    const start = segment.length + lead.length;
    segment.parts.push(lead, text);
    segment.length = start + text.length;
    const mark = segment.marks.at(-1);
    if (isStruck && mark && mark.end === start - lead.length) mark.end = segment.length;
    else if (isStruck) segment.marks.push({ kind: 'struck', start, end: segment.length });
    this.gap = '';
    this.cellCount = 0;
    this.isRowStarted = true;
    this.isAtCellStart = false;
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
