import type { ReferenceChange } from '../../../shared/api.ts';
import type { Partner, TrustedDetail } from '../records.ts';

const DETAILS: Record<TrustedDetail, (partner: Partner) => string> = {
  account: ({ ibans }) => ibans.toSorted().join(', '),
  phone: ({ phone }) => phone.replace(/[^\d+]/g, ''),
  sender: ({ emails, domains }) => [...emails, ...domains.toSorted()].join(', '),
  address: ({ street, postcode, city, country }) => [street, postcode, city, country].join(', '),
};

/** Dates each changed detail, and lists those that take two people. So does adding or removing a partner. */
export function comparePartners(options: { stored: Partner[]; imported: Partner[]; now: Date }): {
  partners: Partner[];
  trustChanges: ReferenceChange[];
} {
  const stored = new Map(options.stored.map((partner) => [partner.id, partner]));
  const trustChanges: ReferenceChange[] = [];
  const partners = options.imported.map((partner) => {
    const before = stored.get(partner.id);
    const changedAt = { ...before?.changedAt };
    for (const [field, read] of Object.entries(DETAILS)) {
      const change = { record: `partner:${partner.id}`, field, old: before ? read(before) : '', new: read(partner) };
      if (change.old === change.new) continue;
      changedAt[field as TrustedDetail] = options.now.toISOString();
      if (field !== 'address') trustChanges.push(change);
    }
    return { ...partner, changedAt };
  });
  const kept = new Set(partners.map(({ id }) => id));
  for (const { id, name } of options.stored) {
    if (!kept.has(id)) trustChanges.push({ record: `partner:${id}`, field: 'removed', old: name, new: '' });
  }
  return { partners, trustChanges };
}
