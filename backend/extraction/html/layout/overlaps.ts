import { farthest } from '../box.ts';
import { uncertain } from '../concealment.ts';
import type { Spend } from '../limits.ts';
import type { Style } from '../style.ts';
import { isLegibleAround, judgeContrast, type Surface } from '../surface.ts';
import { CLIPPED, OVERFLOWING } from './frame.ts';
import { OVERLAPPING, type Page, type TextRange } from './page.ts';
import type { FloatScope, Visit } from './visit.ts';

const COVERED = uncertain('covered');

/** An absolute box that stays within its positioned ancestor covers that one's text only. */
function isConfined({ style, element }: Visit, anchor: Visit): boolean {
  const { box, values } = style;
  if (values.get('position') !== 'absolute' || anchor.style.display !== 'block') return false;
  if (anchor.style.box.clips) return true;
  const isWithin = [box.width, box.height].every((size) => !size || (size.pixels === 0 && size.percent <= 100));
  const isBare =
    (element?.isEmpty ?? false) && farthest(box.offset) + farthest(box.margin) + farthest(box.inset) + box.halo === 0;
  const isPinned = values.has('top') && values.has('left') && !box.minWidth && !box.minHeight;
  return isWithin && isBare && isPinned && style.concealment?.technique === 'positioned';
}

/** Judges what boxes do to the text of others, once all of them are known. */
export class Overlaps {
  private readonly page: Page;
  private readonly spend: Spend;
  private readonly spills: { range: TextRange; paintCount: number }[] = [];
  private readonly columns: { table: TextRange; surface: Surface }[] = [];
  private readonly covered = new Set<TextRange>();

  constructor(page: Page, spend: Spend) {
    this.page = page;
    this.spend = spend;
  }

  /** A box that paints at a place which is not known. */
  addCover(visit: Visit, { anchor }: Visit): void {
    this.covered.add(anchor && isConfined(visit, anchor) ? anchor.range : this.page.everything);
  }

  /** A column's background lies under the cells of its table, and a collapsed one hides some of them. */
  addColumn({ element, style }: Visit): void {
    const table = element?.parent?.tag === 'colgroup' ? element.parent.parent : element?.parent;
    if (table && style.values.get('visibility') === 'collapse') this.page.conceal(table, CLIPPED);
    else if (table && style.paints) this.columns.push({ table, surface: style.surface });
  }

  /** Some of a box's text lies outside its shape, and so is cut off or has lost its background. */
  addOutgrown({ style, range }: Visit): void {
    const isLost = (inner: Style): boolean =>
      inner.blockSurface === style.surface && !isLegibleAround(inner.ink, style.surface);
    if (style.box.clips) this.page.conceal(range, CLIPPED);
    else this.page.conceal(range, OVERFLOWING, isLost);
  }

  /** Text that runs out at the bottom of its box, into whatever is painted later. */
  addSpill({ range }: Visit): void {
    this.spills.push({ range, paintCount: this.page.paintCount });
  }

  settleFloats({ floats, surfaces }: FloatScope): void {
    const all = floats.length > 0 ? [...surfaces] : [];
    for (const { range, surface } of floats) {
      this.spend(all.length * (range.endText - range.firstText));
      const isLost = (style: Style): boolean =>
        style.surface === surface && all.some((other) => judgeContrast(style.ink, other));
      this.page.conceal(range, OVERLAPPING, isLost);
    }
  }

  settle(): void {
    const { page } = this;
    for (const { range, paintCount } of this.spills) if (page.paintCount > paintCount) page.conceal(range, OVERFLOWING);
    for (const { table, surface } of this.columns) {
      page.conceal(table, OVERLAPPING, (style) => judgeContrast(style.ink, surface) !== undefined);
    }
    for (const range of this.covered) page.conceal(range, COVERED);
  }
}
