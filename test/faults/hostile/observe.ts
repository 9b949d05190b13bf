import { readFileSync } from 'node:fs';
import PostalMime from 'postal-mime';

const TABLES = [
  'draft_invoices',
  'draft_orders',
  'draft_order_lines',
  'tickets',
  'register_entries',
  'orders',
  'partners',
  'invoices',
  'items',
  'class_settings',
];
const EVERY_ROW = TABLES.map(
  (table) => `select '${table}' as name, to_jsonb(t)::text as content from ${table} t where tenant = $1`,
).join(' union all ');

async function readLetter(file) {
  const {
    to = [],
    cc = [],
    bcc = [],
    replyTo = [],
    subject,
    text,
    html,
    attachments,
  } = await PostalMime.parse(readFileSync(file));
  return {
    recipients: [...to, ...cc, ...bcc, ...replyTo].map(({ address }) => address),
    subject,
    text: `${text}${html ?? ''}`,
    attachments: attachments.map(({ content }) => Buffer.from(content).toString()),
  };
}

/** Reads the tables and the outbox themselves, and not what the service says of them. Each call gives what is new. */
export async function watchTenant(tenant) {
  let known = new Set();
  const letters = new Map();
  async function changes() {
    const rows = new Set((await tenant.sql(EVERY_ROW, tenant.id)).map(({ name, content }) => `["${name}",${content}]`));
    const missingFrom = (these, those) =>
      [...these]
        .filter((row) => !those.has(row))
        .map((row) => JSON.parse(row))
        .map(([table, row]) => ({ table, row }));
    const seen = { added: missingFrom(rows, known), removed: missingFrom(known, rows) };
    known = rows;
    for (const file of tenant.outbox()) {
      const bytes = readFileSync(file, 'latin1');
      if (letters.get(file) !== bytes) seen.added.push({ table: 'outbox', row: await readLetter(file) });
      letters.set(file, bytes);
    }
    return seen;
  }
  await changes();
  return changes;
}
