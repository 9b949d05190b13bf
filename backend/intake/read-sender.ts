import type { SenderEvidence, Source } from '../../shared/original.ts';
import { domainOf } from '../values/email-address.ts';
import { MAX_ADDRESS_HEADER_LENGTH, parseMailboxes } from '../values/mailboxes.ts';
import {
  type AuthenticationResults,
  hasAlignedPass,
  hasFailure,
  parseAuthenticationResults,
} from './authentication-results.ts';
import type { HeaderBlock } from './headers.ts';

export interface SenderOptions {
  source: Source;
  ownDomains: readonly string[];
  /** The authserv-id of a gateway in front of Exchange. It must strip headers that arrive under its name. */
  gateway?: string | undefined;
}

function mailboxesIn(values: string[]): { address: string; name: string }[] {
  return parseMailboxes(values.join(', ')).filter(({ address }) => address.includes('@'));
}

/** Any lower header may be the sender's own work. */
function trustedResults(headers: HeaderBlock, gateway: string | undefined): AuthenticationResults | undefined {
  const values = headers.all('authentication-results');
  if (!gateway) return values[0] === undefined ? undefined : parseAuthenticationResults(values[0]);
  // Exchange Online renames the header that it finds on arrival.
  return [...values.slice(0, 2), ...headers.all('authentication-results-original').slice(0, 1)]
    .map(parseAuthenticationResults)
    .find(({ serverId }) => serverId === gateway);
}

function automationOf(headers: HeaderBlock, address: string): SenderEvidence['automation'] {
  const has = (name: string, pattern = /./): boolean => headers.all(name).some((value) => pattern.test(value));
  if (has('content-type', /^multipart\/report/i) || /^(?:mailer-daemon|postmaster)@/.test(address)) return 'bounce';
  const isAutoReply =
    has('auto-submitted', /^auto-replied/i) ||
    has('precedence', /^auto_reply/i) ||
    has('x-autoreply') ||
    has('x-autorespond') ||
    has('subject', /^(?:automatische antwort|automatic reply|auto(?:matic)?[- ]?re(?:ply|sponse)|out of office):/i);
  if (isAutoReply) return 'auto_reply';
  if (has('list-unsubscribe') || has('precedence', /^(?:bulk|junk)/i)) return 'bulk';
  return has('auto-submitted', /^auto-/i) ? 'generated' : null;
}

/** What the headers say of the sender. Zone 4 judges it. */
export function readSender(headers: HeaderBlock, { source, ownDomains, gateway }: SenderOptions): SenderEvidence {
  const fromValues = headers.all('from');
  const [first, ...further] = mailboxesIn(fromValues);
  const isUnambiguous = fromValues.length === 1 && further.length === 0;
  const from = isUnambiguous && fromValues.join().length <= MAX_ADDRESS_HEADER_LENGTH ? first : undefined;
  const domain = domainOf(from?.address ?? '');
  const results = trustedResults(headers, gateway);
  const passes = from !== undefined && results !== undefined && hasAlignedPass(results, domain);
  // Exchange stamps a colleague's mail with no DMARC verdict, and strips this header from mail that comes from outside.
  const isSubmitted = headers.all('x-ms-exchange-organization-authas')[0]?.toLowerCase() === 'internal';
  const internal = ownDomains.includes(domain) && (passes || (isSubmitted && !(results && hasFailure(results))));
  const pass = source === 'fetched' ? 'verified' : 'claimed';
  return {
    address: from?.address ?? null,
    displayName: first?.name ?? '',
    authentication: passes || internal ? pass : 'failed',
    internal,
    replyTo: mailboxesIn(headers.all('reply-to')).map(({ address }) => address),
    automation: automationOf(headers, first?.address ?? ''),
    messageId: headers.all('message-id')[0]?.slice(0, 998) ?? null,
  };
}
