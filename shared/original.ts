import { z } from 'zod';
import { Digest, Instant } from './primitives.ts';

export const SenderEvidence = z.strictObject({
  /** In lower case; null unless the mail has exactly one From address. */
  address: z.string().nullable(),
  displayName: z.string(),
  /** `claimed` is a pass that only an uploaded copy attests. */
  authentication: z.enum(['verified', 'claimed', 'failed']),
  /** Submitted by one of the receiving organisation's own users. */
  internal: z.boolean(),
  replyTo: z.array(z.string()),
  automation: z.enum(['auto_reply', 'bounce', 'bulk', 'generated']).nullable(),
  messageId: z.string().nullable(),
});
export type SenderEvidence = z.infer<typeof SenderEvidence>;

export const MalwareVerdict = z.enum(['clean', 'infected', 'not_scanned', 'scan_failed']);
export type MalwareVerdict = z.infer<typeof MalwareVerdict>;

export const Source = z.enum(['fetched', 'uploaded']);
export type Source = z.infer<typeof Source>;

/** What zone 1 knows about a mail. */
export const Original = z.strictObject({
  id: z.uuid(),
  sha256: Digest,
  size: z.int().positive(),
  receivedAt: Instant,
  source: Source,
  sender: SenderEvidence,
  malware: MalwareVerdict,
});
export type Original = z.infer<typeof Original>;
