import { setFlagsFromString } from 'node:v8';

/**
 * Reading mail runs through much code a little, and Node 20 spends more on optimising all of it than that saves over a
 * few thousand mails. Later versions have a cheaper middle tier, and no such flag.
 */
export function delayOptimiser(): void {
  if (process.versions.node.startsWith('20.')) setFlagsFromString('--interrupt-budget=1000000');
}
