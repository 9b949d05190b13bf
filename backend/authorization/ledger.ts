import { and, count, eq, ne, sql } from 'drizzle-orm';
import type { ActionPackage } from '../../shared/action-package.ts';
import { recordKeys } from '../reference/record-key.ts';
import { reservations } from '../store/schema/cases.ts';
import type { Workspace } from './workspace.ts';

const dayOf = (now: Date): string => now.toISOString().slice(0, 10);

/** Claims the effect key, the share of the order's total and the room under the daily caps. */
export async function reserve(
  { transaction, now }: Workspace,
  { requestId, offer, byRule }: { requestId: string; offer: ActionPackage; byRule: boolean },
): Promise<void> {
  const order = offer.changes.find(({ kind }) => kind === 'order')?.new;
  await transaction.insert(reservations).values({
    effectKey: offer.effectKey,
    requestId,
    actionType: offer.actionType,
    partnerId: offer.partnerId,
    objectId: offer.objectId,
    objectKey: recordKeys(offer.objectId).numberKey,
    orderId: typeof order === 'string' ? order : null,
    amount: offer.amount?.minorUnits ?? 0,
    currency: offer.amount?.currency ?? '',
    byRule,
    day: dayOf(now),
  });
}

export async function release({ transaction }: Workspace, requestId: string): Promise<void> {
  await transaction.delete(reservations).where(eq(reservations.requestId, requestId));
}

export async function isReservedElsewhere(
  { transaction }: Workspace,
  effectKey: string,
  requestId: string,
): Promise<boolean> {
  const holder = and(eq(reservations.effectKey, effectKey), ne(reservations.requestId, requestId));
  return (await transaction.$count(reservations, holder)) > 0;
}

export async function ruleUsageToday(
  { transaction, now }: Workspace,
  actionType: string,
): Promise<{ count: number; amount: number }> {
  const [usage] = await transaction
    .select({ count: count(), amount: sql`coalesce(sum(abs(${reservations.amount})), 0)`.mapWith(Number) })
    .from(reservations)
    .where(
      and(eq(reservations.actionType, actionType), eq(reservations.day, dayOf(now)), eq(reservations.byRule, true)),
    );
  return usage ?? { count: 0, amount: 0 };
}
