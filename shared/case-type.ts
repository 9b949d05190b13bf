import { z } from 'zod';
import { Localized } from './primitives.ts';

/** Decides how code parses a value from a passage, and how the pane shows it. */
export const FieldKind = z.enum([
  'money',
  'currency',
  'date',
  'iban',
  /** A number that the sender made, such as their invoice number. */
  'identifier',
  /** The number of one of the company's orders or outgoing invoices. */
  'order',
  'invoice',
  'street',
  'postcode',
  'city',
  'lines',
  'text',
  /** A word whose presence is the value, such as "Gutschrift". */
  'flag',
]);
export type FieldKind = z.infer<typeof FieldKind>;

/** The words for a case type. They come from its playbook, so the pane needs no change for a new one. */
export const CaseTypeTexts = z.strictObject({
  title: Localized,
  /** The effect in a phrase. `{objectId}` stands for the package's object. */
  action: Localized,
  /** The same once it has happened. */
  done: Localized,
  /** For each field of a request and of a package's changes. */
  labels: z.record(z.string(), Localized),
  /** For each `check` code of a change, such as "matches the confirmed account". */
  checks: z.record(z.string(), Localized),
});
export type CaseTypeTexts = z.infer<typeof CaseTypeTexts>;

export const CaseTypeInfo = z.strictObject({
  caseType: z.string(),
  texts: CaseTypeTexts,
  fields: z.array(z.strictObject({ name: z.string(), kind: FieldKind, required: z.boolean() })),
});
export type CaseTypeInfo = z.infer<typeof CaseTypeInfo>;
