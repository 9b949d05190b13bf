import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { defineConfig } from '@playwright/test';

const CHROMIUM_NAMES = ['chromium', 'chromium-browser', 'google-chrome'];

function findChromium(): string {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = CHROMIUM_NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  const found = process.env.CHROMIUM_PATH || onPath;
  if (!found) throw new Error('The browser tests need Chromium. Put it on PATH, or name it in CHROMIUM_PATH.');
  return found;
}

export default defineConfig({
  testDir: 'test/browser',
  workers: 1,
  forbidOnly: true,
  reporter: 'list',
  // The limits only end a test that hangs. Timings are the benchmark's job.
  timeout: 180_000,
  expect: { timeout: 45_000 },
  use: {
    launchOptions: { executablePath: findChromium() },
    actionTimeout: 60_000,
    locale: 'de-DE',
    timezoneId: 'Europe/Berlin',
    viewport: { width: 1440, height: 900 },
  },
});
