import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { normaliseDomain } from '../../values/email-address.ts';
import { parseValue } from '../../values/parse-value.ts';
import type { Company, ReferenceData } from '../records.ts';
import { type FileSource, readReference } from './read-reference.ts';
import { decodeText, invalidData } from './read-table.ts';

const Iban = z
  .string()
  .transform((text) => parseValue({ kind: 'iban', text }))
  .pipe(z.string('This is no valid IBAN'));

/** How tenant.json and the configuration describe the receiving company. */
export const CompanyProfile = z.object({
  name: z.string().min(1),
  domains: z.array(z.string().transform(normaliseDomain)).min(1),
  iban: z
    .string()
    .transform((list) => list.split(',').filter((entry) => entry.trim() !== ''))
    .pipe(z.array(Iban))
    .prefault(''),
  currency: z
    .string()
    .regex(/^[A-Z]{3}$/)
    .default('EUR'),
});

export function companyOf({ name, domains, iban, currency }: z.output<typeof CompanyProfile>): Company {
  return { name, domains, ibans: iban, currency };
}

export function folderSource(folder: string): FileSource {
  return (path) => {
    const file = join(folder, path);
    return statSync(file, { throwIfNoEntry: false })?.isFile() ? readFileSync(file) : undefined;
  };
}

export function readCompany(source: FileSource): Company {
  const bytes = source('tenant.json');
  if (!bytes) throw invalidData('tenant.json', 'the file is missing.');
  const text = decodeText('tenant.json', bytes);
  try {
    return companyOf(CompanyProfile.parse(JSON.parse(text)));
  } catch (error) {
    throw invalidData('tenant.json', error instanceof z.ZodError ? z.prettifyError(error) : String(error));
  }
}

/** Without a folder nothing is confirmed, so every sender is unknown. */
export function readReferenceFolder(folder: string | undefined): { company: Company; reference: ReferenceData } {
  if (folder === undefined) {
    const company = { name: '', domains: [], ibans: [], currency: 'EUR' };
    return { company, reference: { partners: [], orders: [], invoices: [], items: [] } };
  }
  const source = folderSource(folder);
  const company = readCompany(source);
  return { company, reference: readReference(source, company.domains) };
}
