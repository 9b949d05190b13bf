import { readFileSync, rmSync } from 'node:fs';
import { simpleParser } from 'mailparser';
import { describe, expect, it } from 'vitest';
import { CUSTOMER, FILES, IBAN } from '../support/company.ts';
import { formMail, invoiceMail, MAILBOX, refusal, setUpSystem } from '../support/system.ts';

const system = setUpSystem();

describe('an approval', () => {
  it('records the draft, gives a receipt, and logs who approved which hash', async () => {
    const { tenant } = system;
    const offer = await tenant.submit(invoiceMail({ iban: IBAN.supplier, orderNumber: 'BE-2027-1001' }));
    expect(await tenant.drafts()).toEqual([]);
    expect(await tenant.approve(offer)).toMatchObject({ approvals: [{ by: { name: 'approver' } }] });
    await expect
      .poll(() => tenant.current(offer))
      .toMatchObject({ state: 'done', receipt: { reference: 'INV-000001', hash: offer.hash } });
    expect(await tenant.drafts()).toMatchObject([
      { invoiceNumber: 'R-1', total: 100_000, iban: IBAN.supplier, orderId: 'BE-2027-1001' },
    ]);
    expect(await tenant.events(offer)).toEqual(['received', 'decided', 'approved', 'dispatched', 'executed']);
    const { entries } = await tenant.operator.auditLog();
    expect(entries.find(({ event }) => event === 'approved')).toMatchObject({
      actor: { id: `${tenant.id}-approver` },
      packageHash: offer.hash,
    });
  });

  it('is refused with a stale hash', async () => {
    const { tenant } = system;
    const offer = await tenant.submit(invoiceMail());
    await tenant.clerk.correct(offer.id, { revision: 1, values: { total: '900,00' } });
    await expect(tenant.approve(offer)).rejects.toMatchObject(refusal('stale_hash'));
    // Going back to the old value does not bring the old hash back.
    await tenant.clerk.correct(offer.id, { revision: 2, values: { total: '1.000,00' } });
    await expect(tenant.approve(offer)).rejects.toMatchObject(refusal('stale_hash'));
    expect(await tenant.drafts()).toEqual([]);
  });

  it.each(['clerk', 'security', 'operator', 'nobody', 'outsider'])('is refused from the person "%s"', async (name) => {
    const { tenant } = system;
    const offer = await tenant.submit(invoiceMail());
    await expect(tenant.approve(offer, name)).rejects.toMatchObject(refusal('forbidden'));
    expect(await tenant.current(offer)).toMatchObject({ state: 'review', approvals: [] });
  });

  it("is refused above the approver's limit, and taken from a manager", async () => {
    const { tenant } = system;
    const offer = await tenant.submit(invoiceMail({ total: '25.000,01' }));
    await expect(tenant.approve(offer)).rejects.toMatchObject(refusal('forbidden'));
    await tenant.approve(offer, 'manager');
    await expect.poll(tenant.drafts).toHaveLength(1);
  });

  it('is refused from another tenant, to whom the case does not exist', async () => {
    const offer = await system.tenant.submit(invoiceMail());
    const other = await system.addTenant();
    await expect(other.approve(offer, 'manager')).rejects.toMatchObject(refusal('not_found'));
    await expect(other.manager.getCase(offer.caseId)).rejects.toMatchObject(refusal('not_found'));
    expect(await other.events(offer)).toEqual([]);
  });

  it('is refused after the offer has expired, and a fresh offer takes its place', async () => {
    const { tenant } = system;
    const offer = await tenant.submit(invoiceMail());
    system.hoursAhead = 73;
    await expect(tenant.approve(offer)).rejects.toMatchObject(refusal('approval_expired'));
    const fresh = await tenant.current(offer);
    expect([fresh.state, fresh.revision, await tenant.drafts()]).toEqual(['review', 2, []]);
    await tenant.approve({ ...fresh, hash: fresh.decision.package.hash });
    await expect.poll(tenant.drafts).toHaveLength(1);
  });

  it('is refused for a stopped request, whatever hash is sent', async () => {
    const { tenant } = system;
    const stopped = await tenant.submit(invoiceMail({ iban: IBAN.foreign }));
    expect(stopped).toMatchObject({ state: 'stopped', decision: { package: null } });
    await expect(tenant.approve({ ...stopped, hash: 'a'.repeat(64) }, 'manager')).rejects.toMatchObject(
      refusal('stale_hash'),
    );
  });

  it('is refused once the reference data behind the package has changed', async () => {
    const { tenant } = system;
    const offer = await tenant.submit(invoiceMail({ iban: IBAN.supplier }));
    await tenant.sql("update partners set ibans = '{}' where tenant = $1", tenant.id);
    await expect(tenant.approve(offer)).rejects.toMatchObject(refusal('stale_hash'));
    expect((await tenant.current(offer)).decision.reasons[0].code).toBe('unknown_bank_account');
  });
});

