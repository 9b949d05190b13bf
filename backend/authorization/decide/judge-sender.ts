import type { Finding } from '../../../shared/extraction.ts';
import type { SenderEvidence } from '../../../shared/original.ts';
import type { Reason } from '../../../shared/reasons.ts';
import type { Company } from '../../reference/records.ts';
import { domainOf, findEmailAddresses } from '../../values/email-address.ts';
import type { Snapshot } from './inputs.ts';
import { findImitatedDomain, skeleton } from './lookalike.ts';

/** A shorter firm name is too often part of a person's. */
const MIN_IMITATED_NAME_LENGTH = 8;
const LEGAL_FORM = /\s(?:gmbh|ag|kg|ohg|gbr|ug|se|e\.k\.|ltd|limited|plc|inc|llc|b\.v\.)(?:[\s.,].*)?$/i;

export interface SenderInput {
  sender: SenderEvidence;
  snapshot: Snapshot;
  company: Company;
}

/** A partner chosen by hand answers `unknown_sender`, and neither of the other two. */
export function senderReasons({ sender, snapshot, company }: SenderInput): Reason[] {
  const reasons: Reason[] = [];
  const value = sender.address ?? '';
  if (sender.authentication === 'failed') reasons.push({ code: 'sender_not_authenticated', value });
  if (!snapshot.partner) reasons.push({ code: 'unknown_sender', value });
  if (snapshot.senderIsUnknown && sender.address) {
    const known = snapshot.directory.flatMap(({ emails, domains }) => [...domains, ...emails.map(domainOf)]);
    const domain = domainOf(sender.address);
    if (findImitatedDomain(domain, [...new Set([...company.domains, ...known])])) {
      reasons.push({ code: 'lookalike_domain', value: domain });
    }
  }
  return reasons;
}

function hasMisleadingName({ sender, snapshot, company }: SenderInput, ownDomains: string[]): boolean {
  if (findEmailAddresses(sender.displayName).some(({ value }) => !ownDomains.includes(domainOf(value)))) return true;
  if (!snapshot.senderIsUnknown || sender.internal) return false;
  const shown = skeleton(sender.displayName);
  return [company, ...snapshot.directory]
    .map(({ name }) => skeleton(name.replace(LEGAL_FORM, '')))
    .some((name) => name.length >= MIN_IMITATED_NAME_LENGTH && shown.includes(name));
}

/** Newsletters and portals do both all day, so each is a warning only where it could mislead an approver. */
export function senderFindings(input: SenderInput & { hasRequest: boolean; sendsMail: boolean }): Finding[] {
  const { sender, snapshot } = input;
  const ownDomains = [domainOf(sender.address ?? ''), ...(snapshot.partner?.domains ?? [])];
  const ownAddresses = [sender.address, ...(snapshot.partner?.emails ?? [])];
  const findings: Finding[] = [];
  if (hasMisleadingName(input, ownDomains)) {
    const severity = input.hasRequest ? 'warning' : 'info';
    findings.push({ code: 'misleading_display_name', channel: 'display_name', severity });
  }
  const replyDomains = snapshot.partner?.domains ?? ownDomains;
  if (sender.replyTo.some((address) => !ownAddresses.includes(address) && !replyDomains.includes(domainOf(address)))) {
    findings.push({ code: 'foreign_reply_to', channel: 'reply_to', severity: input.sendsMail ? 'warning' : 'info' });
  }
  return findings;
}
