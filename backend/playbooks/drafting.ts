import type { Change, DataRelease } from '../../shared/action-package.ts';
import type { FieldKind } from '../../shared/case-type.ts';
import type { Language } from '../../shared/primitives.ts';
import type { Reason } from '../../shared/reasons.ts';
import { FIELD_CLASSES } from '../reference/records.ts';
import type { Draft, Mention, RuleContext, Sourced } from './define-playbook.ts';

/** One change, or none for a field that is absent. */
export function changeOf(
  field: string,
  kind: FieldKind,
  source: Sourced<string | number | { id: string }> | undefined,
  details: Partial<Change> = {},
): Change[] {
  if (!source) return [];
  const value = typeof source.value === 'object' ? source.value.id : source.value;
  return [{ field, kind, old: null, new: value, provenance: source.provenance, ...details }];
}

export function reasonsAt(code: Reason['code'], mentions: Mention<string>[]): Reason[] {
  return mentions.map(({ value, passage }) => ({ code, value, passages: [passage] }));
}

/** Declares a field of a partner's record as leaving the company. Its class comes from the reference data. */
export function releaseOf<Kind extends 'order' | 'invoice'>(
  kind: Kind,
  record: { id: string; partnerId: string },
  field: keyof (typeof FIELD_CLASSES)[Kind] & string,
  value: string,
): DataRelease {
  const dataClass = FIELD_CLASSES[kind][field] as DataRelease['dataClass'];
  return { record: `${kind}:${record.id}`, field, value, dataClass, partnerId: record.partnerId };
}

const LETTER_FRAMES: Record<Language, { greeting: string; closing: string }> = {
  de: { greeting: 'Guten Tag,', closing: 'Mit freundlichen Grüßen' },
  en: { greeting: 'Hello,', closing: 'Kind regards' },
};

/** A letter in the partner's language, to the address that takes their replies. */
export function replyTo(
  { partner, company }: Pick<RuleContext<unknown>, 'partner' | 'company'>,
  letter: {
    subject: string;
    body: string;
    releases: DataRelease[];
    attachments?: { name: string; sha256: string }[];
  },
): NonNullable<Draft['reply']> {
  const { greeting, closing } = LETTER_FRAMES[partner.language];
  return {
    to: partner.emails.slice(0, 1),
    message: {
      subject: letter.subject,
      text: `${greeting}\n\n${letter.body}\n\n${closing}\n${company.name}\n`,
      attachments: letter.attachments ?? [],
    },
    releases: [
      ...letter.releases,
      { record: 'company', field: 'name', value: company.name, dataClass: FIELD_CLASSES.company.name, partnerId: null },
    ],
  };
}
