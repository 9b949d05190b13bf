import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { stat } from 'node:fs/promises';
import { createServer, type ListenOptions } from 'node:net';
import { SchleuseError } from '../../shared/errors.ts';

/** A name that the system frees when its process dies, which a lock file's is not. */
function lockAddress(identity: string): ListenOptions {
  if (process.platform === 'linux') return { path: `\0schleuse-${identity}` };
  if (process.platform === 'win32') return { path: `\\\\?\\pipe\\schleuse-${identity}` };
  return { host: '127.0.0.1', port: 20_000 + (createHash('sha256').update(identity).digest().readUInt16BE() % 10_000) };
}

/** Two processes open one PGlite folder without complaint, and then lose each other's rows. Returns the release. */
export async function lockFolder(folder: string): Promise<() => Promise<void>> {
  const { dev, ino } = await stat(folder, { bigint: true });
  const server = createServer((socket) => socket.destroy()).unref();
  try {
    await once(server.listen({ ...lockAddress(`${dev}-${ino}`), exclusive: true }), 'listening');
  } catch (cause) {
    throw new SchleuseError('store_locked', `Another Schleuse process is using ${folder}.`, { cause });
  }
  return async () => {
    await once(server.close(), 'close');
  };
}
