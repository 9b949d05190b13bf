import { describe, expect, it } from 'vitest';
import { FILES, IBAN, SUPPLIER } from '../support/company.ts';
import { formMail, invoiceMail, MAILBOX, refusal, setUpSystem } from '../support/system.ts';

const system = setUpSystem();
const offerIn = (view, index = 0) => ({
  ...view.requests[index],
  caseId: view.id,
  hash: view.requests[index].decision.package?.hash,
});
const partner = async (id) => (await system.tenant.rows('partners')).find((row) => row.id === id);
const isDone = (request) => expect.poll(() => system.tenant.current(request)).toMatchObject({ state: 'done' });

describe('correcting', () => {
  it('reruns the checks', async () => {
    const { tenant } = system;
    const offer = await tenant.submit(invoiceMail({ orderNumber: 'BE-2027-1001' }));
    const corrected = offerIn(await tenant.clerk.correct(offer.id, { revision: 1, values: { total: '2.000,00' } }));
    expect([corrected.state, corrected.decision.reasons[0].code]).toEqual(['stopped', 'amount_mismatch']);
  });

  it('voids an approval that waits for its execution', async () => {
    const { tenant } = system;
    await tenant.setMode('record_invoice', 'stopped');
    const offer = await tenant.submit(invoiceMail());
    expect(await tenant.approve(offer)).toMatchObject({ state: 'approved', held: true });
    const corrected = offerIn(await tenant.clerk.correct(offer.id, { revision: 1, values: { total: '900' } }));
    expect(corrected).toMatchObject({ state: 'review', approvals: [] });
    await tenant.setMode('record_invoice', 'review');
    await tenant.approve(corrected);
    await expect.poll(tenant.drafts).toMatchObject([{ total: 90_000 }]);
  });

  it.each([
    [1, { total: '1.234' }, 'invalid_value'],
    [1, { total: '' }, 'invalid_value'],
    [1, { invoiceNumber: 'R\u00001' }, 'invalid_value'],
    [1, { constructor: 'x' }, 'invalid_value'],
    [2, { total: '5,00' }, 'stale_revision'],
  ])('revision %i with %j is refused as %s', async (revision, values, code) => {
    const { tenant } = system;
    const offer = await tenant.submit(invoiceMail());
    await expect(tenant.clerk.correct(offer.id, { revision, values })).rejects.toMatchObject(refusal(code));
    expect((await tenant.current(offer)).revision).toBe(1);
  });

  it('does not carry a confirmed repeat over to other values', async () => {
    const { tenant } = system;
    const order = (quantity) => tenant.submit(formMail('new_order', { lines: [`${quantity} VA-100`] }));
    for (const quantity of [3, 5]) await tenant.approve(await order(quantity));
    const { id } = await order(3);
    await tenant.clerk.confirmRepeat(id, { revision: 1 });
    const corrected = offerIn(await tenant.clerk.correct(id, { revision: 2, values: { lines: '5 VA-100' } }));
    expect(corrected.decision.reasons).toMatchObject([{ code: 'repeated_action' }]);
  });

  it('is over once the request is done', async () => {
    const { tenant } = system;
    const offer = await tenant.submit(invoiceMail());
    await tenant.approve(offer);
    await isDone(offer);
    await expect(tenant.clerk.correct(offer.id, { revision: 1, values: {} })).rejects.toMatchObject(
      refusal('wrong_state'),
    );
    await expect(tenant.clerk.reject(offer.id, { reason: 'Zu spät' })).rejects.toMatchObject(refusal('wrong_state'));
  });
});

describe('rejecting and escalating', () => {
  it('a rejection needs a reason, ends the request, and frees its invoice number', async () => {
    const { tenant } = system;
    await tenant.setMode('record_invoice', 'stopped');
    const offer = await tenant.submit(invoiceMail());
    await tenant.approve(offer);
    for (const reason of [' ', '\ud800']) {
      await expect(tenant.clerk.reject(offer.id, { reason })).rejects.toMatchObject(refusal('invalid_request'));
    }
    const rejected = offerIn(await tenant.clerk.reject(offer.id, { reason: 'Nie bestellt' }));
    expect(rejected).toMatchObject({ state: 'rejected', rejection: { reason: 'Nie bestellt' }, actions: [] });
    await expect(tenant.approve(offer)).rejects.toMatchObject(refusal('wrong_state'));
    expect((await tenant.submit(invoiceMail())).state).toBe('review');
  });

  it('an escalated request is approved by its role only', async () => {
    const { tenant } = system;
    const offer = await tenant.submit(invoiceMail());
    await tenant.clerk.escalate(offer.id, { role: 'security', note: 'Seltsamer Ton' });
    await expect(tenant.approve(offer)).rejects.toMatchObject(refusal('forbidden'));
    await expect(tenant.approver.escalate(offer.id, { role: 'approver', note: '' })).rejects.toMatchObject(
      refusal('forbidden'),
    );
    await tenant.security.escalate(offer.id, { role: 'approver', note: 'Geprüft' });
    await tenant.approve(offer);
    await isDone(offer);
  });
});

