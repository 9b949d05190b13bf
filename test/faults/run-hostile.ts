import { parseArgs } from 'node:util';
import { startVitest } from 'vitest/node';

const { values } = parseArgs({
  options: {
    seed: { type: 'string', default: '1' },
    runs: { type: 'string', default: '10000' },
    postgres: { type: 'boolean', default: false },
  },
});
const [seed, runs] = [values.seed, values.runs].map(Number);
if (!Number.isInteger(seed) || !Number.isInteger(runs) || runs < 200) {
  throw new Error('--seed takes a whole number, and --runs one from 200.');
}

const vitest = await startVitest('test', [], {
  config: false,
  watch: false,
  include: ['test/faults/hostile-analyser.test.ts'],
  globalSetup: ['test/support/make-scratch.ts', ...(values.postgres ? ['test/systems/start-postgres.ts'] : [])],
  hookTimeout: 120_000,
  provide: { hostile: { seed, runs } },
});
await vitest.close();
