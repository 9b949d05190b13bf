import { z } from 'zod';
import { ActionPackage, Provenance } from './action-package.ts';
import { Finding } from './extraction.ts';
import { Reason } from './reasons.ts';

export const OrderLine = z.strictObject({ sku: z.string(), quantity: z.int().positive() });
export type OrderLine = z.infer<typeof OrderLine>;

/** A value that code parsed, from a passage or from a person's correction. */
export const FieldValue = z.strictObject({
  value: z.union([z.string(), z.int(), z.array(OrderLine)]),
  provenance: Provenance,
});
export type FieldValue = z.infer<typeof FieldValue>;

export const Outcome = z.enum(['auto', 'review', 'stop', 'manual']);
export type Outcome = z.infer<typeof Outcome>;

/** What zone 4 makes of one request. A mail without any gives one decision of the case type `other`. */
export const Decision = z.strictObject({
  caseType: z.string(),
  partner: z.strictObject({ id: z.string(), name: z.string(), phone: z.string() }).nullable(),
  fields: z.record(z.string(), FieldValue),
  outcome: Outcome,
  reasons: z.array(Reason),
  /** Those of zone 4. The parser's are in the extraction. */
  findings: z.array(Finding),
  package: ActionPackage.nullable(),
});
export type Decision = z.infer<typeof Decision>;
