import { z } from 'zod';
import { FieldKind } from './case-type.ts';
import { Digest, Passage } from './primitives.ts';

export const Provenance = z.discriminatedUnion('source', [
  z.strictObject({ source: z.literal('mail'), passage: Passage, text: z.string() }),
  z.strictObject({ source: z.literal('reference'), record: z.string() }),
  z.strictObject({ source: z.literal('person'), personId: z.string(), personName: z.string() }),
]);
export type Provenance = z.infer<typeof Provenance>;

/** Money is a whole number of minor units, a date `YYYY-MM-DD`, and the value of an order line its quantity. */
const Value = z.union([z.string(), z.int(), z.null()]);

export const Change = z.strictObject({
  field: z.string(),
  kind: FieldKind,
  old: Value,
  new: Value,
  /** For money. */
  currency: z.string().optional(),
  /** For an order line. */
  item: z.strictObject({ sku: z.string(), name: z.string() }).optional(),
  provenance: Provenance,
  /** What the value was checked against: a key of the case type's `texts.checks`. */
  check: z.string().optional(),
});
export type Change = z.infer<typeof Change>;

export const DataClass = z.enum(['public', 'partner', 'internal', 'confidential']);
export type DataClass = z.infer<typeof DataClass>;

export const OutgoingMessage = z.strictObject({
  subject: z.string(),
  text: z.string(),
  attachments: z.array(z.strictObject({ name: z.string(), sha256: Digest })),
});
export type OutgoingMessage = z.infer<typeof OutgoingMessage>;

/** Data that leaves the company: which field of which record, its class, and the partner that it belongs to. */
export const DataRelease = z.strictObject({
  record: z.string(),
  field: z.string(),
  /** As it stands in the message. */
  value: z.string(),
  dataClass: DataClass,
  partnerId: z.string().nullable(),
});
export type DataRelease = z.infer<typeof DataRelease>;

export const RiskClass = z.enum(['low', 'medium', 'high']);
export type RiskClass = z.infer<typeof RiskClass>;

export const ActionPackage = z.strictObject({
  actionType: z.string(),
  caseType: z.string(),
  targetSystem: z.string(),
  tenant: z.string(),
  partnerId: z.string(),
  objectId: z.string(),
  changes: z.array(Change),
  recipients: z.array(z.string()),
  message: OutgoingMessage.nullable(),
  dataRelease: z.array(DataRelease),
  /** Mail text that is passed on, and labelled as external in the target. */
  quoted: z.string().nullable(),
  riskClass: RiskClass,
  requiredApproval: z.strictObject({
    approvers: z.int().min(1).max(2),
    /** People who prepared this package in a way that someone else has to confirm. */
    notBy: z.array(z.string()),
  }),
  /** The money at stake, which policy limits and daily caps apply to. */
  amount: z.strictObject({ minorUnits: z.int(), currency: z.string() }).nullable(),
  effectKey: Digest,
  caseId: z.uuid(),
  requestIndex: z.int().nonnegative(),
  revision: z.int().positive(),
  originalDigest: Digest,
  versions: z.strictObject({
    playbook: z.string(),
    policy: z.string(),
    reference: z.record(z.string(), z.string()),
  }),
  hash: Digest,
});
export type ActionPackage = z.infer<typeof ActionPackage>;
