import type { Item, Piece } from './transcript.ts';

interface Variant {
  pieces: Piece[];
  shownIn: bigint;
}

const DESKTOP_BIT = 1n;

function wordingOf({ pieces }: Variant): string {
  return pieces.map(({ text, isStruck }) => (isStruck ? `\0${text}` : text).replace(/\s/g, '')).join('');
}

function merge(variants: Variant[], allClients: bigint, dropped: Set<Item>): void {
  let previous: Variant | undefined;
  for (const variant of variants) {
    if (previous && (previous.shownIn | variant.shownIn) === allClients && wordingOf(previous) === wordingOf(variant)) {
      const [kept, other] = previous.shownIn & DESKTOP_BIT ? [previous, variant] : [variant, previous];
      for (const piece of other.pieces) dropped.add(piece);
      for (const piece of kept.pieces) piece.concealment = undefined;
      previous = undefined;
    } else previous = variant;
  }
}

/**
 * Responsive mail often holds a passage twice in a row, for phone and desktop or for Outlook and the rest. Every client
 * then shows these words, so they are released once.
 */
export function mergeVariants(items: Item[], allClients: bigint): Item[] {
  const dropped = new Set<Item>();
  let variants: Variant[] = [];
  for (const item of items) {
    if (typeof item === 'string' || item.shownIn === 0n) continue;
    const last = variants.at(-1);
    if (!item.concealment) {
      if (!last) continue;
      merge(variants, allClients, dropped);
      variants = [];
    } else if (last?.shownIn === item.shownIn) last.pieces.push(item);
    else variants.push({ pieces: [item], shownIn: item.shownIn });
  }
  merge(variants, allClients, dropped);
  return dropped.size > 0 ? items.filter((item) => !dropped.has(item)) : items;
}
