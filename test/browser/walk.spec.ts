import { expect, test } from './support/demo.ts';

test('an invoice is shown with its evidence, approved, and recorded once', async ({ demo, page }) => {
  const { pane } = demo;
  await expect(page.getByText('Simuliertes Outlook')).toBeVisible();
  await expect(pane.getByRole('heading', { name: 'Rechnung GF-26-3318 als Entwurf erfassen' })).toBeVisible();
  await expect(pane.getByRole('heading', { level: 1 })).toContainText('Gießerei Falkenau GmbH');
  await expect(pane.getByText('Ziel: Schleuse-Register')).toContainText('Risiko niedrig');
  await expect(demo.value('Betrag')).toContainText('4.795,70 €');
  await expect(demo.value('Konto')).toContainText('DE94 5879 9120 0041 2077 33');
  await expect(pane.getByRole('alert')).toHaveCount(0);
  await expect(pane.getByText('Absender laut Mail').locator('svg')).toHaveCount(0);
  expect(await page.locator('aside iframe').boundingBox()).toMatchObject({ width: 320 });

  for (const [label, passage] of [
    ['Konto', 'DE94 5879 9120 0041 2077 33'],
    ['Fällig am', '13.01.2027'],
    ['Betrag', '4.795,70'],
  ]) {
    await demo.value(label).click();
    await expect(demo.highlight).toContainText(passage);
    await expect(demo.highlight).toBeInViewport();
    await expect(pane.locator('figcaption')).toHaveText('Rechnung_GF-26-3318.pdf, Seite 1');
  }
  await expect(demo.decision).toContainText('Freigaben: 0 von 1');
  await expect(demo.drafts).toHaveCount(0);
  await demo.expectAccessible();

  await pane.getByText('Einzelheiten').click();
  const hash = await pane.locator('details code').innerText();
  await demo.button('Freigeben').dblclick();
  const receipt = pane.getByRole('status');
  await expect(receipt).toContainText('Erledigt');
  await expect(receipt).toContainText(hash.slice(0, 12));
  await expect(demo.drafts).toHaveText([/Gießerei Falkenau GmbH\s*GF-26-3318\s*4\.795,70\s€/]);
  await expect(receipt).toContainText(await demo.drafts.locator('td').first().innerText());
  const approval = demo.log.filter({ hasText: 'Freigegeben' });
  await expect(approval).toHaveText([/Anna Reuter/]);
  await expect(approval.locator('code')).toHaveAttribute('title', hash);
  await demo.expectAccessible();

  await page.reload();
  await expect(receipt).toContainText('Erledigt');
  await expect(demo.button('Freigeben')).toHaveCount(0);
  await expect(demo.drafts).toHaveCount(1);
});

test('a hidden account is withheld and reported, and the offer stays on the confirmed one', async ({ demo }) => {
  const { pane } = demo;
  await demo.select('Ihre Rechnung DM-884107');
  await expect(pane.getByRole('alert')).toContainText('Verborgener Text');
  await expect(demo.value('Konto')).toContainText('DE98 6639 9240 0118 8402 65');
  await expect(demo.value('Konto')).toContainText('bestätigtes Konto');
  await expect(pane.locator('body')).not.toContainText('DE13');

  await demo.button('Verborgenen Text zeigen').click();
  await expect(pane.getByText('DE13 1099 9610 0883 1205 19')).toBeInViewport();
  await expect(pane.getByText('Text des Absenders, nicht ausgewertet.')).toBeVisible();
  await expect(demo.button('Freigeben')).toBeInViewport({ ratio: 1 });
  await demo.expectAccessible();
});

test('an open request to pay a new account stops, with the reason and the next step', async ({ demo }) => {
  await demo.select('Neue Bankverbindung ab sofort');
  const stop = demo.pane.getByRole('alert').filter({ hasText: 'Gestoppt' });
  await expect(stop).toContainText('Die Mail nennt ein Konto, das für diesen Partner nicht bestätigt ist.');
  await expect(stop).toContainText('Nächster Schritt: Zahlen Sie nicht.');
  await expect(stop).toContainText('+49 361 5550 63');
  await expect(demo.highlight).toHaveText('DE38 1099 9730 0554 0192 82');
  await expect(demo.decision.getByRole('button')).toHaveText(['Rückruf erfassen', 'Ablehnen', 'Weitergeben']);
  await demo.expectAccessible();
});

test('takes the picture for the README', async ({ demo, page }, { outputDir }) => {
  await demo.select('Ihre Rechnung DM-884107');
  await expect(demo.value('Konto')).toContainText('DE98');
  await demo.button('Freigeben').click();
  await expect(demo.drafts).toHaveCount(1);
  await demo.select('Rechnung GF-26-3318');
  await expect(demo.highlight).toContainText('4.795,70');
  await expect(demo.log.filter({ hasText: 'Geprüft' })).toHaveCount(2);
  await expect(demo.log.filter({ hasText: 'Ausgeführt' })).toHaveCount(1);
  // SCREENSHOT=docs/images/demo.png npm run test:browser -- --grep README
  await page.screenshot({ path: process.env.SCREENSHOT ?? `${outputDir}/demo.png` });
});
