import { z } from 'zod';
import { Passage } from './primitives.ts';

export const ReasonCode = z.enum([
  'malware',
  'active_content',
  'injection_suspected',
  'lookalike_domain',
  'sender_not_authenticated',
  'unknown_sender',
  'unknown_bank_account',
  'unknown_recipient',
  'foreign_record',
  'unknown_record',
  'duplicate_invoice',
  'repeated_action',
  'amount_mismatch',
  'invalid_state',
  'conflicting_sources',
  'unreadable_attachment',
  'missing_field',
  'output_blocked',
  'check_failed',
]);
export type ReasonCode = z.infer<typeof ReasonCode>;

/** Why a request stops. A decision lists reasons in the order of the codes above: the gravest first. */
export const Reason = z.strictObject({
  code: ReasonCode,
  field: z.string().optional(),
  /** The account, address, number or file name at fault. Untrusted text. */
  value: z.string().optional(),
  passages: z.array(Passage).optional(),
});
export type Reason = z.infer<typeof Reason>;
