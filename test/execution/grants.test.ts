import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { openSigner } from '../../backend/authorization/signing.ts';
import { createRegister } from '../../backend/connectors/register/register.ts';
import { createExecutor } from '../../backend/execution/executor.ts';
import { hashPackage } from '../../shared/package-hash.ts';
import { CUSTOMER, IBAN } from '../support/company.ts';
import { scratchFolder } from '../support/folders.ts';
import { formMail, invoiceMail, MAILBOX, refusal, setUpSystem } from '../support/system.ts';

const system = setUpSystem();
const signerIn = (folder) => openSigner(join(folder, 'keys', 'signing.pem'));
const rehashed = (content) => ({ ...content, hash: hashPackage(content) });

/** Approved, and kept from the worker by a stop of its class. */
async function held(mail = invoiceMail({ iban: IBAN.supplier })) {
  const { tenant } = system;
  const request = await tenant.submit(mail);
  await tenant.setMode(request.decision.package.actionType, 'stopped');
  await tenant.approve(request);
  const waiting = "select from pgboss.job where data->>'requestId' = $1 and state < 'completed'";
  await expect.poll(() => tenant.sql(waiting, request.id)).toEqual([]);
  return { ...request, offer: request.decision.package };
}

/** Zone 5 by itself. The stop is lifted without waking the worker. */
async function zoneFive({ id: requestId, offer }, connectors?) {
  const { store, dataFolder, clock, tenant } = system;
  await tenant.sql('delete from class_settings where tenant = $1', tenant.id);
  const signer = await signerIn(dataFolder);
  const outbox = { folder: join(dataFolder, 'outbox'), senderOf: () => ({ name: '', address: MAILBOX }) };
  const { execute } = createExecutor({ store, clock, outbox, connectors, publicKey: signer.publicKey });
  const claims = { tenant: tenant.id, requestId, revision: 1, hash: offer.hash, confirmedRecipients: [CUSTOMER] };
  return { execute, claims, signer, grant: await signer.signGrant(claims, clock()) };
}

describe('zone 5', () => {
  it('acts once on a true grant', async () => {
    const request = await held();
    const { execute, grant } = await zoneFive(request);
    await Promise.all(Array.from({ length: 5 }, () => execute({ grant, package: request.offer })));
    expect(await execute({ grant, package: request.offer })).toBeUndefined();
    expect(await system.tenant.drafts()).toHaveLength(1);
    expect((await system.tenant.events(request)).slice(-2)).toEqual(['dispatched', 'executed']);
  });

  it('refuses a forged, altered, unsigned or expired grant, and an approval passed off as one', async () => {
    const request = await held();
    const { execute, grant, claims, signer } = await zoneFive(request);
    const [header, payload, signature] = grant.split('.');
    const encode = (value) => Buffer.from(JSON.stringify(value)).toString('base64url');
    const content = JSON.parse(String(Buffer.from(payload, 'base64url')));
    const falseGrants = [
      await (await signerIn(scratchFolder())).signGrant(claims, new Date()),
      `${header}.${encode({ ...content, exp: content.exp + 1 })}.${signature}`,
      `${encode({ alg: 'none', typ: 'schleuse-grant+jwt' })}.${payload}.`,
      await signer.signGrant(claims, new Date(Date.now() - 60_000)),
      await signer.signApproval(content),
      '',
    ];
    for (const candidate of falseGrants) {
      await expect(execute({ grant: candidate, package: request.offer })).rejects.toMatchObject(
        refusal('invalid_grant'),
      );
    }
    expect(await system.tenant.drafts()).toEqual([]);
  });

  it('refuses another package than the granted one', async () => {
    const request = await held();
    const { execute, grant } = await zoneFive(request);
    const altered = { ...request.offer, objectId: 'R-2' };
    for (const candidate of [altered, rehashed(altered), { ...request.offer, extra: 1 }]) {
      await expect(execute({ grant, package: candidate })).rejects.toMatchObject(refusal('package_altered'));
    }
  });

  it.each([
    ['rejection', (request) => system.tenant.clerk.reject(request.id, { reason: 'Halt' })],
    ['stop', () => system.tenant.setMode('record_invoice', 'stopped')],
    [
      'correction, even if that is approved in turn',
      async (request) => {
        await system.tenant.clerk.correct(request.id, { revision: 1, values: { total: '5,00' } });
        await system.tenant.sql("update requests set state = 'approved' where id = $1", request.id);
      },
    ],
  ])('lets a later %s win over a grant', async (_, intervene) => {
    const request = await held();
    const { execute, grant } = await zoneFive(request);
    await intervene(request);
    expect(await execute({ grant, package: request.offer })).toBeUndefined();
    expect(await system.tenant.drafts()).toEqual([]);
  });

  it('passes outgoing mail through the gate again', async () => {
    const request = await held(formMail('order_status', { orderNumber: 'AU-50001' }));
    const offer = rehashed({ ...request.offer, recipients: ['x@fremd.example'] });
    const { execute, grant } = await zoneFive({ ...request, offer });
    expect(await execute({ grant, package: offer })).toEqual({ state: 'failed', failure: 'output_blocked' });
    expect(system.tenant.outbox()).toEqual([]);
  });

  it('does not overwrite a record that changed after the grant, and the case returns with the new diff', async () => {
    const { tenant } = system;
    const mail = await formMail('address_change', { street: 'Seeweg 9', postcode: '82319', city: 'Starnberg' });
    const request = await held(mail);
    const { execute, grant } = await zoneFive(request);
    await tenant.sql("update partners set street = 'Bergweg 1' where tenant = $1", tenant.id);
    expect(await execute({ grant, package: request.offer })).toEqual({ state: 'failed', failure: 'target_changed' });
    expect((await tenant.submit(mail)).decision.package.changes[0]).toMatchObject({
      old: 'Bergweg 1',
      new: 'Seeweg 9',
    });
  });

  it.each([
    ['an unconfirmed account', 'iban', IBAN.foreign],
    ['a total out of range', 'total', 10 ** 12],
    ['a malformed currency', 'currency', 'euro'],
  ])('has the register refuse %s even under a true grant', async (_, field, value) => {
    const request = await held();
    const changes = request.offer.changes.map((change) =>
      change.field === field ? { ...change, new: value } : change,
    );
    const offer = rehashed({ ...request.offer, changes });
    const { execute, grant } = await zoneFive({ ...request, offer });
    expect(await execute({ grant, package: offer })).toEqual({ state: 'failed', failure: 'target_refused' });
    expect(await system.tenant.rows('register_entries')).toEqual([]);
  });

  it('reads back before a retry when the target acted and its answer was lost', async () => {
    const request = await held();
    const register = createRegister(system);
    const apply = vi.fn((approved) =>
      register.apply(approved).then(() => Promise.reject(new Error('connection lost'))),
    );
    const { execute, grant } = await zoneFive(request, { register: { ...register, apply } });
    await expect(execute({ grant, package: request.offer })).rejects.toThrow('connection lost');
    expect(await execute({ grant, package: request.offer })).toMatchObject({ state: 'done' });
    expect(apply).toHaveBeenCalledOnce();
  });

  it('ends in `unknown`, and keeps the key, where the target cannot tell', async () => {
    const request = await held();
    const register = {
      apply: () => Promise.reject(new Error('time-out')),
      readBack: async () => ({ effect: 'unknown' }),
    };
    const { execute, grant } = await zoneFive(request, { register });
    await expect(execute({ grant, package: request.offer })).rejects.toThrow('time-out');
    expect(await execute({ grant, package: request.offer })).toEqual({ state: 'unknown' });
    expect((await system.tenant.submit(invoiceMail())).decision.reasons[0].code).toBe('duplicate_invoice');
  });
});

