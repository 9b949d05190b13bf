import { existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Extraction } from '../../shared/extraction.ts';
import { locateAssets } from './assets.ts';
import type { ExtractionInput } from './extract-mail.ts';
import { MAX_SILENCE_MS } from './limits.ts';
import { confine, findIsolation, type Isolation } from './sandbox/confine.ts';
import { Pool } from './sandbox/pool.ts';

export interface Extractor {
  /** Never rejects: whatever goes wrong is a status in the extraction. */
  extract(input: ExtractionInput): Promise<Extraction>;
  /** Ends the parsers. Mail that is still being read comes back as `corrupt`. */
  close(): Promise<void>;
  /** How often a parser crashed, hung or answered out of form. */
  countFaults(): number;
  readonly isolation: Isolation;
}

// This file lies two folders below the package's root, and so do the bundles that contain it.
const PARSER_DIRECTORY = fileURLToPath(new URL('../../dist/parser', import.meta.url));

/** Reads mail in sandboxed child processes. The first starts at once, the others on demand. */
export function createExtractor(options: { workers?: number; maxSilenceMs?: number } = {}): Extractor {
  const { workers = availableParallelism(), maxSilenceMs = MAX_SILENCE_MS } = options;
  if (!Number.isInteger(workers) || workers < 1) throw new RangeError('The number of parsers must be 1 or more.');
  const script = join(PARSER_DIRECTORY, 'parser.mjs');
  if (!existsSync(script)) throw new Error(`The parser is missing at ${script}. Run "npm run build:backend".`);
  const assets = locateAssets();
  const readable = [join(PARSER_DIRECTORY, '*'), ...Object.values(assets)];
  const pool = new Pool({
    workers,
    maxSilenceMs,
    start: () => confine({ script, readable, argument: JSON.stringify(assets) }),
  });
  return {
    extract: (input) => pool.extract(input),
    close: () => pool.close(),
    countFaults: () => pool.faultCount,
    isolation: findIsolation(),
  };
}
