import { readFileSync } from 'node:fs';
import { digestOf } from '../../../shared/package-hash.ts';
import { packagePath } from '../../package-path.ts';

export interface PolicyFile {
  text: string;
  /** Part of each package's hash, so that a change of policy voids open approvals. */
  version: string;
}

export function readPolicyFile(path: string = packagePath('dist/backend/default.cedar')): PolicyFile {
  const text = readFileSync(path, 'utf8');
  return { text, version: digestOf([text.replaceAll('\r\n', '\n')]).slice(0, 16) };
}
