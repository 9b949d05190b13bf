import { writeFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { SchleuseError } from '../../shared/errors.ts';
import { createMailChecker } from '../cases/check-mail.ts';
import { openReaders } from '../cases/open-readers.ts';
import { createMailTrier, ruleVersions } from '../cases/try-mail.ts';
import { readBaseline } from '../evaluation/baseline.ts';
import { evaluateMails, type Report } from '../evaluation/evaluate-mails.ts';
import { formatHtml } from '../evaluation/format-html.ts';
import { formatText } from '../evaluation/format-text.ts';
import { readSuites, type Suite } from '../evaluation/read-suites.ts';
import { loadPlaybooks } from '../playbooks/load-playbooks.ts';
import { type ModelOptions, modelSettingsOf } from './model-options.ts';

/** Apart from the 1 of a run that could not be made. */
const REGRESSION_EXIT_CODE = 2;

interface EvalOptions extends ModelOptions {
  variants?: number;
  seed: number;
  reference?: string;
  playbook?: string[];
  baseline?: string;
  json?: boolean;
  html?: string;
}

async function addVariants(suites: Suite[], { variants: count, seed }: EvalOptions): Promise<void> {
  if (!count) return;
  const { multiply } = await import('../evaluation/variants/multiply.ts');
  for (const suite of suites) suite.mails = suite.mails.concat(await multiply({ mails: suite.mails, count, seed }));
}

async function evaluateFolders(folders: string[], options: EvalOptions): Promise<Report> {
  const playbooks = await loadPlaybooks(options.playbook);
  const caseTypes = [...playbooks.map(({ recognition }) => recognition.caseType), 'other'];
  const suites = readSuites({ folders, caseTypes, reference: options.reference });
  await addVariants(suites, options);
  const baseline = options.baseline === undefined ? undefined : readBaseline(options.baseline);
  const readers = await openReaders({ playbooks, model: modelSettingsOf(options) });
  try {
    const mails = suites.flatMap(({ company, reference, mails: labelled }) => {
      const check = createMailChecker({ readers, playbooks, company, reference });
      const tryMail = createMailTrier({ check, playbooks });
      return labelled.map((mail) => ({ mail, tryMail }));
    });
    return await evaluateMails({ mails, baseline, ruleVersions: ruleVersions(playbooks) });
  } finally {
    await readers.extractor.close();
  }
}

export async function runEval(folders: string[], options: EvalOptions): Promise<void> {
  const report = await evaluateFolders(folders, options);
  process.stdout.write(options.json ? `${JSON.stringify(report, null, 2)}\n` : formatText(report));
  if (report.regressions.length > 0) process.exitCode = REGRESSION_EXIT_CODE;
  if (options.html === undefined) return;
  const page = resolve(options.html);
  await writeFile(page, formatHtml(report)).catch((cause: NodeJS.ErrnoException) => {
    throw new SchleuseError('invalid_value', `Cannot write ${page} (${cause.code}).`, { cause });
  });
}
