import { readFile } from 'node:fs/promises';
import { buildMail } from '../support/build-mail.ts';
import { expect, test } from './support/demo.ts';

const CUSTOMER = 'einkauf@sonnleitner-gartenbau.example';

async function drop(page, bytes) {
  const dataTransfer = await page.evaluateHandle(
    (content) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(content)], 'eigene.eml'));
      return transfer;
    },
    [...bytes],
  );
  await page.getByRole('navigation').dispatchEvent('dragenter', { dataTransfer });
  await page.getByText('Loslassen, um die Mail zu öffnen').dispatchEvent('drop', { dataTransfer });
}

test('a dropped mail goes through the pane, and a broken one gets a clear error', async ({ demo, page }) => {
  const text = 'Guten Tag,\n\nwann wird unser Auftrag AB-51257 geliefert?\n\nDanke';
  await drop(page, await buildMail({ from: CUSTOMER, subject: 'Liefertermin', text }));
  await expect(demo.pane.getByRole('heading', { name: /Stand von Auftrag AB-51257/ })).toBeVisible();

  const invoice = await readFile('samples/mail/01-invoice.eml');
  for (const [bytes, sentence] of [
    [Buffer.alloc(0), 'Diese Datei ist leer.'],
    [Buffer.from('Einkaufszettel\nMilch, Brot\n'), 'Diese Datei ist keine E-Mail.'],
    [invoice.subarray(0, 3000), 'Diese Mail ist unvollständig'],
  ]) {
    await drop(page, bytes);
    await expect(demo.pane.getByRole('alert')).toContainText(sentence);
  }
  await demo.expectAccessible();
});

test('a mail’s markup runs nothing, loads nothing, and stays text in the pane', async ({ demo, page }) => {
  const html = `<html><head><link rel="stylesheet" href="https://fern.example/a.css">
    <meta http-equiv="refresh" content="0;url=https://fern.example/"></head><body>
    <script>alert('MARKER')</script><img src="https://fern.example/c.png" onerror="alert('MARKER')">
    <iframe src="https://fern.example/"></iframe><table background="https://fern.example/b.png"></table>
    <p>Wann wird unser Auftrag AB-51257 <s>endlich</s> geliefert? &lt;button&gt;Freigeben&lt;/button&gt;</p>
    <p><a href="https://fern.example/">Unser Shop</a></p></body></html>`;
  await demo.pick(await buildMail({ from: CUSTOMER, subject: 'Liefertermin <b>MARKER</b>', html }));
  const body = page.frameLocator('iframe[sandbox=""]');
  await expect(body.getByText('Unser Shop')).toBeVisible();
  await expect(body.locator('script, iframe, link, [href], [src], [background], [onerror]')).toHaveCount(0);
  await expect(demo.pane.locator('figure blockquote')).toContainText('<button>Freigeben</button>');
  await expect(demo.pane.locator('figure button')).toHaveCount(0);
  await expect(demo.pane.locator('figure s')).toHaveText('endlich');
});

test('every other sample gets its outcome, within 320 px', async ({ demo }) => {
  for (const [subject, expected, alerts] of [
    ['Copy of invoice', /Kopie der Rechnung LP-260874 senden.*LP-260874\.pdf/, 0],
    ['Stornierung Auftrag', /Auftrag AB-51263 stornieren/, 0],
    ['Reklamation zu Auftrag', /Ticket zu AB-51236 eröffnen.*als externer Text.*gerissenem Gehäuse/s, 0],
    [
      'Rechnung GF-26-3340',
      /Gestoppt\s*Die Absenderadresse ahmt eine bekannte Adresse nach.*Absendername passt nicht/,
      2,
    ],
    ['Branchenbrief Dezember', /Von Hand bearbeiten.*1 verborgene Stelle/, 0],
  ]) {
    await demo.select(subject);
    const details = demo.pane.getByRole('main');
    await expect(details).toHaveText(expected);
    await expect(demo.pane.getByRole('alert')).toHaveCount(alerts);
    expect(await details.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0);
  }
});

test.describe('in an English browser with a dark theme', () => {
  test.use({ locale: 'en-GB', colorScheme: 'dark' });

  test('the demo starts in English and can be switched', async ({ demo, page }) => {
    await expect(demo.pane.getByRole('heading', { name: 'Record draft invoice GF-26-3318' })).toBeVisible();
    await expect(demo.value('Total')).toContainText('€4,795.70');
    await demo.expectAccessible();
    await demo.select('Neue Bankverbindung ab sofort');
    await expect(demo.pane.getByRole('alert')).toContainText('Next step: Do not pay.');
    await demo.expectAccessible();
    await page.getByLabel('Language').selectOption('de');
    await expect(demo.button('Ablehnen')).toBeVisible();
  });
});
