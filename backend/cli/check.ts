import { readFileSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { SchleuseError } from '../../shared/errors.ts';
import { MAX_MESSAGE_BYTES, messageTooLarge } from '../../shared/message-size.ts';
import { createMailChecker, type MailChecker } from '../cases/check-mail.ts';
import { type CheckResult, describeCheck, describeRefusal } from '../cases/check-result.ts';
import { openReaders } from '../cases/open-readers.ts';
import { loadPlaybooks } from '../playbooks/load-playbooks.ts';
import { readReferenceFolder } from '../reference/import/read-folder.ts';
import { formatCheck } from './format-check.ts';
import { type ModelOptions, modelSettingsOf } from './model-options.ts';

/** Keeps every parser busy, while only this many files are in memory. */
const FILES_IN_FLIGHT = 12;
/** A local model answers one call at a time, and those that queue for it would time out. */
const FILES_IN_FLIGHT_WITH_MODEL = 2;

function readMailFile(file: string): Buffer {
  try {
    if (statSync(file).size <= MAX_MESSAGE_BYTES) return readFileSync(file);
  } catch (cause) {
    throw new SchleuseError('not_found', `Cannot read the file (${(cause as NodeJS.ErrnoException).code}).`, { cause });
  }
  throw messageTooLarge();
}

async function checkFile(check: MailChecker, file: string): Promise<CheckResult> {
  try {
    return describeCheck(file, await check({ name: basename(file), bytes: readMailFile(file) }));
  } catch (error) {
    if (error instanceof SchleuseError) return describeRefusal(file, error);
    throw error;
  }
}

export async function runCheck(
  files: string[],
  options: ModelOptions & { reference?: string; playbook?: string[]; json?: boolean },
): Promise<void> {
  const playbooks = await loadPlaybooks(options.playbook);
  const model = modelSettingsOf(options);
  const inFlight = model ? FILES_IN_FLIGHT_WITH_MODEL : FILES_IN_FLIGHT;
  const readers = await openReaders({ playbooks, model });
  try {
    const check = createMailChecker({ readers, playbooks, ...readReferenceFolder(options.reference) });
    const running = files.slice(0, inFlight).map((file) => checkFile(check, file));
    const waiting = files.slice(inFlight).values();
    for (let next = running.shift(); next; next = running.shift()) {
      const result = await next;
      const { value: file } = waiting.next();
      if (file !== undefined) running.push(checkFile(check, file));
      if (result.error?.code === 'not_found') {
        console.error(formatCheck(result));
        process.exitCode = 1;
      } else {
        process.stdout.write(`${options.json ? JSON.stringify(result) : formatCheck(result)}\n`);
      }
    }
  } finally {
    await readers.extractor.close();
  }
}