describe('between approval and dispatch', () => {
  async function resumed(request, expected) {
    await system.tenant.setMode('record_invoice', 'review');
    await expect.poll(() => system.tenant.current(request)).toMatchObject(expected);
    return system.tenant.drafts();
  }
  const storePackage = (request, offer) =>
    system.tenant.sql(
      'update decisions set record = $1::text::json where request_id = $2',
      JSON.stringify({ ...request.decision, package: offer }),
      request.id,
    );
  const withTotal = ({ offer }) => ({
    ...offer,
    changes: [{ ...offer.changes[0], new: 999_900 }, ...offer.changes.slice(1)],
  });
  const ALTERED = { state: 'failed', failure: 'package_altered' };

  it('an untouched package is executed once its class is started again', async () => {
    expect(await resumed(await held(), { state: 'done' })).toHaveLength(1);
  });

  it('a package changed in the database is refused', async () => {
    const request = await held();
    await storePackage(request, withTotal(request));
    expect(await resumed(request, ALTERED)).toEqual([]);
  });

  it('a package changed in the database together with its hash is refused', async () => {
    const request = await held();
    await storePackage(request, rehashed(withTotal(request)));
    expect(await resumed(request, ALTERED)).toEqual([]);
  });

  it('an approval written into the database is refused', async () => {
    const { tenant } = system;
    const other = await held(invoiceMail({ invoiceNumber: 'R-2' }));
    const request = await tenant.submit(invoiceMail());
    await tenant.sql('update approvals set request_id = $1 where request_id = $2', request.id, other.id);
    await tenant.sql("update requests set state = 'approved' where id = $1", request.id);
    expect(await resumed(request, ALTERED)).toEqual([]);
  });

  it('an approval expires', async () => {
    const request = await held();
    system.hoursAhead = 73;
    expect(await resumed(request, { state: 'review', revision: 2, approvals: [] })).toEqual([]);
  });

  it('a change of the reference data voids the approval', async () => {
    const request = await held();
    await system.tenant.sql("update partners set phone = '1' where tenant = $1", system.tenant.id);
    expect(await resumed(request, { state: 'review', revision: 2, approvals: [] })).toEqual([]);
  });
});