describe('once', () => {
  it('twenty approvals at once give one effect', async () => {
    const { tenant } = system;
    const offer = await tenant.submit(invoiceMail());
    const names = ['approver', 'colleague', 'manager'];
    await Promise.all(Array.from({ length: 20 }, (_, index) => tenant.approve(offer, names[index % 3])));
    await expect
      .poll(() => tenant.events(offer))
      .toEqual(['received', 'decided', 'approved', 'dispatched', 'executed']);
    expect(await tenant.drafts()).toHaveLength(1);
  });

  it('a mail sent twice, also at once, gives one case', async () => {
    const { tenant } = system;
    const mail = await invoiceMail();
    const all = [
      ...(await Promise.all(Array.from({ length: 5 }, () => tenant.submit(mail)))),
      await tenant.submit(mail),
    ];
    expect(new Set(all.map(({ caseId, id, hash }) => caseId + id + hash)).size).toBe(1);
    expect(await tenant.events(all[0])).toEqual(['received', 'decided']);
  });

  it('another mail with the same Message-ID gives a new case', async () => {
    const { tenant } = system;
    const messageId = '<same@giesserei-rautenberg.example>';
    const first = await tenant.submit(invoiceMail({}, { messageId }));
    const second = await tenant.submit(invoiceMail({ invoiceNumber: 'R-2' }, { messageId }));
    expect(second.caseId).not.toBe(first.caseId);
    expect(second.decision.package.objectId).toBe('R-2');
  });

  it('the same mail is a case of its own for another tenant', async () => {
    const mail = await invoiceMail();
    const other = await system.addTenant();
    for (const tenant of [system.tenant, other]) {
      await tenant.approve(await tenant.submit(mail));
      await expect.poll(tenant.drafts).toHaveLength(1);
    }
  });

  it('the same invoice in different bytes is recorded once, also when both are approved at once', async () => {
    const { tenant } = system;
    const offers = [
      await tenant.submit(invoiceMail()),
      await tenant.submit(invoiceMail({ invoiceNumber: 'r/1' }, { text: 'Zweitversand' })),
    ];
    const results = await Promise.allSettled(offers.map((offer) => tenant.approve(offer)));
    expect(results.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
    await expect.poll(tenant.drafts).toHaveLength(1);
    const third = await tenant.submit(invoiceMail({}, { text: 'Drittversand' }));
    expect([third.decision.reasons[0].code, third.actions.includes('confirm_repeat')]).toEqual([
      'duplicate_invoice',
      false,
    ]);
  });

  it('two partial invoices approved at once cannot together exceed their order', async () => {
    const { tenant } = system;
    const part = (invoiceNumber) =>
      tenant.submit(invoiceMail({ invoiceNumber, total: '600,00', orderNumber: 'BE-2027-1001' }));
    const offers = [await part('R-1'), await part('R-2')];
    await Promise.allSettled(offers.map((offer) => tenant.approve(offer)));
    await expect.poll(tenant.drafts).toHaveLength(1);
    const now = await Promise.all(offers.map(tenant.current));
    expect(now.flatMap(({ decision }) => decision.reasons.map(({ code }) => code))).toEqual(['amount_mismatch']);
  });

  it('a draft that comes back in an import counts once against its order', async () => {
    const { tenant } = system;
    const part = (invoiceNumber) =>
      tenant.submit(invoiceMail({ invoiceNumber, total: '500,00', orderNumber: 'BE-2027-1001' }));
    await tenant.approve(await part('R-1'));
    await tenant.sql(
      "insert into invoices values ($1, 'R-1', 'incoming', 'L1', 'BE-2027-1001', 50000, 'EUR', null, 'R1', '1', '1')",
      tenant.id,
    );
    expect((await part('R-2')).state).toBe('review');
  });

  it('a repeated reply stops until a person confirms it', async () => {
    const { tenant } = system;
    const ask = () => tenant.submit(formMail('order_status', { orderNumber: 'AU-50001' }));
    await tenant.approve(await ask());
    for (const count of [2, 3]) {
      const repeat = await ask();
      expect(repeat.decision.reasons).toMatchObject([{ code: 'repeated_action' }]);
      const [confirmed] = (await tenant.clerk.confirmRepeat(repeat.id, { revision: 1 })).requests;
      await tenant.approve({ ...confirmed, hash: confirmed.decision.package.hash });
      await expect.poll(tenant.outbox).toHaveLength(count);
    }
  });
});

describe('an approved reply', () => {
  it('is written to the outbox with exactly the approved text, recipient and attachment', async () => {
    const { tenant } = system;
    const offer = await tenant.submit(
      formMail('document_request', { invoiceNumber: 'AR-7001' }, { replyTo: 'x@fremd.example', cc: 'y@fremd.example' }),
    );
    await tenant.approve(offer);
    await expect.poll(tenant.outbox).toHaveLength(1);
    const bytes = readFileSync(tenant.outbox()[0]);
    const sent = await simpleParser(bytes);
    expect([sent.from.value[0].address, sent.to.text, sent.text.trim()]).toEqual([
      MAILBOX,
      CUSTOMER,
      offer.decision.package.message.text.trim(),
    ]);
    expect(String(sent.attachments[0].content)).toBe(FILES['invoices/AR-7001.pdf']);
    expect(String(bytes)).not.toContain('fremd.example');
  });

  it('is not written again when a retry finds it picked up', async () => {
    const { tenant } = system;
    const offer = await tenant.submit(formMail('order_status', { orderNumber: 'AU-50001' }));
    await tenant.approve(offer);
    await expect.poll(() => tenant.current(offer)).toMatchObject({ state: 'done' });
    rmSync(tenant.outbox()[0]);
    await tenant.sql('delete from receipts where request_id = $1', offer.id);
    await tenant.sql("update requests set state = 'executing' where id = $1", offer.id);
    await tenant.setMode('send_reply', 'review');
    await expect.poll(() => tenant.current(offer)).toMatchObject({ state: 'done' });
    expect(tenant.outbox()).toEqual([]);
  });
});
