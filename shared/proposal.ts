import { z } from 'zod';
import { Passage } from './primitives.ts';

/** A bound on what a runaway or hostile analyser can make zone 4 and the approver work through. */
export const MAX_REQUESTS = 50;
export const MAX_ORDER_LINES = 2000;
export const MAX_REPLY_DRAFT_LENGTH = 4000;

const Name = z.string().regex(/^[a-zA-Z][a-zA-Z0-9_]{0,47}$/);

export const OrderLinePassages = z.strictObject({ sku: Passage, quantity: Passage });
export type OrderLinePassages = z.infer<typeof OrderLinePassages>;

export const ProposedRequest = z.strictObject({
  caseType: Name,
  fields: z.record(Name, z.union([Passage, z.array(OrderLinePassages).max(MAX_ORDER_LINES)])),
  /** Fields for which the mail gives different values. Such a field is left out of `fields`. */
  contradictions: z.array(z.strictObject({ field: Name, passages: z.array(Passage).min(2).max(10) })).max(20),
  /** Untrusted text. */
  replyDraft: z.string().max(MAX_REPLY_DRAFT_LENGTH).optional(),
});
export type ProposedRequest = z.infer<typeof ProposedRequest>;

/** Where the two analysers differ: the reading that the proposal does not follow. Without requests, it found none. */
export const OtherReading = z.strictObject({
  by: z.enum(['embedded', 'model']),
  requests: z.array(ProposedRequest.pick({ caseType: true, fields: true })).max(MAX_REQUESTS),
});
export type OtherReading = z.infer<typeof OtherReading>;

export const ModelFailure = z.enum([
  'too_long',
  'daily_cap',
  'rate_limit',
  'timeout',
  'unreachable',
  'refused',
  'invalid_answer',
  'internal_error',
]);
export type ModelFailure = z.infer<typeof ModelFailure>;

/** What asking a language model cost, and why the embedded result stands alone if it does. */
export const ModelUse = z.strictObject({
  inputTokens: z.int().nonnegative(),
  outputTokens: z.int().nonnegative(),
  milliseconds: z.int().nonnegative(),
  failure: ModelFailure.optional(),
});
export type ModelUse = z.infer<typeof ModelUse>;

/** What zone 3 gives. It points at passages and holds no values. Without requests, a person handles the mail. */
export const Proposal = z.strictObject({
  analyser: z.string().regex(/^\P{C}{0,200}$/u),
  requests: z.array(ProposedRequest).max(MAX_REQUESTS),
  /** Without requests: the analyser could not tell, as opposed to being sure that there is nothing to do. */
  unsure: z.boolean(),
  /** The analyser threw or broke this schema, which stops the case. */
  failed: z.literal(true).optional(),
  model: ModelUse.optional(),
  otherReading: OtherReading.optional(),
});
export type Proposal = z.infer<typeof Proposal>;
