import { join } from 'node:path';
import { sql } from 'drizzle-orm';
import type { Database, Transaction } from './database.ts';
import { createFileStore, type FileStore } from './file-store.ts';

export type RegisterRight =
  | 'record_invoice'
  | 'open_ticket'
  | 'create_order'
  | 'cancel_order'
  | 'change_address'
  | 'change_account'
  | 'add_sender';

/** The database enforces both: rows of other tenants are not there, and a role has only its zone's rights. */
export interface Scope {
  tenant: string;
  role: 'front' | 'authorizer' | 'executor' | 'importer' | 'register' | RegisterRight;
}

type Work<T> = (transaction: Transaction) => Promise<T>;

export interface Store {
  database: Database;
  files: FileStore;
  /** Sees one consistent state. */
  read<T>(scope: Scope, work: Work<T>): Promise<T>;
  /**
   * A tenant's writers take turns. The audit chain needs that anyway, and it makes each check of totals, keys and states
   * hold until the commit. So `work` must not wait for anything outside this machine.
   */
  write<T>(scope: Scope, work: Work<T>): Promise<T>;
}

async function openDatabase(dataFolder: string, databaseUrl: string | undefined): Promise<Database> {
  if (databaseUrl) return (await import('./open-postgres.ts')).openPostgres(databaseUrl);
  return (await import('./open-embedded.ts')).openEmbedded(dataFolder);
}

export async function openStore(options: { dataFolder: string; databaseUrl?: string | undefined }): Promise<Store> {
  const database = await openDatabase(options.dataFolder, options.databaseUrl);
  const enter = ({ tenant, role }: Scope) =>
    sql`select set_config('role', ${`schleuse_${role}`}, true), set_config('schleuse.tenant', ${tenant}, true)`;
  return {
    database,
    files: createFileStore(join(options.dataFolder, 'files')),
    read: (scope, work) =>
      database.orm.transaction(
        async (transaction) => {
          await transaction.execute(enter(scope));
          return work(transaction);
        },
        { isolationLevel: 'repeatable read', accessMode: 'read only' },
      ),
    write: (scope, work) =>
      database.orm.transaction(async (transaction) => {
        await transaction.execute(sql`${enter(scope)}, pg_advisory_xact_lock(hashtextextended(${scope.tenant}, 0))`);
        return work(transaction);
      }),
  };
}
