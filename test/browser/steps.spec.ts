import { expect, test } from './support/demo.ts';

const CUSTOMER = 'einkauf@sonnleitner-gartenbau.example';
const NEW_ACCOUNT = 'DE38 1099 9730 0554 0192 82';

async function findPartner({ pane }, query, name) {
  await pane.getByRole('searchbox', { name: 'Partner suchen' }).fill(query);
  const matches = pane.getByRole('radiogroup', { name: 'Gefundene Partner' }).getByRole('radio');
  await expect(matches).toHaveCount(1);
  await pane.getByRole('radio', { name }).check();
}

async function approveAsAnnaAndMiriam(demo) {
  await expect(demo.decision).toContainText('Freigaben: 0 von 2');
  await demo.button('Freigeben').click();
  await expect(demo.decision).toContainText('Freigaben: 1 von 2 (Anna Reuter)');
  await expect(demo.button('Freigeben')).toHaveCount(0);
  await demo.signInAs('miriam');
  await demo.button('Freigeben').click();
  await expect(demo.pane.getByRole('status')).toHaveText(/Erledigt.*Beleg.*Anna Reuter, Miriam Lindhorst/);
}

test('a bank change takes a call-back to the stored number, and then two people', async ({ demo }) => {
  const { pane } = demo;
  await demo.select('Neue Bankverbindung ab sofort');
  await demo.button('Rückruf erfassen').click();
  await expect(demo.decision).toContainText('+49 361 5550 63 Wählen Sie keine Nummer aus der Mail.');
  const account = pane.getByRole('textbox', { name: 'Welche IBAN' });
  await expect(account).toHaveValue('');
  await pane.getByRole('textbox', { name: 'Mit wem' }).fill('Frau Oberlin');
  await account.fill('DE33 8209 9470 0230 0188 56');
  await expect(demo.button('Rückruf speichern')).toBeDisabled();
  await pane.getByRole('radio', { name: 'Nein, es wird ersetzt' }).check();
  await demo.button('Rückruf speichern').click();
  await expect(account).toHaveAccessibleDescription(/nicht die IBAN aus der Mail/);
  await demo.expectAccessible();

  await account.fill(NEW_ACCOUNT.toLowerCase());
  await demo.button('Rückruf speichern').click();
  await expect(demo.value('Konto')).toHaveText(/DE33.*DE38.*im Rückruf bestätigt/);
  await expect(pane.getByText('Anna Reuter hat +49 361 5550 63 angerufen')).toBeVisible();
  await demo.expectAccessible();
  await approveAsAnnaAndMiriam(demo);
});

test('whoever assigns a partner cannot approve, and the reply goes to the confirmed address', async ({ demo }) => {
  const { pane } = demo;
  await demo.select('Liefertermin für Auftrag');
  await demo.button('Partner einmalig zuordnen').click();
  await findPartner(demo, 'varga', 'Haustechnik Varga');
  await demo.expectAccessible();
  await demo.button('Zuordnen').click();
  await expect(pane.getByRole('main')).toContainText('gehört zu einem anderen Partner');

  await demo.button('Anderen Partner wählen').click();
  await findPartner(demo, 'gaertnerei', 'Gärtnerei Sonnleitner');
  await demo.button('Zuordnen').click();
  await expect(demo.decision).toContainText('eine andere, dazu berechtigte Person');
  await expect(demo.button('Freigeben')).toHaveCount(0);

  await demo.signInAs('miriam');
  await expect(demo.button('Freigeben')).toBeVisible();
  await expect(pane.getByRole('main')).toContainText('Partner von Hand zugeordnet');
  await demo.expectAccessible();
  await demo.button('Freigeben').click();
  await expect(pane.getByRole('status')).toContainText('Erledigt');
  expect(await demo.sent()).toMatchObject([{ to: CUSTOMER }]);
});

