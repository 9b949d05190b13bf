import { sql } from 'drizzle-orm';
import { describe, expect, it } from 'vitest';
import { invoiceMail, setUpSystem } from '../support/system.ts';

const system = setUpSystem();
const run = (role, statement) =>
  system.store.write({ tenant: system.tenant.id, role }, (transaction) => transaction.execute(sql.raw(statement)));
const DENIED = { cause: { code: '42501' } };

describe('the database', () => {
  it.each([
    ['front', 'select * from partners'],
    ['front', 'insert into approvals default values'],
    ['front', "update requests set state = 'approved'"],
    ['front', "update originals set digest = ''"],
    ['authorizer', 'insert into draft_invoices default values'],
    ['authorizer', "update partners set ibans = '{}'"],
    ['authorizer', "update decisions set record = '{}'"],
    ['executor', 'insert into approvals default values'],
    ['executor', 'update requests set revision = 1'],
    ['executor', 'select * from originals'],
    ['executor', 'delete from audit_entries'],
    ['record_invoice', 'delete from draft_invoices'],
    ['change_address', "update partners set ibans = '{}'"],
    ['cancel_order', 'update orders set total = 0'],
    ['cancel_order', "update orders set status = 'shipped'"],
    ['importer', "insert into items values ('someone-else', 'X', 'X', 1, 'X', 'X', 'X')"],
  ])('refuses the role %s: %s', async (role, statement) => {
    await expect(run(role, statement)).rejects.toMatchObject(DENIED);
  });

  it("shows a role none of another tenant's rows", async () => {
    await (await system.addTenant()).submit(invoiceMail());
    expect((await run('authorizer', 'select * from originals')).rows).toEqual([]);
    expect((await run('authorizer', 'select distinct tenant from partners')).rows).toEqual([
      { tenant: system.tenant.id },
    ]);
  });

  it('has row-level security on every table', async () => {
    const tables = await system.tenant.sql("select tablename, rowsecurity from pg_tables where schemaname = 'public'");
    expect(tables.length).toBeGreaterThan(10);
    expect(tables.filter(({ rowsecurity }) => !rowsecurity)).toEqual([]);
  });
});
