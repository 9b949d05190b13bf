import { sql } from 'drizzle-orm';
import PgBoss from 'pg-boss';
import { logFailure } from '../operations/log.ts';
import type { Database, Transaction } from './database.ts';

const QUEUE = 'execution';
/** After this long, a job whose worker died goes to another. Running it twice is safe. */
const LEASE_SECONDS = 60;
/** With doubling delays from one second, a target has about a day and a half to come back. */
const RETRY_LIMIT = 17;
const BATCH_SIZE = 20;

export interface ExecutionJob {
  tenant: string;
  requestId: string;
}

export interface ExecutionQueue {
  /** The job exists if and only if the transaction commits. */
  add(transaction: Transaction, job: ExecutionJob): Promise<void>;
  /** Call after that commit, to spare the wait for the next poll. */
  wake(): void;
  work(handle: (job: ExecutionJob) => Promise<void>): Promise<void>;
  close(): Promise<void>;
}

function within(transaction: Transaction): PgBoss.Db {
  return {
    async executeSql(text, values) {
      const pieces = text.split(/\$(\d+)/);
      const chunks = pieces.map((piece, index) =>
        index % 2 ? sql.param(values[Number(piece) - 1] ?? null) : sql.raw(piece),
      );
      return (await transaction.execute(sql.join(chunks))) as { rows: unknown[] };
    },
  };
}

export async function openExecutionQueue(database: Database): Promise<ExecutionQueue> {
  const boss = new PgBoss({ db: database, schedule: false, maintenanceIntervalSeconds: LEASE_SECONDS });
  boss.on('error', (error) => logFailure('queue_failed', error));
  await boss.start();
  if (!(await boss.getQueue(QUEUE))) {
    await database.executeSql(`BEGIN; SELECT pg_advisory_xact_lock(hashtext('schleuse queue'));
      GRANT USAGE ON SCHEMA pgboss TO schleuse_authorizer;
      GRANT SELECT ON pgboss.queue TO schleuse_authorizer;
      GRANT SELECT (id), INSERT ON pgboss.job TO schleuse_authorizer; COMMIT;`);
    await boss.createQueue(QUEUE);
  }
  const retries = { expireInSeconds: LEASE_SECONDS, retryLimit: RETRY_LIMIT, retryDelay: 1, retryBackoff: true };
  let workerId = '';

  return {
    async add(transaction, job) {
      await boss.send(QUEUE, job, { ...retries, db: within(transaction) });
    },
    wake: () => boss.notifyWorker(workerId),
    async work(handle) {
      workerId = await boss.work<ExecutionJob>(QUEUE, { batchSize: BATCH_SIZE }, async (jobs) => {
        for (const { id, data } of jobs) {
          await handle(data).catch((error) => {
            logFailure('execution_postponed', error, { ...data });
            return boss.fail(QUEUE, id);
          });
        }
        if (jobs.length === BATCH_SIZE) boss.notifyWorker(workerId);
      });
    },
    close: () => boss.stop({ close: false }),
  };
}
