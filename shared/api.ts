import { z } from 'zod';
import { CaseTypeInfo } from './case-type.ts';
import { Decision } from './decision.ts';
import { ERROR_STATUS, type ErrorCode } from './errors.ts';
import { Finding, Part, Segment, Withheld } from './extraction.ts';
import { Receipt } from './grant.ts';
import { Original } from './original.ts';
import { Digest, Instant } from './primitives.ts';
import { OtherReading } from './proposal.ts';

/** A role means what the policy file says. These are those of the default policy. */
export const Role = z.enum(['clerk', 'approver', 'manager', 'security', 'operator']);
export type Role = z.infer<typeof Role>;

export const Actor = z.strictObject({ id: z.string(), name: z.string() });
export type Actor = z.infer<typeof Actor>;

export const Session = z.strictObject({
  person: Actor,
  tenant: z.strictObject({ id: z.string(), name: z.string() }),
  roles: z.array(Role),
  mailboxes: z.array(z.string()),
  caseTypes: z.array(CaseTypeInfo),
});
export type Session = z.infer<typeof Session>;

export const RequestState = z.enum([
  'review',
  'stopped',
  'manual',
  'rejected',
  'approved',
  'executing',
  'done',
  'failed',
  'unknown',
]);
export type RequestState = z.infer<typeof RequestState>;

export const RequestAction = z.enum([
  'approve',
  'reject',
  'correct',
  'escalate',
  'confirm_repeat',
  'choose_partner',
  'add_sender',
  'record_call_back',
]);
export type RequestAction = z.infer<typeof RequestAction>;

export const FailureCode = z.enum(['package_altered', 'output_blocked', 'target_changed', 'target_refused']);
export type FailureCode = z.infer<typeof FailureCode>;

export const RequestView = z.strictObject({
  id: z.uuid(),
  state: RequestState,
  revision: z.int(),
  decision: Decision,
  /** The valid approvals of this revision. */
  approvals: z.array(z.strictObject({ by: Actor, at: Instant })),
  rejection: z.strictObject({ by: Actor, reason: z.string() }).nullable(),
  escalation: z.strictObject({ by: Actor, role: Role, note: z.string() }).nullable(),
  /** Who rang the partner, on which number, and who answered. */
  callBack: z.strictObject({ by: Actor, phone: z.string(), spokeTo: z.string() }).nullable(),
  /** A language model's suggestion. Untrusted text: it is sent only if a person submits it as `replyText`. */
  replyDraft: z.string().nullable(),
  /** Comes with the warning `analysers_disagree`, and concerns the whole mail. */
  otherReading: OtherReading.nullable(),
  receipt: Receipt.nullable(),
  failure: FailureCode.nullable(),
  /** Approved, but its action class is stopped. */
  held: z.boolean(),
  /** What the caller may do now, by state and policy. */
  actions: z.array(RequestAction),
});
export type RequestView = z.infer<typeof RequestView>;

export const CaseView = z.strictObject({
  id: z.uuid(),
  mailbox: z.string(),
  subject: z.string(),
  original: Original,
  segments: z.array(Segment.omit({ layout: true })),
  withheld: z.array(Withheld),
  parts: z.array(Part),
  findings: z.array(Finding),
  requests: z.array(RequestView),
});
export type CaseView = z.infer<typeof CaseView>;

const Revision = z.int().positive();
const Note = z
  .string()
  .trim()
  .max(1000)
  .regex(/^[^\0\p{Cs}]*$/u, 'This is not text');

export const ApproveBody = z.strictObject({ hash: Digest });
export const RejectBody = z.strictObject({ reason: Note.min(1) });
export const EscalateBody = z.strictObject({ role: Role.extract(['approver', 'manager', 'security']), note: Note });
export const ConfirmRepeatBody = z.strictObject({ revision: Revision });
export const CorrectBody = z.strictObject({
  revision: Revision,
  /** By field name, as a person types it. An empty text clears an optional field. */
  values: z.record(z.string().max(48), z.string().max(4000)),
  /** Replaces the text of the outgoing message. An empty text restores the template. */
  replyText: z.string().max(4000).optional(),
});
const PartnerId = z.string().regex(/^\P{C}{1,64}$/u);
export const ChoosePartnerBody = z.strictObject({ revision: Revision, partnerId: PartnerId });
export const AddSenderBody = z.strictObject({ partnerId: PartnerId, scope: z.enum(['address', 'domain']) });
export const CallBackBody = z.strictObject({
  revision: Revision,
  /** The number that was dialled. */
  phone: z.string().max(40),
  spokeTo: Note.min(1),
  /** The account that the partner named on the phone. */
  iban: z.string().max(60),
  /** The partner said that the new account is a further one. */
  keepsOldAccount: z.boolean(),
});

