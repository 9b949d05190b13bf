import { evaluate } from '../../backend/authorization/decide/evaluate.ts';
import { BUILT_IN_PLAYBOOKS } from '../../backend/playbooks/built-in.ts';
import { createMemoryLookup } from '../../backend/reference/memory-lookup.ts';
import { company, reference } from './company.ts';
import { form, formAnalyser } from './form-analyser.ts';

export const NOW = new Date('2027-01-10T09:00:00Z');
export const CLERK = { id: 'clerk', name: 'Clerk' };

/** What zones 1 to 3 would make of a form mail. `s1` is its body; further segments count on from there. */
export function mailOf({
  caseType,
  from,
  fields = {},
  text = '',
  segments = [],
  sender = {},
  malware = 'clean',
  ...extraction
}) {
  const all = [{ role: 'subject', text: caseType }, { role: 'body', text: form(fields, text) }, ...segments].map(
    (segment, index) => ({ id: `s${index}`, partId: null, ...segment }),
  );
  const evidence = {
    address: from,
    displayName: '',
    authentication: 'verified',
    internal: false,
    replyTo: [],
    automation: null,
  };
  return {
    caseId: '0b9d5c1e-7f43-4a57-9d55-3c1f6f1d2a10',
    original: { sha256: 'a'.repeat(64), malware, sender: { ...evidence, ...sender } },
    extraction: { status: 'extracted', segments: all, withheld: [], parts: [], findings: [], ...extraction },
    proposal: formAnalyser.analyse({ segments: all }),
  };
}

export function decideOn(mail, { amendments = {}, playbooks = BUILT_IN_PLAYBOOKS, index = 0, ...records } = {}) {
  const setting = { tenant: 'test', company, playbooks, policyVersion: '1', now: NOW };
  return evaluate({ mail, index, revision: 1, amendments }, setting, createMemoryLookup({ ...reference, ...records }));
}

export const decide = (description, options?) => decideOn(mailOf(description), options);

export const codesOf = (decision) => [...new Set(decision.reasons.map(({ code }) => code))];
export const warningsOf = (decision) =>
  decision.findings.filter(({ severity }) => severity !== 'info').map(({ code }) => code);

export function partnersChanged(id, detail, daysAgo) {
  const changedAt = { [detail]: new Date(NOW.getTime() - daysAgo * 86_400_000).toISOString() };
  return reference.partners.map((partner) => (partner.id === id ? { ...partner, changedAt } : partner));
}
