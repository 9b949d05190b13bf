import { digestOf } from '../../shared/package-hash.ts';
import { abbreviates, exactKey, spells } from './record-key.ts';
import type { Confirmed, ConfirmedPartner, Item, Partner } from './records.ts';

export type ConfirmedRecord<T extends { id: string }> = Confirmed<T & { id: Confirmed<string> }>;

export type Selection<T extends { id: string }> =
  { found: 'own'; record: ConfirmedRecord<T> } | { found: 'foreign'; id: string } | { found: 'none' };

/**
 * The one partner behind an address. A listed address goes before a domain. A firm that both supplies and buys has two
 * records, and the case type says which is meant.
 */
export function confirmSender(options: {
  address: string;
  candidates: Partner[];
  preferredKind?: Partner['kind'] | undefined;
}): ConfirmedPartner | undefined {
  const narrow = (partners: Partner[], keep: (partner: Partner) => boolean): Partner[] =>
    partners.some(keep) ? partners.filter(keep) : partners;
  const ofKind = narrow(options.candidates, ({ kind }) => kind === options.preferredKind);
  const [partner, ...others] = narrow(ofKind, ({ emails }) => emails.includes(options.address));
  return others.length === 0 ? (partner as ConfirmedPartner | undefined) : undefined;
}

/** A person's choice. Zone 4 demands a second person for every package that rests on one. */
export function confirmChosenPartner(partner: Partner): ConfirmedPartner {
  return partner as ConfirmedPartner;
}

/** The closest kind of match that there is. */
function matching<T extends { id: string }>(records: T[], number: string): T[] {
  const isExact = (typed: string, id: string): boolean => exactKey(typed) === exactKey(id);
  for (const fits of [isExact, spells, abbreviates]) {
    const matches = records.filter(({ id }) => fits(number, id));
    if (matches.length > 0) return matches;
  }
  return [];
}

/** Mail text can only select among the partner's own records, and only where it fits exactly one. */
export function selectRecord<T extends { id: string; partnerId: string }>(options: {
  records: T[];
  number: string;
  partner: ConfirmedPartner;
}): Selection<T> {
  const matches = matching(options.records, options.number);
  const [own, ...others] = matches.filter(({ partnerId }) => partnerId === options.partner.id);
  if (own) return others.length === 0 ? { found: 'own', record: own as ConfirmedRecord<T> } : { found: 'none' };
  return matches[0] ? { found: 'foreign', id: matches[0].id } : { found: 'none' };
}

/** The catalogue belongs to no partner. */
export function selectItem(items: Item[], sku: string): ConfirmedRecord<Item> | undefined {
  const [item, ...others] = matching(items, sku);
  return others.length === 0 ? (item as ConfirmedRecord<Item> | undefined) : undefined;
}

/** Changes whenever the record does, which changes the hash of each package that rests on it. */
export function recordVersion(record: object): string {
  return digestOf(record).slice(0, 16);
}
