import { findEmailAddresses, normaliseDomain } from '../../values/email-address.ts';
import { parseValue } from '../../values/parse-value.ts';
import type { Partner } from '../records.ts';
import { SHARED_MAIL_PROVIDERS } from '../shared-providers.ts';
import { distinctRecords } from './distinct-records.ts';
import { type Row, readTable } from './read-table.ts';

const REQUIRED = ['partner_id', 'kind', 'name', 'emails', 'domains', 'iban'] as const;
const OPTIONAL = ['phone', 'street', 'postcode', 'city', 'country', 'vat_id', 'language'] as const;
/** The store's constraint on a whole address allows three of these. */
const MAX_ADDRESS_PART_LENGTH = 200;

type PartnerRow = Row<(typeof REQUIRED)[number] | (typeof OPTIONAL)[number]>;

/** Addresses are compared with the mail's From, and a part of one must not pass for the whole. */
function readEmails(row: PartnerRow): string[] {
  return (row.text('emails').match(/[^\s,;]+/g) ?? []).map((entry) => {
    const [found] = findEmailAddresses(entry);
    if (found?.start !== 0 || found.end !== entry.length) throw row.fault('emails', `"${entry}" is no mail address.`);
    return found.value;
  });
}

function readDomains(row: PartnerRow, ownDomains: readonly string[]): string[] {
  return (row.text('domains').match(/[^\s,;]+/g) ?? []).map((entry) => {
    const domain = normaliseDomain(entry.replace(/^@/, ''));
    if (!/^(?:[a-z0-9-]+\.)+[a-z][a-z0-9-]+$/.test(domain)) throw row.fault('domains', `"${entry}" is no domain.`);
    if (SHARED_MAIL_PROVIDERS.has(domain) || ownDomains.includes(domain)) {
      throw row.fault('domains', `others have addresses at ${domain} too. List the partner's addresses under emails.`);
    }
    return domain;
  });
}

function readIbans(row: PartnerRow): string[] {
  return (row.text('iban').match(/[^\s,;][^,;]*/g) ?? []).map((entry) => {
    const iban = parseValue({ kind: 'iban', text: entry });
    if (typeof iban !== 'string') throw row.fault('iban', `"${entry}" is no valid IBAN.`);
    return iban;
  });
}

function readAddressPart(row: PartnerRow, column: 'street' | 'postcode' | 'city'): string {
  if (row.text(column).length > MAX_ADDRESS_PART_LENGTH) throw row.fault(column, 'too long for an address.');
  return row.text(column);
}

export function readPartners(bytes: Uint8Array, ownDomains: readonly string[]): Partner[] {
  const rows = readTable({ name: 'partners.csv', bytes, required: REQUIRED, optional: OPTIONAL });
  return distinctRecords(
    rows,
    'partner_id',
    ({ id }) => id,
    (row): Partner => ({
      id: row.required('partner_id'),
      kind: row.oneOf('kind', ['supplier', 'customer']),
      name: row.required('name'),
      emails: readEmails(row),
      domains: readDomains(row, ownDomains),
      ibans: readIbans(row),
      phone: row.text('phone'),
      street: readAddressPart(row, 'street'),
      postcode: readAddressPart(row, 'postcode'),
      city: readAddressPart(row, 'city'),
      country: row.text('country').toUpperCase(),
      vatId: row.text('vat_id'),
      language: row.oneOf('language', ['de', 'en'], 'de'),
      changedAt: {},
    }),
  );
}
