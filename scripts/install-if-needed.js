// Plain JavaScript, because it runs before anything is installed.
import { execSync } from 'node:child_process';
import { statSync } from 'node:fs';

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (changedAt('node_modules/.package-lock.json') < changedAt('package-lock.json')) {
  console.error('Installing dependencies …');
  // No dependency needs its install script, and the caller builds what it uses.
  execSync('npm ci --ignore-scripts --include=dev --loglevel=error', { stdio: ['ignore', 2, 2] });
}
