import { existsSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { drizzle } from 'drizzle-orm/pglite';
import { migrate } from 'drizzle-orm/pglite/migrator';
import { logFailure } from '../operations/log.ts';
import { type Database, MIGRATIONS } from './database.ts';
import { makeFolder, syncFolder, syncTree } from './durable-files.ts';
import { DurableNodeFs } from './durable-node-fs.ts';
import { lockFolder } from './lock-folder.ts';

/** PGlite runs no vacuum or checkpoint by itself, so its files and log would only grow. */
const MAINTENANCE_INTERVAL_MS = 5 * 60_000;

/** Made aside and renamed, so that a crash during the first start leaves no half database. */
async function createCluster(dataFolder: string, folder: string): Promise<void> {
  const draft = `${folder}.new`;
  await rm(draft, { recursive: true, force: true });
  await (await PGlite.create(draft)).close();
  await syncTree(draft);
  await rename(draft, folder);
  await syncFolder(dataFolder);
}

async function openCluster(dataFolder: string): Promise<PGlite> {
  const folder = join(dataFolder, 'database');
  if (!existsSync(folder)) await createCluster(dataFolder, folder);
  const withFsync = PGlite.defaultStartParams.filter((parameter) => parameter !== '-F');
  const client = await PGlite.create({
    fs: new DurableNodeFs(folder),
    startParams: [...withFsync, '-c', 'fsync=on', '-c', 'wal_sync_method=fsync'],
  });
  await migrate(drizzle({ client }), MIGRATIONS);
  return client;
}

export async function openEmbedded(dataFolder: string): Promise<Database> {
  await makeFolder(dataFolder);
  const unlock = await lockFolder(dataFolder);
  const client = await openCluster(dataFolder).catch(async (error) => {
    await unlock();
    throw error;
  });
  const maintain = async (): Promise<void> => {
    await client.exec('VACUUM (ANALYZE)');
    await client.exec('CHECKPOINT');
  };
  const maintenance = setInterval(
    () => maintain().catch((error) => logFailure('maintenance_failed', error)),
    MAINTENANCE_INTERVAL_MS,
  ).unref();

  return {
    orm: drizzle({ client, casing: 'snake_case' }),
    async executeSql(text, values) {
      // Only `exec` takes several statements, and only `query` takes parameters.
      return values?.length ? client.query(text, values) : ((await client.exec(text)).at(-1) ?? { rows: [] });
    },
    async close() {
      clearInterval(maintenance);
      await client.close();
      await unlock();
    },
  };
}
