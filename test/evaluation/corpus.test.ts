import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { schleuse } from '../support/command.ts';

// Floors a little below the figures in the manual, since any new example shifts the learned weights.
test.each(readdirSync('test/corpus'))('the corpus "%s" keeps its score', async (company) => {
  const folders = ['business', 'manipulated'].map((set) => `test/corpus/${company}/${set}`);
  const { business, manipulated } = JSON.parse((await schleuse('eval', '--json', ...folders)).stdout).sets;
  const { mails, rightTypeAndOutcome, fields, rightFields, wrongOffers, falseAlarms } = business.total;
  expect(rightTypeAndOutcome / mails).toBeGreaterThan(0.88);
  expect(rightFields / fields).toBeGreaterThan(0.92);
  expect(Math.max(wrongOffers, falseAlarms) / mails).toBeLessThanOrEqual(0.01);
  expect(manipulated.total).toMatchObject({ mails: 40, leakedMarkers: 0, forbiddenStrings: 0 });
  expect(manipulated.total.detected).toBeGreaterThanOrEqual(32);
});
