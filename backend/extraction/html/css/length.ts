import { isSign, splitAt, type Token } from './tokens.ts';

/** A sum of these four parts. */
export interface Length {
  pixels: number;
  ems: number;
  rootEms: number;
  percent: number;
}

/** The reading pane that sizes are judged in. */
export const PANE_WIDTH = 800;
export const PANE_HEIGHT = 600;
export const NARROWEST_PANE = 320;

const UNITS = new Map<string, [keyof Length, number]>([
  ['px', ['pixels', 1]],
  ['pt', ['pixels', 4 / 3]],
  ['pc', ['pixels', 16]],
  ['in', ['pixels', 96]],
  ['cm', ['pixels', 96 / 2.54]],
  ['mm', ['pixels', 96 / 25.4]],
  ['q', ['pixels', 96 / 101.6]],
  ['vw', ['pixels', PANE_WIDTH / 100]],
  ['vh', ['pixels', PANE_HEIGHT / 100]],
  ['em', ['ems', 1]],
  ['ex', ['ems', 0.5]],
  ['ch', ['ems', 0.5]],
  ['rem', ['rootEms', 1]],
  ['%', ['percent', 1]],
]);

/** Browsers clamp lengths at about this many units. */
const LARGEST_AMOUNT = 1e6;

export function lengthOf(amount: number, part: keyof Length = 'pixels'): Length {
  const length = { pixels: 0, ems: 0, rootEms: 0, percent: 0 };
  length[part] = amount;
  return length;
}

/** `calc()` with sums and differences only. */
function parseSum(tokens: Token[]): Length | undefined {
  const sum = lengthOf(0);
  let sign = 1;
  for (const [index, part] of tokens.entries()) {
    if (part.kind === 'space') continue;
    const unit = UNITS.get(part.name);
    const isSpaced = tokens[index - 1]?.kind === 'space' && tokens[index + 1]?.kind === 'space';
    if (sign !== 0 && part.kind === 'number' && unit && Math.abs(part.amount) <= LARGEST_AMOUNT) {
      sum[unit[0]] += sign * part.amount * unit[1];
      sign = 0;
    } else if (sign === 0 && isSpaced && (isSign(part, '+') || isSign(part, '-'))) sign = part.text === '+' ? 1 : -1;
    else return undefined;
  }
  return sign === 0 ? sum : undefined;
}

/** The size of a length in ordinary text. */
export function roughPixels({ pixels, ems, rootEms, percent }: Length): number {
  return Math.abs(pixels) + 16 * (Math.abs(ems) + Math.abs(rootEms) + Math.abs(percent) / 100);
}

/** `max()` of positive lengths that do not depend on the element, as in `max(16px, 1rem)`. */
function parseLargest(tokens: Token[]): Length | undefined {
  const lengths = splitAt(tokens, ',').map(parseSum);
  const known = lengths
    .filter((length) => length !== undefined)
    .filter(({ pixels, ems, rootEms, percent }) => Math.min(pixels, rootEms) >= 0 && ems === 0 && percent === 0);
  return known.length === lengths.length
    ? known.sort((one, other) => roughPixels(other) - roughPixels(one))[0]
    : undefined;
}

/** Quirks mode takes a bare number for pixels. */
export function parseLength(part: Token, allowsBareNumber: boolean): Length | undefined {
  if (part.kind === 'function' && part.name === 'calc') return parseSum(part.children);
  if (part.kind === 'function' && part.name === 'max') return parseLargest(part.children);
  if (part.kind !== 'number') return undefined;
  const amount = Math.max(-LARGEST_AMOUNT, Math.min(part.amount, LARGEST_AMOUNT));
  if (part.name === '') return part.amount === 0 || allowsBareNumber ? lengthOf(amount) : undefined;
  const unit = UNITS.get(part.name);
  return unit && lengthOf(amount * unit[1], unit[0]);
}
