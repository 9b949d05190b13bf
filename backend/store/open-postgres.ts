import { drizzle } from 'drizzle-orm/node-postgres';
import { migrate } from 'drizzle-orm/node-postgres/migrator';
import pg from 'pg';
import { logFailure } from '../operations/log.ts';
import { type Database, MIGRATIONS } from './database.ts';

export async function openPostgres(url: string): Promise<Database> {
  const pool = new pg.Pool({ connectionString: url });
  pool.on('error', (error) => logFailure('database_connection_lost', error));
  const client = await pool.connect();
  try {
    // Processes that start together must not migrate together. Ending the connection frees the lock.
    await client.query("SELECT pg_advisory_lock(hashtext('schleuse migrations'))");
    await migrate(drizzle({ client }), MIGRATIONS);
  } finally {
    client.release(true);
  }
  return {
    orm: drizzle({ client: pool, casing: 'snake_case' }),
    executeSql: (text, values) => pool.query(text, values),
    close: () => pool.end(),
  };
}