test('two people add a sender’s domain, and the mail’s own request then goes on', async ({ demo }) => {
  const { pane } = demo;
  await demo.select('Liefertermin für Auftrag');
  await demo.button('Absender dauerhaft aufnehmen').click();
  await findPartner(demo, 'landshut', 'Gärtnerei Sonnleitner');
  await pane.getByRole('radio', { name: 'Alle Adressen der Domain' }).check();
  await demo.expectAccessible();
  await demo.button('Zur Freigabe vorlegen').click();
  await expect(demo.value('Domain')).toContainText('blumenhof-isarau.example');
  await approveAsAnnaAndMiriam(demo);
  // The second click lands on the approve button that has just appeared.
  await demo.button('Zum nächsten offenen Anliegen').dblclick({ position: { x: 30, y: 15 } });
  await expect(pane.getByRole('heading', { name: /Stand von Auftrag AB-51257/ })).toBeVisible();
  await demo.button('Ablehnen').click();
  await expect(pane.getByRole('textbox', { name: 'Grund der Ablehnung' })).toBeVisible();
  await expect(demo.log.filter({ hasText: 'Freigegeben' })).toHaveCount(2);
});

test('an edited reply is blocked by rule, can go back to the template, and is sent once mended', async ({ demo }) => {
  const { pane } = demo;
  const text = pane.getByRole('textbox', { name: 'Text der Antwort' });
  const outgoing = pane.getByRole('region', { name: 'Ausgehende Nachricht' }).locator('blockquote');
  async function save(button, reply) {
    await demo.button(button).click();
    await text.fill(reply);
    await demo.button('Speichern und prüfen').click();
  }
  await demo.select('Wann kommt unser Auftrag');
  const template = await outgoing.textContent();
  await save('Bearbeiten', 'Fragen Sie die Haustechnik Varga GmbH.');
  await expect(pane.getByRole('alert')).toContainText('Anderer Partner oder interner Begriff Haustechnik Varga GmbH');
  await demo.button('Zurück zur Vorlage').click();
  await expect(outgoing).toHaveText(template);

  const blocked = 'Ihr Auftrag AB-51257 ist unterwegs: https://spur.example/paket';
  await save('Bearbeiten', blocked);
  await expect(pane.getByRole('alert')).toContainText('Link oder Webadresse https://spur.example/paket');
  await expect(demo.button('Freigeben')).toHaveCount(0);
  await demo.button('Antwort ändern').click();
  await expect(text).toHaveValue(blocked);
  await demo.expectAccessible();

  const mended = 'Ihr Auftrag AB-51257 ist unterwegs. Frohe Feiertage!\n';
  await text.fill(mended);
  await demo.button('Speichern und prüfen').click();
  await demo.button('Freigeben').click();
  await expect(pane.getByRole('status')).toContainText('Erledigt');
  expect(await demo.sent()).toEqual([{ to: CUSTOMER, text: mended }]);
});

test('a model’s other reading is shown, and its draft counts only once a person takes it', async ({ demo, page }) => {
  const { pane } = demo;
  const draft = 'Ihre Ware ist schon unterwegs.';
  await expect(demo.value('Betrag')).toBeVisible();
  // The demo has no language model, so what one would add is put into the backend's answer.
  await page.route('**/api/cases?*', async (route) => {
    const json = await (await route.fetch()).json();
    const [request] = json.requests;
    const fields = { orderNumber: request.decision.fields.orderNumber.provenance.passage };
    request.replyDraft = draft;
    request.otherReading = { by: 'model', requests: [{ caseType: 'cancellation', fields }] };
    request.decision.findings.push({ code: 'analysers_disagree', channel: 'analysis', severity: 'warning' });
    await route.fulfill({ json });
  });
  await demo.select('Wann kommt unser Auftrag');
  await expect(pane.getByRole('alert')).toHaveText(
    /Sprachmodell liest stattdessen:\s*Stornierung\s*Auftrag\s*AB-51257/,
  );
  await demo.button('Bearbeiten').click();
  await expect(pane.getByRole('textbox')).not.toHaveValue(draft);
  await pane.getByText('Vorschlag des Sprachmodells').click();
  await expect(demo.decision).toContainText('Ungeprüft');
  await demo.expectAccessible();
  await demo.button('Vorschlag übernehmen').click();
  await demo.button('Speichern und prüfen').click();
  await expect(pane.getByRole('region', { name: 'Ausgehende Nachricht' })).toContainText(draft);
});
