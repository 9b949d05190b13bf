import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { generateKeyPair } from 'jose';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { schleuse, startSchleuse } from '../support/command.ts';
import { FILES, IBAN, writeReferenceFolder } from '../support/company.ts';
import { preparedDataFolder, scratchFolder } from '../support/folders.ts';
import { startIdentityProvider } from '../support/identity-provider.ts';
import { invoiceMail, MAILBOX, refusal } from '../support/system.ts';

const provider = await startIdentityProvider();
afterAll(provider.close);

function writeConfiguration(settings = {}, tenant = {}) {
  const path = join(scratchFolder(), 'schleuse.json');
  const mailboxes = [{ address: MAILBOX, people: ['person-1'] }];
  const tenants = [
    { id: 'aurach', ...JSON.parse(FILES['tenant.json']), identityProvider: provider.settings, mailboxes, ...tenant },
  ];
  writeFileSync(path, JSON.stringify({ port: 0, tenants, ...settings }));
  return path;
}

describe('schleuse serve refuses to start', () => {
  it.each([
    ['without a configuration', () => join(scratchFolder(), 'absent.json'), 'identity provider'],
    [
      'without an identity provider',
      () => writeConfiguration({}, { identityProvider: undefined }),
      'does not start without an identity provider',
    ],
    [
      'with keys over plain http',
      () => writeConfiguration({}, { identityProvider: { ...provider.settings, jwksUrl: 'http://keys.example/' } }),
      'Use https',
    ],
    ['with a misspelt setting', () => writeConfiguration({ scaner: {} }), 'scaner'],
  ])('%s', async (_, configuration, message) => {
    const { code, stderr } = await schleuse('serve', '--config', configuration());
    expect([code, stderr]).toEqual([1, expect.stringContaining(message)]);
  });
});

describe('a served installation', () => {
  let configuration;
  let server;
  const clientFor = async (...token) => server.clientWith(await provider.sign(...token));

  beforeAll(async () => {
    configuration = writeConfiguration({ dataFolder: await preparedDataFolder() });
    const imported = await schleuse('import', writeReferenceFolder(scratchFolder()), '--config', configuration);
    expect(imported.stdout).toBe('Imported 5 partners, 7 orders, 5 invoices, 2 items.\n');
    server = await startSchleuse('serve', '--config', configuration);
  });
  afterAll(() => server.stop());

  it('takes roles from the token, and tenant and mailboxes from the configuration', async () => {
    const client = await clientFor();
    expect(await client.session()).toMatchObject({
      person: { name: 'Eva Brandl' },
      tenant: { id: 'aurach' },
      roles: ['approver'],
      mailboxes: [MAILBOX],
    });
    const mail = { mailbox: MAILBOX, bytes: await invoiceMail() };
    expect((await client.submit(mail)).requests[0].decision.partner.id).toBe('L1');
    await expect((await clientFor({ oid: 'person-2' })).submit(mail)).rejects.toMatchObject(refusal('forbidden'));
  });

  it.each([
    ['another issuer', async () => [{ iss: 'https://other.example/v2.0' }]],
    ['another audience', async () => [{ aud: 'graph' }]],
    ['another scope', async () => [{ scp: 'access_as_user_not' }]],
    ['no scope', async () => [{ scp: undefined }]],
    ['a past expiry', async () => [{ exp: 1 }]],
    ['no expiry', async () => [{ exp: undefined }]],
    ["the rule's id", async () => [{ oid: 'system:rule' }]],
    ['another key', async () => [{}, { key: (await generateKeyPair('RS256')).privateKey }]],
    ['a symmetric algorithm', async () => [{}, { key: new Uint8Array(32), alg: 'HS256' }]],
  ])('refuses a token with %s', async (_, token) => {
    await expect((await clientFor(...(await token()))).session()).rejects.toMatchObject(refusal('unauthenticated'));
  });

  it("has neither the demo's sign-in nor its pages", async () => {
    await expect(server.as('anna').session()).rejects.toMatchObject(refusal('unauthenticated'));
    for (const path of ['/demo/', '//demo/', '/%64emo/', '/office-js/office.js'])
      expect((await fetch(server.origin + path)).status).toBe(404);
  });

  it('keeps a second process out of its data', async () => {
    expect((await schleuse('audit', 'verify', '--config', configuration)).stderr).toContain('(store_locked)');
  });

  it('leaves an intact log, and takes no change of trust from the console', async () => {
    expect(await server.stop()).toBe(0);
    const changed = writeReferenceFolder(scratchFolder(), {
      'partners.csv': FILES['partners.csv'].replace(IBAN.supplier, IBAN.foreign),
    });
    expect(await schleuse('import', changed, '--config', configuration)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('two people'),
    });
    expect((await schleuse('audit', 'verify', '--config', configuration)).stdout).toMatch(/^Intact: 3 entries/);
  });
});
