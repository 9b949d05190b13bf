import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { extractMail } from '../../backend/extraction/extract-mail.ts';
import { measureProgram, percentile, printTable } from './measure.ts';

const PEER = 'test/bench/peer';
/** Each set is repeated up to this many mails. Neither side caches a result. */
const MAILS = 1500;

async function withoutScans(files) {
  const mails = [];
  for (const file of files) {
    const { segments, parts } = await extractMail({ bytes: readFileSync(file) });
    const needsOcr =
      segments.some(({ recognised }) => recognised) ||
      parts.some((part) => part.mediaType.startsWith('image/') && !part.incidental);
    if (!needsOcr) mails.push({ file, hasPdf: parts.some(({ mediaType }) => mediaType === 'application/pdf') });
  }
  return mails;
}

/** Medians, with the two sides taking turns so that both meet the same machine. */
function compare(files, reference, rounds) {
  const programs = [['bin/schleuse.js', 'check', '--json', '--reference', reference], [`${PEER}/usual-stack.js`]];
  const runs = Array.from({ length: rounds }, () => programs.map((program) => measureProgram([...program, ...files])));
  if (runs.flat().some(({ lines }) => lines.length !== files.length)) throw new Error('A mail got no line.');
  const median = (side, key) =>
    percentile(
      runs.map((run) => run[side][key]),
      0.5,
    ) / files.length;
  return ['wall', 'cpu'].flatMap((key) => {
    const [ours, peers] = [median(0, key), median(1, key)];
    return [ours.toFixed(1), peers.toFixed(1), `${(peers / ours).toFixed(1)}×`];
  });
}

export async function benchCheck({ files, reference }) {
  if (!existsSync(`${PEER}/node_modules`))
    execSync('npm ci --ignore-scripts --loglevel=error', { cwd: PEER, stdio: ['ignore', 2, 2] });
  const mails = await withoutScans(files);
  const sets = {
    'all mail': mails,
    'with PDF': mails.filter(({ hasPdf }) => hasPdf),
    'without PDF': mails.filter(({ hasPdf }) => !hasPdf),
  };
  const rows = [];
  for (const [name, set] of Object.entries(sets).filter(([, set]) => set.length > 0)) {
    const repeated = Array.from({ length: MAILS }, (_, index) => set[index % set.length].file);
    rows.push([`${name} (${set.length} different)`, ...compare(repeated, reference, 3)]);
  }
  for (const [name, [first]] of Object.entries(sets).slice(1)) {
    if (first) rows.push([`cold start, one mail ${name}`, ...compare([first.file], reference, 7)]);
  }
  printTable(['`schleuse check`, ms a mail', 'wall', 'peer', 'factor', 'CPU', 'peer', 'factor'], rows);
}
