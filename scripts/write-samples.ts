// Writes the demo's mail and the PDF in its reference data: npx tsx scripts/write-samples.ts
import { writeFile } from 'node:fs/promises';
import { composeLetter } from './write-samples/compose-letter.ts';
import { drawInvoice } from './write-samples/invoice-pdf.ts';
import { ourInvoice } from './write-samples/invoices.ts';
import { letters } from './write-samples/letters.ts';

const NEWEST = Date.parse('2026-12-15T14:42:00Z');
const SPACING_MILLISECONDS = 41 * 60_000;

const samples = new URL('../samples/', import.meta.url);

await writeFile(new URL(`reference/invoices/${ourInvoice.number}.pdf`, samples), await drawInvoice(ourInvoice));
for (const [index, letter] of letters.entries()) {
  const date = new Date(NEWEST - index * SPACING_MILLISECONDS);
  await writeFile(new URL(`mail/${letter.file}.eml`, samples), await composeLetter(letter, date));
}
