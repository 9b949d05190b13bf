import { readFileSync } from 'node:fs';
import { z } from 'zod';
import { Actor, Role } from '../../shared/api.ts';
import { createApp } from '../http/app.ts';
import { addinPages } from '../http/pages.ts';
import { DEFAULT_APPROVAL_HOURS } from '../operations/configuration.ts';
import { type RunningServer, startServer } from '../operations/start-server.ts';
import { packagePath } from '../package-path.ts';
import { BUILT_IN_PLAYBOOKS } from '../playbooks/built-in.ts';
import { hasImported, importReference } from '../reference/import/import-reference.ts';
import { folderSource, readCompany } from '../reference/import/read-folder.ts';
import { createDemoSignIn, refuseForeignOrigin } from './demo-sign-in.ts';
import { officeJsFiles } from './office-js-files.ts';

const TENANT = 'demo';

const SamplePeople = z.object({ mailbox: z.string(), people: z.array(Actor.extend({ roles: z.array(Role) })) });

export interface DemoOptions {
  dataFolder: string;
  port: number;
  /** Read at the first start only. */
  referenceFolder?: string | undefined;
}

export async function startDemo({
  dataFolder,
  port,
  referenceFolder,
}: DemoOptions): Promise<RunningServer & { link: string }> {
  const source = folderSource(referenceFolder ?? packagePath('samples/reference'));
  const company = readCompany(source);
  const { mailbox, people } = SamplePeople.parse(JSON.parse(readFileSync(packagePath('samples/people.json'), 'utf8')));
  const { secret, verifyToken } = createDemoSignIn(
    people.map((person) => ({ ...person, tenant: TENANT, mailboxes: [mailbox] })),
  );

  const server = await startServer({
    dataFolder,
    verifyToken,
    playbooks: BUILT_IN_PLAYBOOKS,
    approvalHours: DEFAULT_APPROVAL_HOURS,
    tenants: [{ id: TENANT, company, replyFrom: mailbox }],
    listen: { host: '127.0.0.1', port },
    async prepare(store) {
      if (await store.read({ tenant: TENANT, role: 'importer' }, hasImported)) return;
      await importReference({ store, tenant: TENANT, company, source, intent: 'console', now: new Date() });
    },
    createApp: (service) =>
      createApp({ service, guard: refuseForeignOrigin, contentSources: { frameAncestors: ["'self'"] } })
        .get('/office-js/*', officeJsFiles('/office-js'))
        .get('*', addinPages()),
  });
  // In the fragment, the secret reaches no server log and no Referer header.
  return { ...server, link: `http://127.0.0.1:${server.port}/demo/#token=${secret}` };
}
