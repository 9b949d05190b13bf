import { execFileSync } from 'node:child_process';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openStore } from '../../backend/store/store.ts';
import { freePort } from '../support/command.ts';

const DEBIAN_HOME = '/usr/lib/postgresql';

/** A real PostgreSQL on loopback. The suites connect as an ordinary owner, not as superuser. */
export default async function setup(project) {
  const binaries = existsSync(DEBIAN_HOME) ? join(DEBIAN_HOME, readdirSync(DEBIAN_HOME).sort().at(-1), 'bin') : '';
  const folder = mkdtempSync(join(tmpdir(), 'schleuse-postgres-'));
  // PostgreSQL refuses to run as root.
  const user = process.getuid() === 0 ? { uid: 65_534, gid: 65_534 } : {};
  if (user.uid) chownSync(folder, user.uid, user.gid);
  const run = (program, ...args) =>
    execFileSync(join(binaries, program), args, { ...user, cwd: folder, stdio: 'ignore' });

  const port = await freePort();
  run('initdb', '-D', 'data', '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--locale=C', '--no-sync');
  run('pg_ctl', '-D', 'data', '-w', '-l', 'log', '-o', `-p ${port} -h 127.0.0.1 -k ${folder}`, 'start');
  const statements = ['create role schleuse login createdb createrole', 'create database prepared owner schleuse'];
  run(
    'psql',
    '-h',
    '127.0.0.1',
    '-p',
    String(port),
    '-U',
    'postgres',
    ...statements.flatMap((statement) => ['-c', statement]),
  );
  const url = `postgres://schleuse@127.0.0.1:${port}`;
  // The cluster's roles are made here once, and not by several suites at the same moment.
  await (await openStore({ dataFolder: folder, databaseUrl: `${url}/prepared` })).database.close();
  project.provide('postgresUrl', url);
  return () => {
    run('pg_ctl', '-D', 'data', '-m', 'immediate', 'stop');
    rmSync(folder, { recursive: true, force: true });
  };
}
