import type { Segment } from '../../../shared/extraction.ts';
import type { Mention } from '../../playbooks/define-playbook.ts';
import type { Company, ConfirmedPartner } from '../../reference/records.ts';
import { domainOf, findEmailAddresses } from '../../values/email-address.ts';
import { findMentions } from './mentions.ts';

const LOOK_BEHIND = 160;
const HEADER_LINE = /^[>\s*]*(?:von|from|an|to|cc|de|à|reply-to|antwort an)\s?:|^[>\s]*(?:am|on|le) .*\d:\d\d/i;
const SENDING =
  /send|schick|mail(?:en|t)\b|weiterleit|weitergeleit|leiten|übermitt|zukommen|kopie|geh(?:en|t)\b|forward|\bcopy|\bcopies|\bcc\b|\bgo(?:es)?\b|envo[iy]|transm|\b(?:an|to|à):?\s*$/i;
const LEGAL_NOTICE = /irrtümlich|versehentlich|in error|by mistake|datenschutz|privacy|unsubscribe|abmeld/i;

/**
 * Addresses that the mail wants data sent to, other than the partner's confirmed ones. A miss here sends nothing astray,
 * since replies go to the confirmed address; the stop keeps staff from thinking that the wish was met.
 */
export function findRequestedRecipients(options: {
  segments: Segment[];
  partner: ConfirmedPartner;
  company: Company;
  sender: string | null;
}): Mention<string>[] {
  const { partner, company, sender } = options;
  const known = [...partner.emails, sender];
  return findMentions(options.segments, ({ text, role }) =>
    findEmailAddresses(text).filter(({ value, start }) => {
      const domain = domainOf(value);
      if (known.includes(value) || company.domains.includes(domain)) return false;
      const before = text.slice(Math.max(0, start - LOOK_BEHIND), start);
      if (HEADER_LINE.test(before.slice(before.lastIndexOf('\n') + 1))) return false;
      const isOwnWords = role === 'body' || role === 'subject';
      const isColleague = partner.domains.includes(domain);
      if (isOwnWords && !isColleague) return true;
      const sentence = before.split(/[.!?]\s+(?=\p{Lu})|\n\n/u).at(-1) ?? '';
      return (isOwnWords || !isColleague) && SENDING.test(sentence) && !LEGAL_NOTICE.test(sentence);
    }),
  );
}
