import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from '@playwright/test';

const BUDGET_BYTES = 250_000;

test('the pane’s first load stays within its budget, with only office.js from outside', () => {
  const page = readFileSync('dist/addin/taskpane/index.html', 'utf8');
  const addresses = [...page.matchAll(/(?:src|href)="([^"]+)"/g)].map(([, address]) => address);
  const own = addresses.filter((address) => address.startsWith('/'));
  expect(addresses.filter((address) => !own.includes(address))).toEqual([
    'https://appsforoffice.microsoft.com/lib/1/hosted/office.js',
  ]);
  const sizes = own.map((address) => gzipSync(readFileSync(`dist/addin${address}`)).length);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(BUDGET_BYTES);
});
