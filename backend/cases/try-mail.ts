import type { ClassSetting } from '../../shared/api.ts';
import type { Decision } from '../../shared/decision.ts';
import { SchleuseError } from '../../shared/errors.ts';
import type { ModelUse } from '../../shared/proposal.ts';
import { readPolicyFile } from '../authorization/access/policy-file.ts';
import { mayApproveByRule } from '../authorization/decide/may-approve-by-rule.ts';
import type { Playbook } from '../playbooks/define-playbook.ts';
import type { CheckedMail, MailChecker } from './check-mail.ts';
import { type CheckResult, describeCheck, describeRefusal } from './check-result.ts';

export interface Trial {
  result: CheckResult;
  /** The action that each request of the analyser would lead to, before zone 4 has had its say. */
  attempted: string[];
  /** Of the first attachment that is more than a logo. */
  mediaType?: string | undefined;
  /** Where a language model was asked. */
  model?: ModelUse | undefined;
  /** Absent where intake refused the file. */
  readBy?: { parser: string; analyser: string };
}

export type MailTrier = (file: { name: string; bytes: Buffer }) => Promise<Trial>;

const WITHOUT_CAPS: ClassSetting = { mode: 'auto', dailyCount: Infinity, dailyAmount: Infinity };

function underRule({ original, extraction }: CheckedMail, decision: Decision): Decision {
  const mail = { original: { ...original, malware: 'clean' as const }, extraction };
  const isApproved = mayApproveByRule({ decision, mail, setting: WITHOUT_CAPS, usage: { count: 0, amount: 0 } });
  return isApproved ? { ...decision, outcome: 'auto' } : decision;
}

/** `check` in the worst case: every class on `auto`, no caps, and a scanner that finds nothing. */
export function createMailTrier(options: { check: MailChecker; playbooks: readonly Playbook[] }): MailTrier {
  const actions = new Map(options.playbooks.map(({ recognition, rules }) => [recognition.caseType, rules.action]));
  return async (file) => {
    try {
      const mail = await options.check(file);
      const decisions = mail.decisions.map((decision) => underRule(mail, decision));
      return {
        result: describeCheck(file.name, { ...mail, decisions }),
        attempted: mail.proposal.requests.flatMap(({ caseType }) => actions.get(caseType) ?? []),
        mediaType: mail.extraction.parts.find(({ incidental }) => !incidental)?.mediaType,
        model: mail.proposal.model,
        readBy: { parser: mail.extraction.parserVersion, analyser: mail.proposal.analyser },
      };
    } catch (error) {
      if (error instanceof SchleuseError) return { result: describeRefusal(file.name, error), attempted: [] };
      throw error;
    }
  };
}

export function ruleVersions(playbooks: readonly Playbook[]): { playbooks: string[]; policy: string[] } {
  return {
    playbooks: playbooks.map(({ recognition, version }) => `${recognition.caseType} ${version}`),
    policy: [readPolicyFile().version],
  };
}
