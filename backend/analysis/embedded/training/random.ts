/** Seeded, so that the same examples give the same model. */
export interface Random {
  chance(probability: number): boolean;
  below(limit: number): number;
  pick(texts: readonly string[]): string;
  shuffled<T>(items: readonly T[]): T[];
}

export function createRandom(seed: number): Random {
  let state = seed;
  // A linear congruential generator, of which only the high bits matter.
  const next = (): number => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
  const below = (limit: number): number => Math.floor(next() * limit);
  return {
    below,
    chance: (probability) => next() < probability,
    pick: (texts) => texts[below(texts.length)] ?? '',
    shuffled: (items) =>
      items
        .map((item) => ({ item, rank: next() }))
        .sort((first, second) => first.rank - second.rank)
        .map(({ item }) => item),
  };
}
