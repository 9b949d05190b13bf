import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { encodeModel } from '../backend/analysis/embedded/model/model-file.ts';
import { BUILT_MODEL } from '../backend/analysis/embedded-analyser.ts';
import { BUILT_IN_RECOGNITIONS } from '../backend/playbooks/built-in-recognitions.ts';

const STAMP = new URL('sources.sha256', BUILT_MODEL);
const SOURCES = [
  { folder: 'backend/analysis/embedded', files: /\.ts$/ },
  { folder: 'backend/values', files: /\.ts$/ },
  { folder: 'backend/playbooks', files: /(?:recognitions?|examples[\w-]*)\.ts$/ },
];

async function digestOfSources(): Promise<string> {
  const hash = createHash('sha256');
  for (const { folder, files } of SOURCES) {
    const names = (await readdir(folder, { recursive: true })).filter((name) => files.test(name)).sort();
    for (const name of names) hash.update(await readFile(join(folder, name)));
  }
  return hash.digest('hex');
}

/** Trains the embedded analyser's model for the built-in case types, unless it is up to date. */
export async function trainAnalyser(): Promise<void> {
  const digest = await digestOfSources();
  if (existsSync(BUILT_MODEL) && existsSync(STAMP) && (await readFile(STAMP, 'utf8')) === digest) return;
  const { lessonsOf, trainModel } = await import('../backend/analysis/embedded/training/train-model.ts');
  const model = trainModel(await lessonsOf(BUILT_IN_RECOGNITIONS));
  // A server that starts meanwhile must not read half a model.
  const unfinished = new URL(`${process.pid}.tmp`, BUILT_MODEL);
  await mkdir(new URL('.', BUILT_MODEL), { recursive: true });
  await writeFile(unfinished, encodeModel(model));
  await rename(unfinished, BUILT_MODEL);
  await writeFile(STAMP, digest);
}
