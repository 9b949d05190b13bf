import type { KeyObject } from 'node:crypto';
import type { Grant } from '../../shared/grant.ts';
import { type Connector, TargetRefusal } from '../connectors/connector.ts';
import { createOutbox, type OutboxOptions } from '../connectors/outbox.ts';
import { createRegister } from '../connectors/register/register.ts';
import { checkOutgoing } from '../gate/check-outgoing.ts';
import type { Store } from '../store/store.ts';
import { type Claim, claim, finish, type Result } from './execution-state.ts';
import { type Granted, verifyGrant } from './verify-grant.ts';

export interface ExecutorOptions {
  store: Store;
  publicKey: KeyObject;
  outbox: Omit<OutboxOptions, 'files'>;
  /** Replaces built-in targets, by target system. */
  connectors?: Record<string, Connector> | undefined;
  clock(): Date;
}

/** Zone 5. It holds the public key, and acts on nothing but a grant. */
export interface Executor {
  /** Undefined where there was nothing to do. Throws where the target could not be reached, so that the caller retries. */
  execute(order: { grant: Grant; package: unknown }): Promise<Result | undefined>;
}

export function createExecutor(options: ExecutorOptions): Executor {
  const { store, publicKey, clock } = options;
  const connectors: Record<string, Connector> = {
    register: createRegister({ store, clock }),
    outbox: createOutbox({ ...options.outbox, files: store.files }),
    ...options.connectors,
  };

  async function reachTarget(
    { claims, approved }: Granted,
    { isRetry, isStopped }: Claim,
  ): Promise<Result | undefined> {
    const { targetSystem, effectKey, hash } = approved;
    const done = (reference: string): Result => ({
      state: 'done',
      receipt: { targetSystem, reference, effectKey, hash, confirmedAt: clock().toISOString() },
    });
    const connector = connectors[targetSystem];
    if (!connector) return { state: 'failed', failure: 'target_refused' };
    if (isRetry) {
      const found = await connector.readBack(approved);
      if (found.effect === 'present') return done(found.reference);
      if (found.effect === 'unknown') return { state: 'unknown' };
      if (isStopped) return undefined;
    }
    if (checkOutgoing({ content: approved, confirmedRecipients: claims.confirmedRecipients }).length > 0) {
      return { state: 'failed', failure: 'output_blocked' };
    }
    try {
      return done(await connector.apply(approved));
    } catch (error) {
      if (error instanceof TargetRefusal) return { state: 'failed', failure: error.code };
      throw error;
    }
  }

  return {
    async execute(order) {
      const granted = await verifyGrant({ ...order, publicKey, now: clock() });
      const scope = { tenant: granted.claims.tenant, role: 'executor' } as const;
      const claimed = await store.write(scope, (transaction) => claim({ ...granted, transaction, now: clock() }));
      const result = claimed && (await reachTarget(granted, claimed));
      if (result) await store.write(scope, (transaction) => finish({ ...granted, transaction, now: clock() }, result));
      return result;
    },
  };
}
