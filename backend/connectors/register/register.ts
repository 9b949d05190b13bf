import { eq, max } from 'drizzle-orm';
import type { Transaction } from '../../store/database.ts';
import { registerEntries } from '../../store/schema/register.ts';
import type { RegisterRight, Store } from '../../store/store.ts';
import { type Connector, TargetRefusal } from '../connector.ts';
import { OPERATIONS } from './operations.ts';

/** SQLSTATEs for bad data, a broken constraint and a missing right. No retry would change them. */
const REFUSING_STATES = /^(?:22|23|42501)/;

function isRefusal(error: unknown): boolean {
  const cause = error instanceof Error ? error.cause : undefined;
  return cause instanceof Error && 'code' in cause && REFUSING_STATES.test(String(cause.code));
}

async function findReference(transaction: Transaction, effectKey: string): Promise<string | undefined> {
  const { reference } = registerEntries;
  const [entry] = await transaction
    .select({ reference })
    .from(registerEntries)
    .where(eq(registerEntries.effectKey, effectKey));
  return entry?.reference;
}

/** The built-in target: tables in Schleuse's own database. */
export function createRegister({ store, clock }: { store: Store; clock(): Date }): Connector {
  return {
    async apply(approved) {
      const { tenant, actionType, effectKey, hash, partnerId } = approved;
      if (!Object.hasOwn(OPERATIONS, actionType)) throw new TargetRefusal('target_refused');
      const role = actionType as RegisterRight;
      const work = async (transaction: Transaction): Promise<string> => {
        const existing = await findReference(transaction, effectKey);
        if (existing) return existing;
        const [last] = await transaction.select({ number: max(registerEntries.number) }).from(registerEntries);
        const number = (last?.number ?? 0) + 1;
        const reference = `${OPERATIONS[role].prefix}-${String(number).padStart(6, '0')}`;
        await transaction.insert(registerEntries).values({ number, effectKey, reference, hash });
        await OPERATIONS[role].run({ transaction, approved, row: { number, reference, partnerId }, now: clock() });
        return reference;
      };
      return store.write({ tenant, role }, work).catch((cause) => {
        throw isRefusal(cause) ? new TargetRefusal('target_refused', { cause }) : cause;
      });
    },

    async readBack({ tenant, effectKey }) {
      const reference = await store.read({ tenant, role: 'register' }, (transaction) =>
        findReference(transaction, effectKey),
      );
      return reference ? { effect: 'present', reference } : { effect: 'absent' };
    },
  };
}
