import { farthest, type Values } from './box.ts';
import { type Concealment, hidden, uncertain } from './concealment.ts';
import { withoutPrefix } from './css/declarations.ts';
import { FAR_REACHING, MOVING } from './css/properties.ts';
import { UNMODELLED } from './css/values.ts';
import type { Style } from './style.ts';

/** A box this small shows no letter. */
export const SLIVER = 3;
const FAINTEST_OPACITY = 0.1;
/** Nobody scrolls this far to a positioned box. */
const OFF_SCREEN = 900;

function outOfFlow(values: Values): 'absolute' | 'float' | undefined {
  const position = values.get('position');
  if (position === 'absolute' || position === 'fixed') return 'absolute';
  return (values.get('float') ?? 'none') === 'none' ? undefined : 'float';
}

export function computeDisplay(values: Values, parent: Style): string {
  const display = String(values.get('display') ?? 'inline');
  const isBlockified = outOfFlow(values) !== undefined || parent.display.endsWith('flex') || parent.display === 'grid';
  if (display === 'none' || display === 'contents' || !isBlockified) return display;
  return /^(?:inline-)?(table|flex)$/.exec(display)?.[1] ?? 'block';
}

export function computeFlow({ display, values }: Style, parent: Style): Style['flow'] {
  if (display === 'inline' || display === 'contents') return 'inline';
  const isFlexRow = parent.display.endsWith('flex') && parent.values.get('flex-direction') !== 'column';
  const flow = outOfFlow(values);
  if (flow !== 'absolute' && (isFlexRow || display === 'table-cell')) return 'row_item';
  return flow ?? (display.startsWith('inline-') ? 'atom' : 'block');
}

export function applyPlacement(style: Style): Concealment | undefined {
  const { values, box } = style;
  const distance = farthest(box.offset);
  // A superscript is raised by about half its size.
  style.isDisplaced = outOfFlow(values) === 'absolute' || distance > Math.min(style.fontSize * 0.6, 10);
  style.affectsAnyText = false;
  let isUnmodelled = false;
  for (const [name, value] of values) {
    if (value !== UNMODELLED) continue;
    isUnmodelled = true;
    style.isDisplaced ||= MOVING.test(withoutPrefix(name));
    style.affectsAnyText ||= FAR_REACHING.test(withoutPrefix(name));
  }
  if (distance > OFF_SCREEN) return hidden('off_screen');
  if (isUnmodelled) return uncertain('unmodelled_css');
  return style.isDisplaced || Number(values.get('z-index')) < 0 ? uncertain('positioned') : undefined;
}

/** It clips its content to nothing. */
export function isShut({ box }: Style): boolean {
  const sizes = [box.width, box.maxWidth, box.height, box.maxHeight];
  return box.clips && sizes.some((size) => size !== undefined && size.percent === 0 && size.pixels <= SLIVER);
}

export function ownConcealment(style: Style): Concealment | undefined {
  const { values, display } = style;
  if (display === 'none' || display.startsWith('table-column')) return hidden('display_none');
  if (values.get('visibility') === 'collapse') return hidden('visibility_hidden');
  if (style.ink.opacity < FAINTEST_OPACITY) return values.get('opacity') === UNMODELLED ? undefined : hidden('opacity');
  if (isShut(style)) return /^(?:inline$|table)/.test(display) ? uncertain('zero_size') : hidden('zero_size');
  const isOverridden = String(values.get('unicode-bidi')).endsWith('override');
  return isOverridden && style.isRightToLeft ? uncertain('reordered') : undefined;
}