describe('the built-in register', () => {
  it.each([
    [
      'address_change',
      { street: 'Seeweg 9', postcode: '82319', city: 'Starnberg' },
      'partners',
      { id: 'K1', street: 'Seeweg 9', city: 'Starnberg' },
    ],
    ['cancellation', { orderNumber: 'AU-50001' }, 'orders', { id: 'AU-50001', status: 'cancelled' }],
    [
      'new_order',
      { lines: ['4 VA-100', '2 VA-200'] },
      'draft_order_lines',
      { position: 2, sku: 'VA-200', quantity: 2 },
    ],
    [
      'complaint',
      { orderNumber: 'AU-50002' },
      'tickets',
      { order_id: 'AU-50002', external_text: expect.stringContaining('AU-50002') },
    ],
  ])('takes an approved %s', async (caseType, fields, table, row) => {
    const offer = await system.tenant.submit(formMail(caseType, fields));
    await system.tenant.approve(offer);
    await isDone(offer);
    expect(await system.tenant.rows(table)).toContainEqual(expect.objectContaining(row));
  });
});

describe('a change of trust', () => {
  const callBack = {
    revision: 1,
    phone: '+49 30 5550100',
    spokeTo: 'Frau Rautenberg',
    keepsOldAccount: false,
    iban: IBAN.foreign,
  };
  const bankChange = () => system.tenant.submit(formMail('bank_change', { iban: IBAN.foreign }, { from: SUPPLIER }));

  it('a new account takes a call-back and two different approvers', async () => {
    const { tenant } = system;
    const stopped = await bankChange();
    expect(stopped).toMatchObject({ state: 'stopped', decision: { partner: { phone: '+49 30 5550 100' } } });
    const offer = offerIn(await tenant.clerk.recordCallBack(stopped.id, callBack));
    await tenant.approve(offer);
    expect(await tenant.approve(offer)).toMatchObject({ state: 'review', approvals: [{ by: { name: 'approver' } }] });
    expect((await partner('L1')).ibans).toEqual([IBAN.supplier]);
    await tenant.approve(offer, 'colleague');
    await isDone(offer);
    expect((await partner('L1')).ibans).toEqual([IBAN.foreign]);
    expect((await tenant.submit(invoiceMail({ iban: IBAN.foreign }))).decision.package.riskClass).toBe('medium');
  });

  it("a call-back counts neither on the mail's number, nor for another account, nor on a fresh number", async () => {
    const { tenant } = system;
    const { id } = await bankChange();
    const isRefused = (change) =>
      expect(tenant.clerk.recordCallBack(id, { ...callBack, ...change })).rejects.toMatchObject(
        refusal('call_back_refused'),
      );
    await isRefused({ phone: '+49 30 5550 666' });
    await isRefused({ iban: IBAN.otherForeign });
    await tenant.sql("update partners set changed_at = json_build_object('phone', now()) where tenant = $1", tenant.id);
    await isRefused({});
  });

  it('a new sender takes two approvers, and then its mail goes on', async () => {
    const { tenant } = system;
    const mail = await invoiceMail({}, { from: 'faktura@abrechnungsdienst.example' });
    const stopped = await tenant.submit(mail);
    const offer = offerIn(await tenant.clerk.addSender(stopped.id, { partnerId: 'L1', scope: 'address' }), 1);
    await tenant.approve(offer);
    expect((await tenant.submit(mail)).state).toBe('stopped');
    await tenant.approve(offer, 'manager');
    await isDone(offer);
    expect((await partner('L1')).emails).toEqual([SUPPLIER, 'faktura@abrechnungsdienst.example']);
    await expect
      .poll(() => tenant.current(stopped))
      .toMatchObject({ decision: { package: { partnerId: 'L1', riskClass: 'medium' } } });
  });

  it("neither a shared provider's domain nor a look-alike becomes a sender", async () => {
    const { tenant } = system;
    const shared = await tenant.submit(invoiceMail({}, { from: 'neu@postfach.example' }));
    expect(offerIn(await tenant.clerk.addSender(shared.id, { partnerId: 'L1', scope: 'domain' }), 1).state).toBe(
      'stopped',
    );
    const imitation = await tenant.submit(invoiceMail({}, { from: 'rechnung@giesserei-rautenburg.example' }));
    await expect(tenant.clerk.addSender(imitation.id, { partnerId: 'L1', scope: 'address' })).rejects.toMatchObject(
      refusal('wrong_state'),
    );
  });

  it('whoever chose the partner cannot approve', async () => {
    const { tenant } = system;
    const stopped = await tenant.submit(invoiceMail({}, { from: 'kollegin@ventilwerk.example' }));
    const offer = offerIn(await tenant.approver.choosePartner(stopped.id, { revision: 1, partnerId: 'L1' }));
    expect(offer.actions).not.toContain('approve');
    await expect(tenant.approve(offer)).rejects.toMatchObject(refusal('other_approver_needed'));
    await tenant.approve(offer, 'colleague');
    await isDone(offer);
  });
});

