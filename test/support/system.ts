import { randomUUID } from 'node:crypto';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { afterAll, beforeAll, beforeEach, inject } from 'vitest';
import { createApiClient } from '../../addin/api/client.ts';
import { startService } from '../../backend/cases/start-service.ts';
import { createDemoSignIn } from '../../backend/demo/demo-sign-in.ts';
import { extractMail } from '../../backend/extraction/extract-mail.ts';
import { createApp } from '../../backend/http/app.ts';
import { BUILT_IN_PLAYBOOKS } from '../../backend/playbooks/built-in.ts';
import { importReference } from '../../backend/reference/import/import-reference.ts';
import { openStore } from '../../backend/store/store.ts';
import { buildMail } from './build-mail.ts';
import { CUSTOMER, company, SUPPLIER, sourceWith } from './company.ts';
import { preparedDataFolder, scratchFolder } from './folders.ts';
import { form, formAnalyser, INVOICE } from './form-analyser.ts';

export const MAILBOX = 'eingang@ventilwerk.example';

const ROLES = {
  clerk: ['clerk'],
  approver: ['approver'],
  colleague: ['approver'],
  manager: ['manager'],
  security: ['security'],
  operator: ['operator'],
  nobody: [],
};

export const formMail = (caseType, fields, { from = CUSTOMER, text = '', ...more } = {}) =>
  buildMail({ from, subject: caseType, text: form(fields, text), ...more });
export const invoiceMail = (fields = {}, more = {}) =>
  formMail('supplier_invoice', { ...INVOICE, ...fields }, { from: SUPPLIER, ...more });
export const refusal = (code) => ({ name: 'SchleuseError', code });

async function openTestStore() {
  const server = inject('postgresUrl');
  const dataFolder = server ? scratchFolder() : await preparedDataFolder();
  if (!server) return { dataFolder, store: await openStore({ dataFolder }) };
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  const client = new pg.Client(`${server}/prepared`);
  await client.connect();
  await client.query(`CREATE DATABASE ${name}`).finally(() => client.end());
  return { dataFolder, store: await openStore({ dataFolder, databaseUrl: `${server}/${name}` }) };
}

function describeTenant(system, id, secret) {
  const tokenOf = (name) => `${secret}.${id}-${name}`;
  const fetch = (path, request) => system.app.request(path, request);
  const clients = [...Object.keys(ROLES), 'outsider'].map((name) => [
    name,
    createApiClient({ getToken: () => tokenOf(name), fetch }),
  ]);
  const outbox = join(system.dataFolder, 'outbox', id);
  const tenant = {
    id,
    tokenOf,
    ...Object.fromEntries(clients),
    async call(name, method, path, body?) {
      const headers = { Authorization: `Bearer ${tokenOf(name)}`, 'Content-Type': 'application/json' };
      const response = await fetch(`/api${path}`, { method, headers, body: JSON.stringify(body) });
      return { status: response.status, ...(await response.json()) };
    },
    /** Gives the first request, with its case's id and its hash. */
    async submit(mail) {
      const view = await tenant.clerk.submit({ mailbox: MAILBOX, bytes: await mail });
      const [request] = view.requests;
      return { ...request, caseId: view.id, hash: request.decision.package?.hash };
    },
    approve: async ({ id: requestId, hash }, name = 'approver') =>
      (await tenant[name].approve(requestId, { hash })).requests.find((request) => request.id === requestId),
    current: async ({ caseId, id: requestId }) =>
      (await tenant.clerk.getCase(caseId)).requests.find((request) => request.id === requestId),
    setMode: (actionType, mode, caps = {}) => tenant.call('operator', 'PUT', `/modes/${actionType}`, { mode, ...caps }),
    drafts: async () => (await tenant.approver.draftInvoices()).invoices,
    events: async ({ caseId }) =>
      (await tenant.operator.auditLog({ caseId })).entries.map(({ event }) => event).reverse(),
    outbox: () =>
      existsSync(outbox)
        ? readdirSync(outbox)
            .filter((name) => name.endsWith('.eml'))
            .map((name) => join(outbox, name))
        : [],
    /** As the database's owner, past roles and row-level security. */
    sql: async (text, ...values) => (await system.store.database.executeSql(text, values)).rows,
    rows: (table) => tenant.sql(`select * from ${table} where tenant = $1`, id),
  };
  return tenant;
}

/** The whole backend in this process, behind its HTTP API. Each test gets a fresh tenant as `system.tenant`. */
export function setUpSystem({ analyser = formAnalyser, extractor = { extract: extractMail }, ...options } = {}) {
  const system = { hoursAhead: 0, clock: () => new Date(Date.now() + system.hoursAhead * 3_600_000) };
  const people = [];
  const tenants = [];
  const { secret, verifyToken } = createDemoSignIn(people);

  system.addTenant = async (changedFiles?) => {
    const id = `t${tenants.length}`;
    tenants.push({ id, company, replyFrom: MAILBOX });
    for (const [name, roles] of Object.entries(ROLES))
      people.push({ id: `${id}-${name}`, name, roles, tenant: id, mailboxes: [MAILBOX] });
    people.push({
      id: `${id}-outsider`,
      name: 'outsider',
      roles: ['manager'],
      tenant: id,
      mailboxes: ['personal@ventilwerk.example'],
    });
    await importReference({
      store: system.store,
      tenant: id,
      company,
      source: sourceWith(changedFiles),
      intent: 'console',
      now: new Date(),
    });
    return describeTenant(system, id, secret);
  };

  beforeAll(async () => {
    Object.assign(system, await openTestStore());
    const { store, dataFolder, clock } = system;
    const readers = { analyser, extractor };
    Object.assign(
      system,
      await startService({
        store,
        dataFolder,
        clock,
        readers,
        tenants,
        verifyToken,
        playbooks: BUILT_IN_PLAYBOOKS,
        approvalHours: 72,
        ...options,
      }),
    );
    system.app = createApp({ service: system.service, contentSources: { frameAncestors: ["'self'"] } });
  });
  beforeEach(async () => {
    system.hoursAhead = 0;
    system.tenant = await system.addTenant();
  });
  afterAll(async () => {
    await system.stop();
    await system.store.database.close();
  });
  return system;
}
