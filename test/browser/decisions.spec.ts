import { readFile } from 'node:fs/promises';
import { drawInvoice } from '../../scripts/write-samples/invoice-pdf.ts';
import { castings } from '../../scripts/write-samples/invoices.ts';
import { buildMail } from '../support/build-mail.ts';
import { expect, test } from './support/demo.ts';

const VARGA = 'bestellung@varga-haustechnik.example';

test('a correction is checked again, can stop the case, and ends in the register', async ({ demo }) => {
  const { pane } = demo;
  async function enterTotal(total) {
    await pane.getByRole('textbox', { name: 'Betrag' }).fill(total);
    await demo.button('Speichern und prüfen').click();
  }
  await demo.button('Korrigieren').click();
  await enterTotal('viel');
  await expect(pane.getByRole('textbox', { name: 'Betrag' })).toHaveAccessibleDescription(/ungültig.*1\.234,50/);
  await expect(pane.locator('[aria-invalid=true]')).toBeFocused();
  await demo.expectAccessible();

  await enterTotal('9.000,00');
  await expect(pane.getByRole('alert')).toContainText('mehr berechnet als bestellt');
  await expect(demo.button('Freigeben')).toHaveCount(0);

  await demo.button('Korrigieren').click();
  await enterTotal('4.700,00');
  await expect(demo.value('Betrag')).toContainText('eingetragen von Anna Reuter');
  await expect(demo.value('Konto')).not.toContainText('eingetragen');
  await demo.button('Freigeben').click();
  await expect(demo.drafts).toHaveText([/4\.700,00/]);
});

test('a missing value can be filled in', async ({ demo }) => {
  const text = 'Guten Tag,\n\nbitte stornieren Sie unseren letzten Auftrag.\n\nViele Grüße';
  await demo.pick(await buildMail({ from: VARGA, subject: 'Stornierung', text }));
  await expect(demo.value('Auftrag')).toContainText('fehlt');
  await demo.button('Richtigen Wert eintragen').click();
  await demo.pane.getByRole('textbox', { name: 'Auftrag' }).fill('AB-51263');
  await demo.button('Speichern und prüfen').click();
  await expect(demo.pane.getByRole('heading', { name: 'Auftrag AB-51263 stornieren' })).toBeVisible();
});

test('order lines are listed with their passages, and can be corrected', async ({ demo }) => {
  await demo.select('Bestellung für Januar');
  await demo.value('DS-110').click();
  await expect(demo.value('DS-110')).toContainText('10 × Druckschalter');
  await expect(demo.highlight).toHaveText('10 Stück DS-110');
  await demo.button('Korrigieren').click();
  const lines = demo.pane.getByRole('textbox', { name: 'Positionen' });
  await lines.fill((await lines.inputValue()).replace('10 x', '11 x'));
  await demo.button('Speichern und prüfen').click();
  await expect(demo.value('DS-110')).toContainText('11 × Druckschalter');
  await expect(demo.value('TP-750')).toContainText('4 × Tauchpumpe');
});

test('an address change shows the words that change, and is rejected by keyboard with a reason', async ({
  demo,
  page,
}) => {
  await demo.select('Wir sind umgezogen');
  await expect(demo.value('PLZ').locator('del')).toHaveText('29221');
  await expect(demo.value('PLZ').locator('ins')).toHaveText('29227');
  await expect(demo.value('Ort').locator('del, ins')).toHaveCount(0);
  await demo.expectAccessible();

  await demo.button('Ablehnen').press('Enter');
  await expect(demo.button('Ablehnen')).toBeDisabled();
  await page.keyboard.type('Umzug erst im März');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect(demo.pane.getByRole('status')).toHaveText(/Abgelehnt von Anna Reuter.*Umzug erst im März/);
  await expect(demo.button('Freigeben')).toHaveCount(0);
  await expect(demo.log.first()).toHaveText(/Abgelehnt\s*Anna Reuter/);
});

