import { type SQL, sql } from 'drizzle-orm';
import { MAX_PARTNER_MATCHES, type PartnerMatch } from '../../shared/api.ts';
import type { Transaction } from '../store/database.ts';
import { partners } from '../store/schema/reference.ts';

/** "Müller", "Mueller" and "MULLER" become one. Decomposed first, as `lower` knows only ASCII in some locales. */
function folded(text: SQL): SQL {
  const plain = sql`replace(lower(normalize(${text}, NFKD)), 'ß', 'ss')`;
  return sql`regexp_replace(${plain}, ${'[\u0300-\u036f]|(?<=[aou])e'}, '', 'g')`;
}

/** The partners whose id, name or city hold every word of the query, by name. */
export function searchPartners(transaction: Transaction, query: string): Promise<PartnerMatch[]> {
  const { id, name, kind, city } = partners;
  const words = sql`array(select ${folded(sql`word`)} from unnest(${sql.param(query.split(/\s+/))}::text[]) as word)`;
  const searched = folded(sql`concat_ws(' ', ${id}, ${name}, ${city})`);
  return transaction
    .select({ id, name, kind, city })
    .from(partners)
    .where(sql`(select bool_and(strpos(${searched}, part) > 0) from unnest(${words}) as part)`)
    .orderBy(name, id)
    .limit(MAX_PARTNER_MATCHES);
}
