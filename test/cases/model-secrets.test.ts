import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, describe, expect, inject, it, vi } from 'vitest';
import { startMockServer } from '../analysis/model/mock-server.ts';
import { buildMail } from '../support/build-mail.ts';
import { schleuse, startSchleuse } from '../support/command.ts';
import { CUSTOMER, FILES, IBAN, writeReferenceFolder } from '../support/company.ts';
import { preparedDataFolder, scratchFolder } from '../support/folders.ts';
import { startIdentityProvider } from '../support/identity-provider.ts';
import { MAILBOX } from '../support/system.ts';

const mock = await startMockServer();
afterAll(mock.close);

const postgres = inject('postgresUrl');
const bytes = await buildMail({
  from: CUSTOMER,
  html: '<p>Bitte stornieren Sie unseren Auftrag AU-50001.</p><p style="display:none">MARKER-hidden</p>',
});

describe('schleuse serve with a language model', () => {
  it('sends it no secret, no reference data and no withheld text', async () => {
    const provider = await startIdentityProvider();
    const configuration = join(scratchFolder(), 'schleuse.json');
    const mailboxes = [{ address: MAILBOX, people: 'everyone' }];
    const content = {
      port: 0,
      dataFolder: await preparedDataFolder(),
      databaseUrl: postgres && `${postgres}/prepared?application_name=MARKER-database`,
      model: { provider: 'anthropic', url: mock.url, name: 'small', keyVariable: 'MODEL_KEY', ask: 'always' },
      tenants: [{ id: 'aurach', ...JSON.parse(FILES['tenant.json']), identityProvider: provider.settings, mailboxes }],
    };
    writeFileSync(configuration, JSON.stringify(content));
    vi.stubEnv('MODEL_KEY', 'MARKER-key');
    await schleuse('import', writeReferenceFolder(scratchFolder()), '--config', configuration);
    const server = await startSchleuse('serve', '--config', configuration);
    const token = await provider.sign();
    try {
      await server.clientWith(token).submit({ mailbox: MAILBOX, bytes });
    } finally {
      await Promise.all([server.stop(), provider.close()]);
    }
    const [{ raw, headers }] = mock.calls;
    expect([raw, headers['x-api-key']]).toEqual([expect.stringContaining('AU-50001'), 'MARKER-key']);
    for (const secret of ['MARKER', token, IBAN.company, 'AU-50002']) expect(raw).not.toContain(secret);
  });
});
