import { basename } from 'node:path';
import type { MailTrier } from '../cases/try-mail.ts';
import { VERSION } from '../version.ts';
import { type Baseline, findRegressions, type Regression } from './baseline.ts';
import type { LabelledMail } from './labels.ts';
import { type ScoredCase, SETS, scoreCase } from './score-case.ts';
import { type SetSummary, summarise } from './summarise.ts';

/** Keeps a parser busy. More would queue for a local model, and time out. */
const MAILS_IN_FLIGHT = 2;

export interface Report {
  versions: Record<string, string[]>;
  /** How many of the cases the baseline knows; null without one. */
  casesInBaseline: number | null;
  regressions: Regression[];
  sets: Partial<Record<ScoredCase['set'], SetSummary>>;
  cases: ScoredCase[];
}

export interface EvaluationOptions {
  /** Each with the trier that holds its reference data. */
  mails: { mail: LabelledMail; tryMail: MailTrier }[];
  ruleVersions: Report['versions'];
  baseline: Baseline | undefined;
}

export async function evaluateMails({ mails, ruleVersions, baseline }: EvaluationOptions): Promise<Report> {
  const cases: ScoredCase[] = [];
  const parsers = new Set<string>();
  const analysers = new Set<string>();
  const waiting = mails.entries();
  async function work(): Promise<void> {
    for (const [index, { mail, tryMail }] of waiting) {
      const trial = await tryMail({ name: basename(mail.label.file), bytes: await mail.read() });
      cases[index] = scoreCase(mail, trial);
      if (!trial.readBy) continue;
      parsers.add(trial.readBy.parser);
      analysers.add(trial.readBy.analyser);
    }
  }
  await Promise.all(Array.from({ length: MAILS_IN_FLIGHT }, work));

  const sets: Report['sets'] = {};
  for (const set of SETS) {
    const members = cases.filter((each) => each.set === set);
    if (members.length > 0) sets[set] = summarise(members);
  }
  return {
    versions: { schleuse: [VERSION], parser: [...parsers].sort(), analyser: [...analysers].sort(), ...ruleVersions },
    casesInBaseline: baseline ? cases.filter(({ id }) => baseline.has(id)).length : null,
    regressions: findRegressions(cases, baseline),
    sets,
    cases,
  };
}
