import { defineConfig } from 'vitest/config';

// The limits only end a test that hangs. Timings are the benchmark's job.
const patience = { testTimeout: 120_000, hookTimeout: 120_000 };

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          ...patience,
          name: 'unit',
          include: ['test/**/*.test.ts'],
          exclude: ['test/{browser,systems}/**', '**/node_modules/**'],
        },
      },
      { test: { ...patience, name: 'systems', include: ['test/systems/**/*.test.ts'] } },
    ],
  },
});
