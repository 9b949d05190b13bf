import { type ChildProcessByStdio, spawn, spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import type { Readable, Writable } from 'node:stream';
import { MAX_DATA_BYTES, MAX_HEAP_MEBIBYTES } from '../limits.ts';

/** What the system grants beyond Node's permission model, the empty environment and the heap limit. */
export interface Isolation {
  /** The parser has no network interface. */
  network: boolean;
  /** Buffers and WebAssembly memory are limited too. */
  memory: boolean;
}

export type ConfinedProcess = ChildProcessByStdio<Writable, Readable, null>;

/** Not the search path, which whoever sets the environment could point elsewhere. */
const TOOL_DIRECTORIES = ['/usr/bin', '/bin'];

let wrappers: Record<keyof Isolation, string[]> | undefined;

/** The command, if it is installed and works here: containers often forbid namespaces. */
function probe(tool: string, options: string[]): string[] {
  const path = TOOL_DIRECTORIES.map((directory) => `${directory}/${tool}`).find(existsSync);
  if (process.platform !== 'linux' || !path) return [];
  const { status } = spawnSync(path, [...options, path, '--version'], { env: {}, stdio: 'ignore' });
  return status === 0 ? [path, ...options] : [];
}

function findWrappers(): Record<keyof Isolation, string[]> {
  wrappers ??= {
    network: probe('unshare', ['--map-root-user', '--net']),
    // No core dump either: it would put the mail on disk.
    memory: probe('prlimit', [`--data=${MAX_DATA_BYTES}`, '--core=0']),
  };
  return wrappers;
}

export function findIsolation(): Isolation {
  const { network, memory } = findWrappers();
  return { network: network.length > 0, memory: memory.length > 0 };
}

/** Starts a Node script that can read `readable` and nothing else. */
export function confine(options: { script: string; readable: string[]; argument: string }): ConfinedProcess {
  const { network, memory } = findWrappers();
  const [command = process.execPath, ...commandArguments] = [
    ...network,
    ...memory,
    process.execPath,
    process.allowedNodeEnvironmentFlags.has('--permission') ? '--permission' : '--experimental-permission',
    ...options.readable.map((path) => `--allow-fs-read=${path}`),
    `--max-old-space-size=${MAX_HEAP_MEBIBYTES}`,
    // A mail's short-lived objects then die before a collection has to copy them.
    '--min-semi-space-size=16',
    '--no-warnings',
    options.script,
    options.argument,
  ];
  // Standard error is dropped, because a library's complaint can quote the mail.
  return spawn(command, commandArguments, { env: {}, stdio: ['pipe', 'pipe', 'ignore'], windowsHide: true });
}
