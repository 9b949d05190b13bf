import { defineConfig } from 'vitest/config';

// The limits only end a test that hangs. Timings are the benchmark's job.
const patience = { testTimeout: 120_000, hookTimeout: 120_000, expect: { poll: { timeout: 30_000 } } };

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          ...patience,
          name: 'unit',
          include: ['test/**/*.test.ts'],
          exclude: ['test/{browser,systems}/**', '**/node_modules/**'],
          globalSetup: 'test/support/make-scratch.ts',
        },
      },
      {
        test: {
          ...patience,
          name: 'systems',
          // PGlite has one connection, so only PostgreSQL can show a race. These suites run on both.
          include: ['test/{systems,cases,execution,audit}/**/*.test.ts', 'test/store/rights.test.ts'],
          globalSetup: ['test/support/make-scratch.ts', 'test/systems/start-postgres.ts'],
        },
      },
    ],
  },
});
