import { z } from 'zod';
import { Passage } from './primitives.ts';

const Id = z.string().max(32);
const Code = z.string().regex(/^[a-z][a-z0-9_]{0,47}$/);
const Offset = z.int().nonnegative();

export const PartStatus = z.enum([
  'extracted',
  'encrypted',
  'corrupt',
  'unsupported',
  'too_large',
  'blocked',
  'malware',
]);
export type PartStatus = z.infer<typeof PartStatus>;

/** An attachment, or a file inside one. */
export const Part = z.strictObject({
  id: Id,
  parentId: Id.nullable(),
  name: z.string(),
  /** Found from the bytes. */
  mediaType: z.string(),
  size: z.int().nonnegative(),
  status: PartStatus,
  /** A logo, a signature file or the like: listed, not read, and never a reason to stop. */
  incidental: z.boolean(),
});
export type Part = z.infer<typeof Part>;

export const SegmentRole = z.enum([
  'subject',
  'body',
  'signature',
  'quoted',
  'forwarded',
  'document',
  'e_invoice',
  'file_name',
  'display_name',
]);
export type SegmentRole = z.infer<typeof SegmentRole>;

/** Visible text that must not be taken at face value: crossed out, or badly recognised in a scan. */
export const Mark = z.strictObject({ kind: z.enum(['struck', 'doubtful']), start: Offset, end: Offset });
export type Mark = z.infer<typeof Mark>;

export const PageLayout = z.strictObject({
  width: z.number(),
  height: z.number(),
  /** Flat, because a long PDF has a hundred thousand words and each crosses a process boundary. */
  wordBoxes: z.array(z.number()),
});
export type PageLayout = z.infer<typeof PageLayout>;

/** Text that the reader sees. Lines end in `\n`; table cells and far-apart columns are separated by `\t`. */
export const Segment = z.strictObject({
  id: Id,
  /** Null for the message itself. */
  partId: Id.nullable(),
  role: SegmentRole,
  text: z.string(),
  /** Page, slide or sheet, counted from 1. */
  page: z.int().positive().optional(),
  layout: PageLayout.optional(),
  /** Read from pixels. */
  recognised: z.literal(true).optional(),
  marks: z.array(Mark).optional(),
});
export type Segment = z.infer<typeof Segment>;

export const Withheld = z.strictObject({
  id: Id,
  partId: Id.nullable(),
  channel: Code,
  /** How the text was kept from the reader, such as `display_none` or `comment`. */
  technique: Code,
  /** `uncertain` text shows in some clients only, or under styling that is not modelled. */
  visibility: z.enum(['hidden', 'uncertain']),
  /** Decoded, where it was smuggled. */
  text: z.string(),
  /** Where it stood among the released text. */
  anchor: z.strictObject({ segmentId: Id, offset: Offset }).optional(),
});
export type Withheld = z.infer<typeof Withheld>;

export const FindingCode = z.enum([
  'text_withheld',
  'hidden_request',
  'hidden_value',
  'injection_suspected',
  'obfuscated_text',
  'link_mismatch',
  'active_content',
  'e_invoice_mismatch',
  'uncertain_evidence',
  'misleading_display_name',
  'foreign_reply_to',
  'other_recipient',
  'malware',
  'not_scanned',
  'recent_change',
  'analysers_disagree',
  'model_unavailable',
]);
export type FindingCode = z.infer<typeof FindingCode>;

export const Finding = z.strictObject({
  code: FindingCode,
  channel: Code,
  severity: z.enum(['info', 'warning', 'critical']),
  partId: Id.optional(),
  withheldId: Id.optional(),
  passage: Passage.optional(),
});
export type Finding = z.infer<typeof Finding>;

/**
 * An e-invoice's values stand in a segment of role `e_invoice`, in canonical form: `2026-12-04`, `1234.50`, `EUR`, an
 * IBAN without spaces. So they are evidence like any other passage.
 */
export const EInvoice = z.strictObject({
  partId: Id,
  /** The PDF that shows the same invoice, if there is one. */
  shownInPartId: Id.optional(),
  syntax: z.enum(['ubl', 'cii', 'zugferd1']),
  values: z.strictObject({
    invoiceNumber: Passage.optional(),
    invoiceDate: Passage.optional(),
    total: Passage.optional(),
    currency: Passage.optional(),
    /** The first account to be paid. Further ones follow in the segment; a debited account is left out. */
    iban: Passage.optional(),
    orderNumber: Passage.optional(),
    dueDate: Passage.optional(),
    /** Present for a credit note. */
    kind: Passage.optional(),
  }),
});
export type EInvoice = z.infer<typeof EInvoice>;

/** What zone 2 gives. Zone 3 gets `segments` and `eInvoices` only. */
export const Extraction = z.strictObject({
  parserVersion: z.string(),
  /** Of the message itself. Anything but `extracted` stops the case. */
  status: PartStatus,
  subject: z.string(),
  segments: z.array(Segment),
  withheld: z.array(Withheld),
  parts: z.array(Part),
  eInvoices: z.array(EInvoice),
  findings: z.array(Finding),
  /** The header block that a `.msg` file keeps inside its container, for zone 1 to judge. */
  containerHeaders: z.string().optional(),
});
export type Extraction = z.infer<typeof Extraction>;