/** The body of `POST /api/requests/{requestId}/{action}`. */
export const REQUEST_BODIES = {
  approve: ApproveBody,
  reject: RejectBody,
  correct: CorrectBody,
  escalate: EscalateBody,
  confirm_repeat: ConfirmRepeatBody,
  choose_partner: ChoosePartnerBody,
  add_sender: AddSenderBody,
  record_call_back: CallBackBody,
} satisfies Record<RequestAction, z.ZodType>;

export type BodyOf<Action extends RequestAction> = z.infer<(typeof REQUEST_BODIES)[Action]>;

export const ImportBody = z.strictObject({
  /** Base64, by path within the reference folder. */
  files: z.record(z.string().max(300), z.base64()),
  /** The `hash` of a preview. Without it, nothing changes. */
  approve: Digest.optional(),
});

export const ReferenceChange = z.strictObject({
  record: z.string(),
  field: z.string(),
  old: z.string(),
  new: z.string(),
});
export type ReferenceChange = z.infer<typeof ReferenceChange>;

export const ImportResult = z.strictObject({
  applied: z.boolean(),
  /** Of the files' records and of those that they replace. */
  hash: Digest,
  counts: z.strictObject({ partners: z.int(), orders: z.int(), invoices: z.int(), items: z.int() }),
  /** New or changed accounts, phone numbers and senders. With any, two people have to approve. */
  trustChanges: z.array(ReferenceChange),
  approvedBy: z.array(Actor),
});
export type ImportResult = z.infer<typeof ImportResult>;

export const Mode = z.enum(['stopped', 'review', 'auto']);
export type Mode = z.infer<typeof Mode>;

export const ClassSetting = z.strictObject({
  mode: Mode,
  /** Caps on what `auto` may approve in one day (UTC); the amount in minor units. */
  dailyCount: z.int().min(0).max(1_000_000).default(0),
  dailyAmount: z.int().min(0).default(0),
});
export type ClassSetting = z.infer<typeof ClassSetting>;

export const AuditEvent = z.enum([
  'received',
  'decided',
  'corrected',
  'escalated',
  'approved',
  'rejected',
  'dispatched',
  'executed',
  'failed',
  'import_approved',
  'reference_imported',
  'mode_changed',
]);
export type AuditEvent = z.infer<typeof AuditEvent>;

export const AuditEntry = z.strictObject({
  sequence: z.int(),
  at: Instant,
  event: AuditEvent,
  /** A person, or a zone or rule with an id that starts with `system:`. */
  actor: Actor,
  caseId: z.uuid().nullable(),
  requestId: z.uuid().nullable(),
  packageHash: Digest.nullable(),
  /** Ids, codes and digests; never mail content. */
  details: z.record(z.string(), z.union([z.string(), z.int()])),
  previousHash: Digest,
  hash: Digest,
});
export type AuditEntry = z.infer<typeof AuditEntry>;

/** Newest first. */
export const AuditPage = z.strictObject({ entries: z.array(AuditEntry) });
export type AuditPage = z.infer<typeof AuditPage>;

export const DraftInvoice = z.strictObject({
  reference: z.string(),
  partnerId: z.string(),
  partnerName: z.string(),
  invoiceNumber: z.string(),
  kind: z.enum(['invoice', 'credit_note']),
  invoiceDate: z.iso.date(),
  dueDate: z.iso.date().nullable(),
  total: z.int(),
  currency: z.string(),
  iban: z.string().nullable(),
  orderId: z.string().nullable(),
});
export type DraftInvoice = z.infer<typeof DraftInvoice>;

/** Newest first. */
export const DraftInvoicePage = z.strictObject({ invoices: z.array(DraftInvoice) });
export type DraftInvoicePage = z.infer<typeof DraftInvoicePage>;

/** Enough to pick from; whoever needs more types another word. */
export const MAX_PARTNER_MATCHES = 20;

export const PartnerMatch = z.strictObject({
  id: z.string(),
  name: z.string(),
  kind: z.enum(['supplier', 'customer']),
  city: z.string(),
});
export type PartnerMatch = z.infer<typeof PartnerMatch>;

export const PartnerMatches = z.strictObject({ partners: z.array(PartnerMatch).max(MAX_PARTNER_MATCHES) });
export type PartnerMatches = z.infer<typeof PartnerMatches>;

export const ErrorBody = z.strictObject({
  error: z.strictObject({
    code: z.enum(Object.keys(ERROR_STATUS) as ErrorCode[]),
    message: z.string(),
    /** The entry at fault, where a refusal concerns one. */
    field: z.string().optional(),
  }),
});
export type ErrorBody = z.infer<typeof ErrorBody>;
