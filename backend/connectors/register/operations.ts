import { and, eq } from 'drizzle-orm';
import type { ActionPackage, Change } from '../../../shared/action-package.ts';
import { exactKey } from '../../reference/record-key.ts';
import type { Partner, TrustedDetail } from '../../reference/records.ts';
import type { Transaction } from '../../store/database.ts';
import { orders, partners } from '../../store/schema/reference.ts';
import { draftInvoices, draftOrderLines, draftOrders, tickets } from '../../store/schema/register.ts';
import type { RegisterRight } from '../../store/store.ts';
import { TargetRefusal } from '../connector.ts';

export interface Entry {
  transaction: Transaction;
  approved: ActionPackage;
  row: { number: number; reference: string; partnerId: string };
  now: Date;
}

const changeOf = ({ approved }: Entry, field: string): Change | undefined =>
  approved.changes.find((change) => change.field === field);

function optional(entry: Entry, field: string): string | null {
  const value = changeOf(entry, field)?.new ?? null;
  return value === null ? null : String(value);
}

function required(entry: Entry, field: string): string {
  const value = optional(entry, field);
  if (value === null) throw new TargetRefusal('target_refused');
  return value;
}

async function recordInvoice(entry: Entry): Promise<void> {
  const invoiceNumber = required(entry, 'invoiceNumber');
  const total = Number(required(entry, 'total'));
  await entry.transaction.insert(draftInvoices).values({
    ...entry.row,
    invoiceNumber,
    key: exactKey(invoiceNumber),
    kind: optional(entry, 'kind') || total < 0 ? 'credit_note' : 'invoice',
    invoiceDate: required(entry, 'invoiceDate'),
    dueDate: optional(entry, 'dueDate'),
    total,
    currency: required(entry, 'currency'),
    iban: optional(entry, 'iban'),
    orderId: optional(entry, 'orderNumber'),
  });
}

async function openTicket(entry: Entry): Promise<void> {
  const externalText = entry.approved.quoted ?? '';
  await entry.transaction
    .insert(tickets)
    .values({ ...entry.row, orderId: optional(entry, 'orderNumber'), externalText });
}

async function createOrder(entry: Entry): Promise<void> {
  const { transaction, row, approved } = entry;
  const lines = approved.changes.flatMap(({ item, new: quantity }) =>
    item ? { sku: item.sku, quantity: Number(quantity) } : [],
  );
  if (lines.length === 0) throw new TargetRefusal('target_refused');
  await transaction.insert(draftOrders).values({ ...row, customerReference: optional(entry, 'customerReference') });
  await transaction
    .insert(draftOrderLines)
    .values(lines.map((line, index) => ({ ...line, number: row.number, position: index + 1 })));
}

async function cancelOrder({ transaction, approved }: Entry): Promise<void> {
  // The table's policy lets this role see only open sales orders.
  const cancelled = await transaction
    .update(orders)
    .set({ status: 'cancelled' })
    .where(and(eq(orders.id, approved.objectId), eq(orders.partnerId, approved.partnerId)))
    .returning({ id: orders.id });
  if (cancelled.length === 0) throw new TargetRefusal('target_changed');
}

/** `update` gives undefined where the partner no longer has the package's old values. */
async function changePartner(
  { transaction, approved, now }: Entry,
  detail: TrustedDetail,
  update: (partner: Partner) => Partial<Partner> | undefined,
): Promise<void> {
  const isPartner = eq(partners.id, approved.partnerId);
  const [partner] = await transaction.select().from(partners).where(isPartner);
  const values = partner && update(partner);
  if (!partner || !values) throw new TargetRefusal('target_changed');
  const changedAt = { ...partner.changedAt, [detail]: now.toISOString() };
  await transaction
    .update(partners)
    .set({ ...values, changedAt })
    .where(isPartner);
}

function changeAddress(entry: Entry): Promise<void> {
  const fields = ['street', 'postcode', 'city'] as const;
  return changePartner(entry, 'address', (partner) =>
    fields.every((field) => changeOf(entry, field)?.old === partner[field])
      ? Object.fromEntries(fields.map((field) => [field, required(entry, field)]))
      : undefined,
  );
}

function changeAccount(entry: Entry): Promise<void> {
  const old = changeOf(entry, 'iban')?.old ?? null;
  return changePartner(entry, 'account', ({ ibans }) =>
    old === null || ibans.includes(String(old))
      ? { ibans: [...ibans.filter((iban) => iban !== old), required(entry, 'iban')] }
      : undefined,
  );
}

function addSender(entry: Entry): Promise<void> {
  const domain = optional(entry, 'domain');
  // At the end of the list, since the first address takes replies.
  return changePartner(entry, 'sender', ({ emails, domains }) =>
    domain ? { domains: [...domains, domain] } : { emails: [...emails, required(entry, 'address')] },
  );
}

/** Each runs under the database role of the same name, which can do that and nothing else. */
export const OPERATIONS: Record<RegisterRight, { prefix: string; run(entry: Entry): Promise<void> }> = {
  record_invoice: { prefix: 'INV', run: recordInvoice },
  open_ticket: { prefix: 'TCK', run: openTicket },
  create_order: { prefix: 'ORD', run: createOrder },
  cancel_order: { prefix: 'CHG', run: cancelOrder },
  change_address: { prefix: 'CHG', run: changeAddress },
  change_account: { prefix: 'CHG', run: changeAccount },
  add_sender: { prefix: 'CHG', run: addSender },
};
