import { parse } from 'csv-parse/sync';
import { refuseDdeFormula } from '../office/active-content.ts';
import { FAR_CELL, MAX_GAP } from '../office/grid.ts';
import { type Concealment, ReadingBuilder } from '../office/reading-builder.ts';
import type { Reader } from '../reader.ts';
import { decodeText } from '../text/decode-text.ts';

/** In order of preference: a German price has a comma in it, and a text rarely has a tab. */
const DELIMITERS = ['\t', ';', '|', ','];
const SAMPLE_LENGTH = 16_384;
/** Excel's own way of naming the delimiter, on a first line that it does not show. */
const STATED_DELIMITER = /^sep=(.)\r?\n/i;

export const readCsv: Reader = (file) => {
  const text = decodeText(file);
  const stated = STATED_DELIMITER.exec(text);
  const rows: string[][] = parse(text.slice(stated?.[0].length), {
    delimiter: stated?.[1] ?? findDelimiter(text),
    record_delimiter: ['\r\n', '\n', '\r'],
    relax_column_count: true,
    // Inch marks, as in 1/2", are written without quoting.
    relax_quotes: true,
  });
  const output = new ReadingBuilder();
  let farRows: Concealment | undefined;
  let emptyRows = 0;
  for (const row of rows) {
    if (emptyRows > MAX_GAP.rows) farRows = FAR_CELL;
    emptyRows = row.some((cell) => cell.trim()) ? 0 : emptyRows + 1;
    addRow(row, output, farRows);
  }
  return output.finish();
};

function addRow(row: string[], output: ReadingBuilder, farRows: Concealment | undefined): void {
  let concealment = farRows;
  let emptyCells = 0;
  for (const cell of row) {
    const text = cell.replace(/[\t\r\n]+/g, ' ').trim();
    if (/^[=+@-]/.test(text)) refuseDdeFormula(text);
    emptyCells = text ? 0 : emptyCells + 1;
    if (emptyCells > MAX_GAP.columns) concealment = FAR_CELL;
    // `="007"` is how exports keep Excel from dropping leading zeros.
    output.add(text.replace(/^="([^"]*)"$/, '$1'), concealment);
    output.nextCell();
  }
  output.endLine();
}

/** The delimiter that gives the most lines the same number of cells. Title lines above the table do not disturb it. */
function findDelimiter(text: string): string {
  const lines = text
    .slice(0, SAMPLE_LENGTH)
    .replace(/(?<![^\t;|,\r\n])"(?:[^"]|"")*"/g, '')
    .split(/[\r\n]+/);
  const scores = DELIMITERS.map((delimiter) => {
    const linesByCount = new Map<number, number>();
    for (const line of lines) {
      const count = line.split(delimiter).length;
      if (count > 1) linesByCount.set(count, (linesByCount.get(count) ?? 0) + 1);
    }
    return Math.max(0, ...linesByCount.values());
  });
  return DELIMITERS[scores.indexOf(Math.max(...scores))] ?? ';';
}
