import { fileURLToPath } from 'node:url';

/** A path in this package. The bundle lies one folder deeper than this file. */
export function packagePath(relative: string): string {
  const root = new URL(import.meta.url.endsWith('.ts') ? '../' : '../../', import.meta.url);
  return fileURLToPath(new URL(relative, root));
}
