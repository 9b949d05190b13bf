import { setTimeout as sleep } from 'node:timers/promises';

const MINUTE_MS = 60_000;

/** The function that it gives waits for a turn, or answers false at once where that would take too long. */
export function createRateLimit(options: { callsPerMinute: number; maxWaitMs: number }): () => Promise<boolean> {
  const turns: number[] = [];
  return async () => {
    const now = performance.now();
    const blocking = turns.length < options.callsPerMinute ? undefined : turns[0];
    const wait = blocking === undefined ? 0 : Math.max(0, blocking + MINUTE_MS - now);
    if (wait > options.maxWaitMs) return false;
    if (blocking !== undefined) turns.shift();
    turns.push(now + wait);
    if (wait > 0) await sleep(wait);
    return true;
  };
}
