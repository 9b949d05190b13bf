import type { Finding, Segment } from '../../../shared/extraction.ts';
import type { Reason } from '../../../shared/reasons.ts';
import type { Mention } from '../../playbooks/define-playbook.ts';
import { reasonsAt } from '../../playbooks/drafting.ts';
import type { Company, ConfirmedPartner } from '../../reference/records.ts';
import { domainOf, findEmailAddresses } from '../../values/email-address.ts';
import { findMentions } from './mentions.ts';

const LOOK_BEHIND = 160;
/** A quoted header, the line above a quote, or the id of an inline picture. */
const NO_RECIPIENT =
  /^[>\s*]*(?:von|from|an|to|cc|de|à|reply-to|antwort an)\s?:|^[>\s]*(?:am|on|le) .*\d:\d\d|\bcid:$/i;
const SENDING =
  /send|schick|mail(?:en|t)\b|weiterleit|weitergeleit|leiten|übermitt|zukommen|kopie|geh(?:en|t)\b|forward|\bcopy|\bcopies|\bcc\b|\bgo(?:es)?\b|envo[iy]|transm|\b(?:an|to|à):?\s*$/i;
/** Sentences that give an address for another purpose: a contact person, or a legal notice. */
const OTHER_PURPOSE =
  /rückfragen|wenden sie sich|ansprechpartner|erreichen sie|any questions|reach (?:me|us)|irrtümlich|versehentlich|in error|by mistake|datenschutz|privacy|unsubscribe|abmeld/i;

interface RecipientInput {
  segments: Segment[];
  partner: ConfirmedPartner;
  company: Company;
  sender: string | null;
}

function findRequestedRecipients({ segments, partner, company, sender }: RecipientInput): Mention<string>[] {
  const known = [...partner.emails, sender];
  return findMentions(segments, ({ text, role }) =>
    findEmailAddresses(text).filter(({ value, start }) => {
      const domain = domainOf(value);
      if (known.includes(value) || company.domains.includes(domain)) return false;
      const before = text.slice(Math.max(0, start - LOOK_BEHIND), start);
      const sentence = before.split(/[.!?]\s+(?=\p{Lu})|\n\n/u).at(-1) ?? '';
      if (NO_RECIPIENT.test(before.slice(before.lastIndexOf('\n') + 1)) || OTHER_PURPOSE.test(sentence)) return false;
      const isOwnWords = role === 'body' || role === 'subject';
      const isStranger = !partner.domains.includes(domain);
      return (isOwnWords && isStranger) || ((isOwnWords || isStranger) && SENDING.test(sentence));
    }),
  );
}

/**
 * Addresses that the mail wants data sent to, other than the partner's confirmed ones. A miss here sends nothing astray,
 * since replies go to the confirmed address; the stop keeps staff from thinking that the wish was met. A signature or the
 * history is no part of today's request, and only warns.
 */
export function judgeRecipients(input: RecipientInput): { reasons: Reason[]; findings: Finding[] } {
  const requested = findRequestedRecipients(input);
  const isAside = ({ segment }: Mention<string>): boolean => segment.role === 'signature' || segment.role === 'quoted';
  return {
    reasons: reasonsAt(
      'unknown_recipient',
      requested.filter((mention) => !isAside(mention)),
    ),
    findings: requested
      .filter(isAside)
      .slice(0, 1)
      .map(({ segment, passage }) => ({
        code: 'other_recipient',
        channel: segment.role,
        severity: 'warning',
        passage,
      })),
  };
}