test('an invoice above the approver’s limit is escalated, and approved by a manager', async ({ demo }) => {
  await demo.select('Rechnung TA-2026-7745');
  await expect(demo.value('Betrag')).toContainText('38.199,00');
  await expect(demo.button('Freigeben')).toHaveCount(0);
  await demo.button('Weitergeben').click();
  await expect(demo.pane.getByRole('combobox', { name: 'Weitergeben an' })).toHaveValue('manager');
  await demo.pane.getByLabel('Notiz').fill('Über meiner Grenze');
  await demo.expectAccessible();
  await demo.button('Weitergeben').click();
  await expect(demo.pane.getByRole('status')).toContainText('weitergegeben an: Leitung');

  await demo.signInAs('miriam');
  await expect(demo.pane.getByRole('status')).toContainText('Über meiner Grenze');
  await demo.button('Freigeben').click();
  await expect(demo.log.filter({ hasText: 'Freigegeben' })).toHaveText([/Miriam Lindhorst/]);
  await expect(demo.drafts).toHaveCount(1);
});

test('a clerk cannot approve or read the log, and an operator sees no case', async ({ demo, page }) => {
  await demo.signInAs('jonas');
  await expect(demo.decision).toContainText('eine andere, dazu berechtigte Person');
  await expect(demo.decision.getByRole('button')).toHaveText(['Ablehnen', 'Weitergeben']);
  await expect(page.getByRole('region', { name: 'Freigabeprotokoll' })).toContainText('fehlt Ihnen die Berechtigung');

  await demo.signInAs('olga');
  await expect(demo.pane.getByRole('alert')).toContainText('fehlt Ihnen die Berechtigung');
  await expect(demo.log.filter({ hasText: 'Mail eingegangen' })).toHaveCount(1);
});

test('a reply reaches the outbox exactly as shown, and asking again needs a confirmed repeat', async ({ demo }) => {
  await demo.select('Wann kommt unser Auftrag');
  const outgoing = demo.pane.getByRole('region', { name: 'Ausgehende Nachricht' });
  await expect(outgoing).toContainText('einkauf@sonnleitner-gartenbau.example');
  await expect(outgoing).toContainText('Daten dieses Partners');
  const shown = await outgoing.locator('blockquote').textContent();
  await demo.button('Freigeben').click();
  await expect(demo.pane.getByRole('status')).toContainText('Erledigt');

  expect(await demo.sent()).toEqual([{ to: 'einkauf@sonnleitner-gartenbau.example', text: shown }]);

  await demo.pick(Buffer.concat([Buffer.from('X-Copy: 2\r\n'), await readFile('samples/mail/05-order-status.eml')]));
  await expect(demo.pane.getByRole('alert')).toContainText('schon einmal freigegeben');
  await demo.button('Wiederholung bestätigen').click();
  await expect(demo.button('Freigeben')).toBeVisible();
});

test('each request of one mail is decided by itself', async ({ demo }) => {
  const attachments = await Promise.all(
    castings.lines.slice(0, 2).map(async (line, index) => ({
      filename: `Rechnung_${index + 1}.pdf`,
      content: await drawInvoice({ ...castings, number: `GF-26-340${index}`, lines: [line] }),
    })),
  );
  const text = 'Guten Tag,\n\nanbei unsere beiden Rechnungen.';
  await demo.pick(
    await buildMail({ from: 'rechnung@falkenau-guss.example', subject: 'Zwei Rechnungen', text, attachments }),
  );
  await expect(demo.pane.getByLabel('2 Anliegen in dieser Mail, 2 offen')).toBeVisible();
  await demo.button('Freigeben').click();
  await demo.pane.getByLabel('2 Anliegen in dieser Mail, 1 offen').selectOption('1');
  await expect(demo.button('Freigeben')).toBeVisible();
  await expect(demo.pane.getByRole('option')).toHaveText([/Erledigt/, /Wartet auf Freigabe/]);
  await demo.expectAccessible();
});
