/** Whose tokens a call spends. */
export interface Account {
  tenant: string;
  /** `YYYY-MM-DD` in UTC. */
  day: string;
  /** What was spent on that day before this process began to count. */
  loadSpent(): Promise<number>;
}

/** Replaces the reserved tokens by those that were used. */
type Settle = (used: number) => void;

/** Tokens are reserved before a call, so that calls at the same time cannot pass the cap together. */
export function createDailyCap(
  tokensPerDay: number,
): (account: Account, tokens: number) => Promise<Settle | undefined> {
  const tallies = new Map<string, { day: string; spent: number }>();
  return async ({ tenant, day, loadSpent }, tokens) => {
    const earlier = tallies.get(tenant)?.day === day ? 0 : await loadSpent();
    const known = tallies.get(tenant);
    const tally = known && known.day >= day ? known : { day, spent: earlier };
    tallies.set(tenant, tally);
    if (tally.spent + tokens > tokensPerDay) return undefined;
    tally.spent += tokens;
    return (used) => {
      tally.spent += used - tokens;
    };
  };
}
