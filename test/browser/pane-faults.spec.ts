import { expect, test } from './support/demo.ts';

const SUBMISSIONS = '**/api/cases?*';

test('a late answer for the previous mail never replaces the selected one’s case', async ({ demo, page }) => {
  await expect(demo.value('Betrag')).toBeVisible();
  const held = new Promise((resolve) => page.route(SUBMISSIONS, resolve, { times: 1 }));
  await demo.select('Ihre Rechnung DM-884107');
  const route = await held;
  await expect(demo.pane.getByText('Mail wird geprüft')).toBeVisible();
  await expect(demo.button('Freigeben')).toHaveCount(0);

  await demo.select('Wir sind umgezogen');
  await expect(demo.value('PLZ')).toBeVisible();
  await route.continue();
  await expect(demo.log.filter({ hasText: 'Geprüft' })).toHaveCount(3);
  await expect(demo.pane.getByRole('heading', { level: 1 })).toContainText('Adressänderung');
});

test('a package that differs from the stored one cannot be approved', async ({ demo, page }) => {
  await expect(demo.value('Betrag')).toBeVisible();
  await page.route(SUBMISSIONS, async (route) => {
    const json = await (await route.fetch()).json();
    json.requests[0].decision.package.changes.find(({ field }) => field === 'total').new = 100;
    await route.fulfill({ json });
  });
  await page.reload();
  await expect(demo.value('Betrag')).toContainText('1,00 €');
  await demo.button('Freigeben').click();
  await expect(demo.decision.getByRole('alert')).toContainText('wurde nicht freigegeben');
  await expect(demo.value('Betrag')).toContainText('4.795,70 €');
  await expect(demo.decision).toContainText('Freigaben: 0 von 1');
});

test('an approval that is still running is followed until its receipt', async ({ demo, page }) => {
  await page.route('**/approve', async (route) => {
    const json = await (await route.fetch()).json();
    Object.assign(json.requests[0], { state: 'executing', receipt: null });
    await route.fulfill({ json });
  });
  await demo.button('Freigeben').click();
  await expect(demo.pane.getByRole('status')).toHaveText(/Erledigt.*Beleg/);
});

test('with the backend down the pane says so, and tries again on request', async ({ demo, page }) => {
  await expect(demo.value('Betrag')).toBeVisible();
  await page.route(SUBMISSIONS, (route) => route.abort(), { times: 1 });
  await demo.select('Wir sind umgezogen');
  await expect(demo.pane.getByRole('alert')).toContainText('Schleuse ist nicht erreichbar');
  await demo.button('Erneut versuchen').click();
  await expect(demo.value('PLZ')).toBeVisible();
});
