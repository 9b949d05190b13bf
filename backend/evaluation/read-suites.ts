import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { readReferenceFolder } from '../reference/import/read-folder.ts';
import type { Company, ReferenceData } from '../reference/records.ts';
import type { LabelledMail } from './labels.ts';
import { invalidInput } from './read-input.ts';
import { nameFolder, readLabels } from './read-labels.ts';

/** The labelled mail that shares one set of reference data. */
export interface Suite {
  company: Company;
  reference: ReferenceData;
  mails: LabelledMail[];
}

export function readSuites(options: {
  folders: string[];
  reference: string | undefined;
  caseTypes: string[];
}): Suite[] {
  const { caseTypes } = options;
  const folders = [...new Map(options.folders.map((folder) => [resolve(folder), folder])).values()];
  const suites = new Map<string, Suite>();
  for (const folder of folders) {
    const mails = readLabels({ folder, name: nameFolder(folder, folders), caseTypes });
    const path = options.reference ?? resolve(folder, '..', 'reference');
    if (!existsSync(path))
      throw invalidInput(path, 'there is no such folder. Name the reference data with --reference.');
    const suite = suites.get(path) ?? { ...readReferenceFolder(path), mails: [] };
    suites.set(path, { ...suite, mails: [...suite.mails, ...mails] });
  }
  return [...suites.values()];
}
