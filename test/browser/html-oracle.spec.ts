import { expect, test } from '@playwright/test';
import { readHtml } from '../../backend/extraction/html/read-html.ts';
import { generateCases, MARKER, type OracleCase } from './html-oracle-cases.ts';
import { BATCH_SIZE, findPainted, prepare } from './html-oracle-paint.ts';

const SEED = Number(process.env.ORACLE_SEED ?? 1);
const CASE_COUNT = Number(process.env.ORACLE_CASES ?? 4500);
/** Batches take turns. */
const CLIENTS = [
  { width: 800, colorScheme: 'light' },
  { width: 375, colorScheme: 'light' },
  { width: 800, colorScheme: 'dark' },
] as const;

interface Outcome extends OracleCase {
  isPainted: boolean;
  isReleased: boolean;
}

function releasedShare(outcomes: Outcome[]) {
  return outcomes.filter(({ isReleased }) => isReleased).length / outcomes.length;
}

test.beforeEach(({ page }) => prepare(page));

test('the oracle tells painted text from unpainted text', async ({ page }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  const painted = [`<p style="color:#121212">${MARKER}`, `<p style="margin-top:900px;color:#ddd">${MARKER}`];
  const unpainted = [
    `<p hidden>${MARKER}`,
    `<p style="color:#fff">${MARKER}`,
    `<p style="margin-left:-200px">${MARKER}`,
    `${MARKER}<p style="position:fixed;inset:0;margin:0;background:#fff">`,
  ];
  expect(await findPainted(page, [...painted, ...unpainted], 800)).toEqual([true, true, false, false, false, false]);
});

test('no text that Chromium leaves unpainted is released, and most painted text is', async ({ page }) => {
  test.slow();
  const cases = generateCases(SEED, CASE_COUNT);
  const outcomes: Outcome[] = [];
  for (let start = 0; start < cases.length; start += BATCH_SIZE) {
    const batch = cases.slice(start, start + BATCH_SIZE);
    const { width, colorScheme } = CLIENTS[(start / BATCH_SIZE) % CLIENTS.length] ?? CLIENTS[0];
    await page.emulateMedia({ colorScheme });
    const painted = await findPainted(
      page,
      batch.map(({ html }) => html),
      width,
    );
    for (const [index, each] of batch.entries()) {
      const isReleased = readHtml(each.html).visible.some(({ text }) => text.includes(MARKER));
      outcomes.push({ ...each, isPainted: painted[index] === true, isReleased });
    }
  }
  const unpainted = outcomes.filter(({ isPainted }) => !isPainted);
  const [ordinary = 0, adversarial = 0] = [true, false].map((kind) =>
    releasedShare(outcomes.filter(({ isPainted, isOrdinary }) => isPainted && isOrdinary === kind)),
  );
  console.log(
    `Seed ${SEED}: ${unpainted.length} of ${cases.length} markers are unpainted. Of the painted ones, ` +
      `${(100 * ordinary).toFixed(1)} % are released under ordinary styling and ${(100 * adversarial).toFixed(1)} % under adversarial.`,
  );
  expect(unpainted.filter(({ isReleased }) => isReleased).map(({ html }) => html)).toEqual([]);
  expect(unpainted.length).toBeGreaterThan(cases.length / 10);
  expect(ordinary).toBeGreaterThan(0.95);
  expect(adversarial).toBeGreaterThan(0.55);
});
