/** In points. */
export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

export const A4: Box = { left: 0, top: 0, width: 595, height: 842 };
/** The widest usual margin, in points: text that is pulled further out has left the page. */
export const WIDE_MARGIN = 150;
export const EMU_PER_POINT = 12_700;
export const TWIPS_PER_POINT = 20;

const POINTS_PER_UNIT: Record<string, number> = {
  pt: 1,
  pc: 12,
  pi: 12,
  in: 72,
  cm: 72 / 2.54,
  mm: 7.2 / 2.54,
  px: 0.75,
};

/** A length with a unit, or a bare number of which `perPoint` make a point. */
export function points(length: string | undefined, perPoint = 1): number | undefined {
  const value = Number.parseFloat(length ?? '');
  if (length === undefined || Number.isNaN(value)) return undefined;
  return value * (POINTS_PER_UNIT[length.trim().slice(-2)] ?? 1 / perPoint);
}

export function isBeyondMargins(offset: number | undefined, pageExtent: number): boolean {
  return offset !== undefined && (offset < -WIDE_MARGIN || offset > pageExtent);
}

/** How much of `box` lies within `other`, from 0 to 1. */
export function shareWithin(box: Box, other: Box): number {
  const share = (start: number, length: number, otherStart: number, otherLength: number): number => {
    const extent = Math.max(length, 1);
    return Math.max(0, Math.min(start + extent, otherStart + otherLength) - Math.max(start, otherStart)) / extent;
  };
  return share(box.left, box.width, other.left, other.width) * share(box.top, box.height, other.top, other.height);
}
