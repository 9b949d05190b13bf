import { mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, expect, test } from 'vitest';
import { MAX_DATA_BYTES } from '../../../backend/extraction/limits.ts';
import { confine, findIsolation } from '../../../backend/extraction/sandbox/confine.ts';

const directory = realpathSync(mkdtempSync(join(tmpdir(), 'confine-')));
const [script, granted, other] = ['probe.mjs', 'granted.txt', 'other.txt'].map((name) => join(directory, name));
writeFileSync(granted, 'granted');
writeFileSync(other, 'other');
afterAll(() => rmSync(directory, { recursive: true }));

function attempt(expression, argument = '') {
  writeFileSync(
    script,
    `import fs from 'node:fs'; import net from 'node:net'; import children from 'node:child_process';
    const argument = process.argv[2];
    try { process.stdout.write(String(await (${expression}))); } catch (error) { process.stdout.write(error.code ?? error.name); }`,
  );
  return text(confine({ script, readable: [script, granted], argument }).stdout);
}

test('reads the files that it was granted and no other', async () => {
  expect(await attempt('fs.readFileSync(argument)', granted)).toBe('granted');
  expect(await attempt('fs.readFileSync(argument)', other)).toBe('ERR_ACCESS_DENIED');
});

test('cannot write or start a program', async () => {
  expect(await attempt('fs.writeFileSync(argument, "x")', granted)).toBe('ERR_ACCESS_DENIED');
  expect(await attempt('children.execFileSync(process.execPath, ["-v"])')).toBe('ERR_ACCESS_DENIED');
});

test("does not see the server's environment", async () => {
  process.env.CONFINE_MARKER = 'bluebird';
  expect(await attempt('process.env.CONFINE_MARKER')).toBe('undefined');
});

test('reaches a loopback server only where it reports no network isolation', async () => {
  const server = createServer((socket) => socket.destroy());
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const connect = 'new Promise((ok, fail) => net.connect(+argument, "127.0.0.1", () => ok("open")).on("error", fail))';
  const outcome = await attempt(connect, String(server.address().port));
  server.close();
  expect(outcome === 'open').toBe(!findIsolation().network && !outcome.includes('DENIED'));
  expect(outcome).toMatch(/^(?:open|ENETUNREACH|EADDRNOTAVAIL|ERR_ACCESS_DENIED)$/);
});

test('gets buffers past the limit only where it reports no memory isolation', async () => {
  const outcome = await attempt(`[1, 2, 3].map(() => new ArrayBuffer(${MAX_DATA_BYTES / 2})).length`);
  expect(outcome).toBe(findIsolation().memory ? 'RangeError' : '3');
});
