import { describe, expect, it, vi } from 'vitest';
import { verifyChain } from '../../backend/audit/verify-chain.ts';
import { formMail, invoiceMail, setUpSystem } from '../support/system.ts';

const system = setUpSystem();
const verify = () =>
  system.store.read({ tenant: system.tenant.id, role: 'front' }, (transaction) =>
    verifyChain(transaction, system.tenant.id),
  );

describe('the audit log', () => {
  it('is one unbroken chain under concurrent writers', async () => {
    await Promise.all(Array.from({ length: 8 }, () => system.tenant.submit(invoiceMail())));
    expect(await verify()).toMatchObject({ intact: true, entries: 17 });
  });

  it.each(['update audit_entries set event = event', 'delete from audit_entries', 'truncate audit_entries'])(
    'refuses its owner: %s',
    async (statement) => {
      await expect(system.tenant.sql(statement)).rejects.toThrow('append-only');
    },
  );

  it.each([
    ["update audit_entries set actor_name = 'x' where sequence = 2", 2],
    ['delete from audit_entries where sequence = 2', 1],
    ['delete from audit_entries where sequence = 1', 2],
    ['update audit_entries set sequence = 9 where sequence = 2', 9],
  ])('shows the damage of: %s', async (statement, brokenAt) => {
    const { tenant } = system;
    await tenant.submit(invoiceMail());
    await tenant.sql(`begin; alter table audit_entries disable trigger append_only; ${statement} and tenant = '${tenant.id}';
      alter table audit_entries enable trigger append_only; commit`);
    expect(await verify()).toEqual({ intact: false, brokenAt });
  });

  it('commits with its state change or not at all', async () => {
    const { tenant } = system;
    const offer = await tenant.submit(invoiceMail());
    const log = vi.spyOn(console, 'error').mockImplementation(() => {});
    await tenant.sql("alter table audit_entries add constraint fault check (event <> 'approved') not valid");
    await expect(tenant.approve(offer)).rejects.toMatchObject({ code: 'internal_error' });
    await tenant.sql('alter table audit_entries drop constraint fault');
    log.mockRestore();
    expect(await tenant.current(offer)).toMatchObject({ state: 'review', approvals: [] });
  });

  it('holds no mail content, nor what people wrote about it', async () => {
    const { tenant } = system;
    const marked = {
      text: 'MERKER',
      messageId: '<MERKER@x.example>',
      attachments: [{ filename: 'MERKER.txt', content: 'MERKER' }],
    };
    const invoice = await tenant.submit(invoiceMail({ invoiceNumber: 'MERKER-1' }, marked));
    await tenant.approve(invoice);
    const stopped = await tenant.submit(formMail('order_status', { orderNumber: 'MERKER-2' }, marked));
    await tenant.clerk.correct(stopped.id, { revision: 1, values: { orderNumber: 'MERKER-3' } });
    await tenant.clerk.escalate(stopped.id, { role: 'manager', note: 'MERKER' });
    await tenant.manager.reject(stopped.id, { reason: 'MERKER' });
    await expect.poll(() => tenant.rows('audit_entries')).toHaveLength(11);
    expect(JSON.stringify(await tenant.rows('audit_entries'))).not.toMatch(/merker/i);
  });
});
