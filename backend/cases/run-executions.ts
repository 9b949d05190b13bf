import { EventEmitter, once } from 'node:events';
import type { Authorizer } from '../authorization/authorizer.ts';
import type { Executor } from '../execution/executor.ts';
import type { ExecutionQueue } from '../store/execution-queue.ts';

/** The pane polls from here on, so a slow target or another process's worker does not hold the request open. */
const RECEIPT_WAIT_MS = 2000;

export interface Executions {
  /** Wakes the worker, and waits a moment for it to handle this request. */
  settle(requestId: string): Promise<void>;
}

/** Carries each queued request from zone 4's grant to zone 5. */
export async function runExecutions(options: {
  queue: ExecutionQueue;
  authorizer: Authorizer;
  executor: Executor;
}): Promise<Executions> {
  const { queue, authorizer, executor } = options;
  const handled = new EventEmitter().setMaxListeners(0);
  await queue.work(async (job) => {
    try {
      const order = await authorizer.dispatch(job);
      const result = order && (await executor.execute(order));
      // A changed target gives a new diff, and a new sender lets the mail's own request go on.
      const isOvertaken = result?.state === 'failed' || order?.package.actionType === 'add_sender';
      if (order && isOvertaken) await authorizer.review({ tenant: job.tenant, caseId: order.package.caseId });
    } finally {
      handled.emit(job.requestId);
    }
  });
  return {
    async settle(requestId) {
      queue.wake();
      await once(handled, requestId, { signal: AbortSignal.timeout(RECEIPT_WAIT_MS) }).catch(() => undefined);
    },
  };
}
