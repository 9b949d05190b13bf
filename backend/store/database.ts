import type { PgDatabase, PgQueryResultHKT } from 'drizzle-orm/pg-core';
import { packagePath } from '../package-path.ts';

export type Transaction = PgDatabase<PgQueryResultHKT>;

/** A migrated database, embedded or not. */
export interface Database {
  orm: PgDatabase<PgQueryResultHKT>;
  /** For pg-boss, which brings its own SQL. */
  executeSql(text: string, values?: unknown[]): Promise<{ rows: unknown[] }>;
  close(): Promise<void>;
}

export const MIGRATIONS = { migrationsFolder: packagePath('dist/backend/migrations') };
