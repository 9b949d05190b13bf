import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { createApiClient } from '../../addin/api/client.ts';

const COMMAND = fileURLToPath(new URL('../../bin/schleuse.js', import.meta.url));

export function schleuse(...args) {
  return new Promise((resolve) => {
    execFile(process.execPath, [COMMAND, ...args], { maxBuffer: 2 ** 30 }, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, stdout, stderr }),
    );
  });
}

export const jsonLines = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

/** Starts `demo` or `serve`, and waits for the address that it prints. */
export async function startSchleuse(...args) {
  const child = spawn(process.execPath, [COMMAND, ...args], { stdio: ['ignore', 'pipe', 'pipe'] });
  const exited = once(child, 'exit');
  let errors = '';
  child.stderr.on('data', (chunk) => {
    errors += chunk;
  });
  for await (const line of createInterface(child.stdout)) {
    const address = /http:\S+/.exec(line)?.[0];
    if (!address) continue;
    const { origin, hash } = new URL(address);
    const secret = hash.replace('#token=', '');
    const clientWith = (token) =>
      createApiClient({ getToken: () => token, fetch: (path, request) => fetch(origin + path, request) });
    return {
      origin,
      secret,
      clientWith,
      as: (person) => clientWith(`${secret}.${person}`),
      async stop(signal = 'SIGTERM') {
        child.kill(signal);
        return (await exited)[0];
      },
    };
  }
  throw new Error(`schleuse ${args[0]} did not start: ${errors}`);
}

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}
