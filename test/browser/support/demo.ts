import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import AxeBuilder from '@axe-core/playwright';
import { test as base, expect } from '@playwright/test';
import { simpleParser } from 'mailparser';
import { startDemo } from './demo-server.ts';

export { expect };

// Chromium reports an event handler as soon as DOMPurify parses it, in a document where nothing can run.
const POLICY_BREACH = /^(?!Executing inline event handler).*Content Security Policy/;

function driverOf(page, server) {
  const pane = page.frameLocator('aside iframe');
  const rowsOf = (name) => page.getByRole('region', { name }).locator('tbody tr');
  return {
    server,
    pane,
    log: rowsOf('Freigabeprotokoll'),
    drafts: rowsOf('Rechnungsentwürfe im Register'),
    highlight: pane.locator('figure mark'),
    decision: pane.getByRole('contentinfo'),
    button: (name) => pane.getByRole('button', { name, exact: true }),
    value: (label) => pane.getByRole('listitem').filter({ has: pane.getByText(label, { exact: true }) }),
    select: (subject) => page.getByRole('navigation').getByRole('button', { name: subject }).click(),
    signInAs: (personId) => page.getByLabel('Angemeldet als').selectOption(personId),
    pick: (buffer, name = 'eigene.eml') =>
      page.locator('input[type=file]').setInputFiles({ name, mimeType: 'message/rfc822', buffer }),
    async sent() {
      const outbox = join(server.data, 'outbox');
      const files = (await readdir(outbox, { recursive: true })).filter((name) => name.endsWith('.eml'));
      const mails = await Promise.all(files.map(async (name) => simpleParser(await readFile(join(outbox, name)))));
      return mails.map(({ to, text }) => ({ to: to.text, text }));
    },
    async expectAccessible() {
      // The mail's own markup is the sender's, and its frame lets no script in.
      const { violations } = await new AxeBuilder({ page }).exclude('iframe[sandbox]').analyze();
      expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
    },
  };
}

/** Each test gets a fresh demo, and fails on any outside request, script error, dialog or breach of the page's CSP. */
export const test = base.extend({
  // Creating the database is most of a first start, so it is done once and copied.
  template: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const first = await startDemo();
      await first.stop();
      await use(first.data);
      await first.discard();
    },
    { scope: 'worker' },
  ],
  demo: async ({ page, context, template }, use) => {
    const server = await startDemo(template);
    const { origin } = new URL(server.link);
    const faults = [];
    await context.route(
      (url) => url.origin !== origin,
      (route) => {
        faults.push(`outside request: ${route.request().url()}`);
        return route.abort();
      },
    );
    page.on('pageerror', (error) => faults.push(`script error: ${error.message}`));
    page.on('console', (message) => POLICY_BREACH.test(message.text()) && faults.push(message.text()));
    page.on('dialog', (dialog) => {
      faults.push(`dialog: ${dialog.message()}`);
      return dialog.dismiss();
    });
    try {
      await page.goto(server.link);
      await use(driverOf(page, server));
      expect(faults).toEqual([]);
    } finally {
      await server.discard();
    }
  },
});
