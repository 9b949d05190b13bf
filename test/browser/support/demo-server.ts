import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const LINK = /http:\/\/127\.0\.0\.1:\d+\/demo\/#token=[\w-]+(?=\s)/;

/** The built `schleuse demo` on a free loopback port. Its data folder is new, or a copy of `template`. */
export async function startDemo(template?) {
  const data = await mkdtemp(join(tmpdir(), 'schleuse-browser-'));
  if (template) await cp(template, data, { recursive: true });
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
  async function stop() {
    server.kill();
    await ended;
  }
  return { link, data, stop, discard: () => stop().then(() => rm(data, { recursive: true, force: true })) };
}