describe('a later import', () => {
  const send = (name, changed, approve?) => {
    const files = Object.entries({ ...FILES, ...changed }).map(([path, text]) => [
      path,
      Buffer.from(text).toString('base64'),
    ]);
    return system.tenant.call(name, 'POST', '/reference/import', { files: Object.fromEntries(files), approve });
  };

  it.each([
    ['account', IBAN.supplier, IBAN.foreign],
    ['phone', '5550 100', '5550 666'],
    ['sender', SUPPLIER, `${SUPPLIER} x@fremd.example`],
  ])("that changes a partner's %s takes two people", async (field, before, after) => {
    const changed = { 'partners.csv': FILES['partners.csv'].replace(before, after) };
    const original = await partner('L1');
    const { hash, trustChanges } = await send('operator', changed);
    expect(trustChanges).toMatchObject([{ record: 'partner:L1', field }]);
    await send('operator', changed, hash);
    expect((await send('operator', changed, hash)).applied).toBe(false);
    expect((await send('manager', {}, hash)).error.code).toBe('stale_hash');
    expect(await partner('L1')).toEqual(original);
    expect((await send('manager', changed, hash)).applied).toBe(true);
    expect(Object.keys((await partner('L1')).changed_at)).toEqual([field]);
  });

  it('that removes a partner takes two people', async () => {
    const changed = { 'partners.csv': FILES['partners.csv'].replace(/^K3.*\n/m, '') };
    const { hash, trustChanges } = await send('operator', changed);
    expect(trustChanges).toMatchObject([{ record: 'partner:K3', field: 'removed' }]);
    expect((await send('operator', changed, hash)).applied).toBe(false);
  });

  it('without such a change takes one, and keeps the senders known', async () => {
    const changed = { 'items.csv': 'sku,name,price\nVA-300,Sieb,3.00\n' };
    expect((await send('operator', changed, (await send('operator', changed)).hash)).applied).toBe(true);
    expect((await system.tenant.submit(formMail('new_order', { lines: ['1 VA-300'] }))).state).toBe('review');
  });
});

describe('approval by rule', () => {
  async function fetched(mail) {
    const caller = await system.service.signIn(system.tenant.tokenOf('clerk'));
    return (await system.service.submit(caller, { mailbox: MAILBOX, source: 'fetched', readBytes: () => mail }))
      .requests[0];
  }

  it('is off at first, ignores uploads, and ends at the daily cap', async () => {
    const { tenant } = system;
    expect((await fetched(invoiceMail())).state).toBe('review');
    await tenant.setMode('record_invoice', 'auto', { dailyCount: 2, dailyAmount: 10_000_000 });
    expect((await tenant.submit(invoiceMail())).state).toBe('review');
    const results = await Promise.all(
      ['R-2', 'R-3', 'R-4', 'R-5'].map((invoiceNumber) => fetched(invoiceMail({ invoiceNumber }))),
    );
    expect(results.map(({ decision }) => decision.outcome).sort()).toEqual(['auto', 'auto', 'review', 'review']);
    await expect.poll(tenant.drafts).toHaveLength(2);
  });

  it.each(['send_reply', 'create_order', 'cancel_order', 'change_address', 'change_account'])(
    'cannot be set for %s',
    async (action) => {
      expect((await system.tenant.setMode(action, 'auto')).error.code).toBe('invalid_value');
    },
  );
});
