import { readFileSync } from 'node:fs';
import { get } from 'node:http';
import { describe, expect, it, onTestFinished } from 'vitest';
import { BackendUnreachable } from '../../addin/api/client.ts';
import { startSchleuse } from '../support/command.ts';
import { writeReferenceFolder } from '../support/company.ts';
import { preparedDataFolder, scratchFolder } from '../support/folders.ts';
import { pdfInvoiceMail } from '../support/realistic-mail.ts';

const { mailbox } = JSON.parse(readFileSync('samples/people.json', 'utf8'));

async function startDemo(dataFolder) {
  const demo = await startSchleuse('demo', '--data', dataFolder, '--reference', writeReferenceFolder(scratchFolder()));
  onTestFinished(() => demo.stop());
  return demo;
}

describe('schleuse demo', () => {
  it('answers only with its token, its own Host and its own Origin', async () => {
    const { origin, secret } = await startDemo(await preparedDataFolder());
    const statusWith = (headers) =>
      new Promise((resolve) => {
        get(`${origin}/api/session`, { headers: { Authorization: `Bearer ${secret}.anna`, ...headers } }, (response) =>
          resolve(response.resume().statusCode),
        );
      });
    expect(origin).toMatch(/^http:\/\/127\.0\.0\.1:/);
    expect(await statusWith({ Origin: origin })).toBe(200);
    expect(await statusWith({ Origin: 'https://fremd.example' })).toBe(403);
    expect(await statusWith({ Origin: 'null' })).toBe(403);
    expect(await statusWith({ Host: '127.0.0.1.fremd.example' })).toBe(403);
    expect(await statusWith({ Authorization: `Bearer ${secret}x.anna` })).toBe(401);
    expect(await statusWith({ Authorization: `Bearer ${secret}.unknown` })).toBe(401);
  });

  it('keeps all that it acknowledged through kill -9, and doubles nothing', async () => {
    const dataFolder = await preparedDataFolder();
    const acknowledged = new Map();
    let sent = 0;

    for (const killAfter of [3, 8, 13]) {
      const demo = await startDemo(dataFolder);
      const client = demo.as('anna');
      let answers = 0;
      const acknowledge = (view, isApproved) => {
        acknowledged.set(view.id, isApproved);
        // The other senders are in mid-request at this moment.
        if (++answers === killAfter) demo.stop('SIGKILL');
      };
      const keepSending = async () => {
        for (;;) {
          const view = await client.submit({ mailbox, bytes: await pdfInvoiceMail(`RE-${++sent + 1000}`) });
          acknowledge(view, false);
          const [{ id, decision }] = view.requests;
          acknowledge(await client.approve(id, { hash: decision.package.hash }), true);
        }
      };
      const ends = await Promise.all([1, 2, 3].map(() => keepSending().catch((error) => error)));
      for (const end of ends) expect(end).toBeInstanceOf(BackendUnreachable);
      await demo.stop('SIGKILL');
    }

    const client = (await startDemo(dataFolder)).as('anna');
    const load = () => Promise.all([...acknowledged.keys()].map(async (id) => (await client.getCase(id)).requests[0]));
    await expect
      .poll(async () => (await load()).filter(({ state }) => state !== 'done' && state !== 'review'))
      .toEqual([]);
    const requests = await load();
    const approved = requests.filter((_, index) => [...acknowledged.values()][index]);
    expect(approved.length).toBeGreaterThan(3);
    expect(approved.filter(({ state }) => state !== 'done')).toEqual([]);
    const done = requests.filter(({ state }) => state === 'done').map(({ decision }) => decision.package.objectId);
    expect((await client.draftInvoices()).invoices.map(({ invoiceNumber }) => invoiceNumber).sort()).toEqual(
      done.sort(),
    );
  });
});
