import type { Row } from './read-table.ts';

/** Reads a record from each row, and refuses a second one with the same identity. */
export function distinctRecords<Column extends string, T>(
  rows: Row<Column>[],
  idColumn: NoInfer<Column>,
  identityOf: (record: T) => string,
  read: (row: Row<Column>) => T,
): T[] {
  const seen = new Set<string>();
  return rows.map((row) => {
    const record = read(row);
    const identity = identityOf(record);
    if (seen.has(identity)) throw row.fault(idColumn, `"${row.text(idColumn)}" stands in an earlier row too.`);
    seen.add(identity);
    return record;
  });
}
