import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startSchleuse } from '../support/command.ts';
import { writeReferenceFolder } from '../support/company.ts';
import { pdfInvoiceMail } from '../support/realistic-mail.ts';
import { percentile, printTable, timed } from './measure.ts';

const WARM_UP = 20;
const MAILS = 200;

async function walk(client, mail) {
  const [upload, { requests }] = await timed(() => client.submit(mail));
  const [again] = await timed(() => client.submit(mail));
  const [{ id, decision }] = requests;
  const [approval, approved] = await timed(() => client.approve(id, { hash: decision.package.hash }));
  if (!approved.requests[0].receipt) throw new Error('An approval came back without its receipt.');
  return {
    'upload of a PDF invoice to its package': upload,
    'the same mail again, to its package': again,
    'approval to receipt': approval,
  };
}

/** One client on loopback, against the demo with its durable embedded store. */
export async function benchHttp() {
  const folder = mkdtempSync(join(tmpdir(), 'schleuse-bench-'));
  const { mailbox } = JSON.parse(readFileSync('samples/people.json', 'utf8'));
  const demo = await startSchleuse('demo', '--data', join(folder, 'data'), '--reference', writeReferenceFolder(folder));
  try {
    const walks = [];
    for (let index = 0; index < WARM_UP + MAILS; index++) {
      walks.push(await walk(demo.as('anna'), { mailbox, bytes: await pdfInvoiceMail(`RE-${10_000 + index}`) }));
    }
    const rows = Object.keys(walks[0]).map((name) => {
      const times = walks.slice(WARM_UP).map((steps) => steps[name]);
      return [name, ...[0.5, 0.95].map((share) => percentile(times, share).toFixed(0))];
    });
    printTable(['over HTTP, ms', 'median', 'p95'], rows);
  } finally {
    await demo.stop();
    rmSync(folder, { recursive: true });
  }
}
