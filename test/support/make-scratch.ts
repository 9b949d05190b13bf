import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Gives the run one scratch folder, which also holds the empty database that suites copy. */
export default function setup(project) {
  const scratch = mkdtempSync(join(tmpdir(), 'schleuse-test-'));
  project.provide('scratch', scratch);
  return () => rmSync(scratch, { recursive: true, force: true });
}
