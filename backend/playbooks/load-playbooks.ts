import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { SchleuseError } from '../../shared/errors.ts';
import { BUILT_IN_PLAYBOOKS } from './built-in.ts';
import { definePlaybook, type Playbook } from './define-playbook.ts';

async function loadModule(path: string): Promise<Playbook> {
  try {
    const { default: playbook } = await import(pathToFileURL(resolve(path)).href);
    if (!playbook?.recognition) throw new Error('Its default export is no playbook.');
    return definePlaybook(playbook);
  } catch (cause) {
    throw new SchleuseError('invalid_configuration', `Cannot load ${path}: ${(cause as Error).message}`, { cause });
  }
}

/** The built-in playbooks and the operator's. One of the operator's replaces a built-in one of the same case type. */
export async function loadPlaybooks(paths: readonly string[] = []): Promise<Playbook[]> {
  const all = [...BUILT_IN_PLAYBOOKS, ...(await Promise.all(paths.map(loadModule)))];
  return [...new Map(all.map((playbook) => [playbook.recognition.caseType, playbook])).values()];
}
