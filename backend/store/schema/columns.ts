import { type SQL, sql } from 'drizzle-orm';
import { type AnyPgColumn, bigint, text, timestamp } from 'drizzle-orm/pg-core';

/** Filled in from the transaction, so that no caller can name another tenant. */
export const tenant = () => text().notNull().default(sql`current_setting('schleuse.tenant')`);
export const money = () => bigint({ mode: 'number' }).notNull();
export const instant = () => timestamp({ withTimezone: true }).notNull();
export const isLine = (column: AnyPgColumn | SQL, maxLength: number): SQL =>
  sql`char_length(${column}) between 1 and ${sql.raw(String(maxLength))} and ${column} !~ '[[:cntrl:]]'`;
