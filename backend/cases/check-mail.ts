import type { Decision } from '../../shared/decision.ts';
import { readPolicyFile } from '../authorization/access/policy-file.ts';
import { evaluate } from '../authorization/decide/evaluate.ts';
import type { Mail } from '../authorization/decide/inputs.ts';
import { acceptSize } from '../intake/accept-message.ts';
import { describeOriginal } from '../intake/describe-original.ts';
import { parseHeaders, readHeaders } from '../intake/headers.ts';
import type { Playbook } from '../playbooks/define-playbook.ts';
import { createMemoryLookup } from '../reference/memory-lookup.ts';
import type { Company, ReferenceData } from '../reference/records.ts';
import { consultModel } from './consult-model.ts';
import { analyse, extract, type Readers } from './read-mail.ts';

export interface CheckedMail extends Mail {
  /** One for each request, and at least one. */
  decisions: Decision[];
}

export type MailChecker = (file: { name: string; bytes: Buffer }) => Promise<CheckedMail>;

/** Zones 1 to 4 without a store: each file by itself, as if the backend had fetched it. */
export function createMailChecker(options: {
  readers: Readers;
  playbooks: readonly Playbook[];
  company: Company;
  reference: ReferenceData;
}): MailChecker {
  const { readers, playbooks, company } = options;
  const lookup = createMemoryLookup(options.reference);
  const setting = { tenant: 'check', company, playbooks, policyVersion: readPolicyFile().version, now: new Date() };
  const intake = { source: 'fetched', malware: 'not_scanned', ownDomains: company.domains, now: setting.now } as const;

  return async ({ name, bytes }) => {
    acceptSize(bytes.length);
    const ownHeaders = readHeaders(bytes);
    const extraction = await extract(readers, {
      bytes,
      malware: intake.malware,
      ...(!ownHeaders && { documentName: name }),
    });
    const headers = ownHeaders ?? parseHeaders(extraction.containerHeaders ?? '');
    const original = describeOriginal({ ...intake, bytes, headers });
    const proposal = await consultModel({
      model: readers.model,
      mail: { caseId: original.id, original, extraction, proposal: await analyse(readers, extraction) },
      tenant: setting.tenant,
      isPartner: async (address) => (await lookup.partnersOfSender(address)).length > 0,
      spentOn: async () => 0,
    });
    const mail = { caseId: original.id, original, extraction, proposal };
    const decisions: Decision[] = [];
    for (let index = 0; index < Math.max(1, mail.proposal.requests.length); index++) {
      decisions.push(await evaluate({ mail, index, revision: 1, amendments: {} }, setting, lookup));
    }
    return { ...mail, decisions };
  };
}
