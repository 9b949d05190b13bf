import { spawnSync } from 'node:child_process';

export const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];

/** Wall and CPU milliseconds of a Node program with all its child processes, and the lines that it printed. */
export function measureProgram(args) {
  const start = performance.now();
  // The shell's `times` prints its own times, then those of its children.
  const { stdout, stderr, status } = spawnSync(
    'bash',
    ['-c', '"$@" || exit; times >&2', 'bash', process.execPath, ...args],
    {
      encoding: 'utf8',
      maxBuffer: 2 ** 30,
    },
  );
  const wall = performance.now() - start;
  if (status !== 0) throw new Error(`${args[0]} failed: ${stderr.slice(-2000)}`);
  const times = [
    ...stderr
      .trim()
      .split('\n')
      .at(-1)
      .matchAll(/(\d+)m([\d.,]+)s/g),
  ];
  const cpu = times.reduce(
    (sum, [, minutes, seconds]) => sum + (minutes * 60 + Number(seconds.replace(',', '.'))) * 1000,
    0,
  );
  return { wall, cpu, lines: stdout.split('\n').filter((line) => line.startsWith('{')) };
}

export async function timed(work) {
  const start = performance.now();
  const result = await work();
  return [performance.now() - start, result];
}

export function printTable(header, rows) {
  console.log([header, header.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n'), '\n');
}
