import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const LINK = /http:\/\/127\.0\.0\.1:\d+\/demo\/#token=[\w-]+(?=\s)/;

/** The built `schleuse demo` on a free loopback port, with a data folder of its own. */
export async function startDemo() {
  const data = await mkdtemp(join(tmpdir(), 'schleuse-browser-'));
  const server = spawn(process.execPath, ['bin/schleuse.js', 'demo', '--port', '0', '--data', data], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const ended = once(server, 'exit');
  const link = await new Promise((resolve, reject) => {
    let printed = '';
    server.stdout.on('data', (chunk) => {
      printed += chunk;
      const [found] = LINK.exec(printed) ?? [];
      if (found) resolve(found);
    });
    ended.then(() => reject(new Error(`The demo ended without a link: ${printed}`)));
  });
  return {
    link,
    data,
    async stop() {
      server.kill('SIGKILL');
      await ended;
      await rm(data, { recursive: true, force: true });
    },
  };
}
