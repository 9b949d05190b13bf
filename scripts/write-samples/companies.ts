import { readFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import { friendlyFormatIBAN } from 'ibantools';
import tenant from '../../samples/reference/tenant.json' with { type: 'json' };

/** The columns of `partners.csv` that letters and invoices print. */
export type Company = Record<'name' | 'emails' | 'iban' | 'phone' | 'street' | 'postcode' | 'city' | 'vat_id', string>;

const partners = parse<Company & { partner_id: string }>(
  readFileSync(new URL('../../samples/reference/partners.csv', import.meta.url)),
  { columns: true },
);

export const ourCompany: Company = {
  name: tenant.name,
  emails: 'eingang@lindhorst-pumpen.example',
  iban: tenant.iban,
  phone: '+49 5251 5550 10',
  street: 'Quellenstraße 27',
  postcode: '33098',
  city: 'Paderborn',
  vat_id: 'DE900318842',
};

export function partner(id: string): Company {
  const found = partners.find((row) => row.partner_id === id);
  if (!found) throw new Error(`partners.csv has no partner ${id}.`);
  return found;
}

export function printIban(iban: string): string {
  return friendlyFormatIBAN(iban) ?? iban;
}
