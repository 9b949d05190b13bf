import type { CaseTypeInfo } from '../../../shared/case-type.ts';
import { changeOf } from '../../playbooks/drafting.ts';
import { SHARED_MAIL_PROVIDERS } from '../../reference/shared-providers.ts';
import { domainOf } from '../../values/email-address.ts';
import type { Examination } from './examine-request.ts';
import type { Setting, Snapshot, Subject } from './inputs.ts';

/** No playbook, because no analyser may propose it: a person starts it, and its value is the mail's From address. */
export const NEW_SENDER: CaseTypeInfo = {
  caseType: 'new_sender',
  fields: [],
  texts: {
    title: { de: 'Neuer Absender', en: 'New sender' },
    action: { de: 'Absender für {objectId} bestätigen', en: 'Confirm a sender for {objectId}' },
    done: { de: 'Der Absender für {objectId} ist bestätigt', en: 'The sender for {objectId} is confirmed' },
    labels: { address: { de: 'Adresse', en: 'Address' }, domain: { de: 'Domain', en: 'Domain' } },
    checks: {},
  },
};

export function examineNewSender(snapshot: Snapshot, { mail, amendments }: Subject, { company }: Setting): Examination {
  const { partner, directory } = snapshot;
  const { senderScope: scope = 'address', partner: choice } = amendments;
  const address = mail.original.sender.address ?? '';
  const domain = domainOf(address);
  const value = scope === 'address' ? address : domain;
  const isListed = directory.some(({ emails, domains }) => emails.includes(address) || domains.includes(domain));
  const isShared =
    SHARED_MAIL_PROVIDERS.has(domain) ||
    directory.some(({ id, emails }) => id !== partner?.id && emails.some((email) => domainOf(email) === domain));
  if (!partner || !choice || isListed || company.domains.includes(domain) || (scope === 'domain' && isShared)) {
    return { fields: {}, reasons: [{ code: 'invalid_state', field: scope, value }] };
  }
  const source = {
    value,
    provenance: { source: 'person', personId: choice.by.id, personName: choice.by.name },
  } as const;
  const draft = { objectId: partner.name, effect: [value], changes: changeOf(scope, 'text', source) };
  return {
    fields: { [scope]: source },
    reasons: [],
    plan: () => ({ caseType: NEW_SENDER.caseType, version: '1', action: 'add_sender', draft, partner, records: {} }),
  };
}
