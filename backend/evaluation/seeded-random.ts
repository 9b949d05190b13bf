import { createHash } from 'node:crypto';

export interface Random {
  /** A whole number from 0 up to, and without, the limit. */
  below(limit: number): number;
  chance(probability: number): boolean;
  pick<Item>(items: readonly Item[]): Item;
}

/** Each name has a sequence of its own, so that adding a case leaves the others' draws as they were. */
export function seededRandom(...name: (string | number)[]): Random {
  let draws = 0;
  const fraction = (): number => createHash('sha256').update(`${name} ${draws++}`).digest().readUInt32BE() / 2 ** 32;
  const below = (limit: number): number => Math.floor(fraction() * limit);
  return {
    below,
    chance: (probability) => fraction() < probability,
    pick: <Item>(items: readonly Item[]) => items[below(items.length)] as Item,
  };
}
