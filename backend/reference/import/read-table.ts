import { parse } from 'csv-parse/sync';
import { SchleuseError } from '../../../shared/errors.ts';
import { parseValue, type ValueKind } from '../../values/parse-value.ts';

const DELIMITERS = [',', ';', '\t', '|'];
/** What a spreadsheet leaves of a long number. The digits are gone for good. */
const SCIENTIFIC_NOTATION = /^\d(?:[.,]\d+)?E\+\d+$/i;

export function invalidData(place: string, problem: string): SchleuseError {
  return new SchleuseError('invalid_reference_data', `${place}: ${problem}`);
}

/** One row, whose every complaint names file, line and column. */
export interface Row<Column extends string> {
  /** Empty where the cell or an optional column is. */
  text(column: Column): string;
  required(column: Column): string;
  oneOf<const Choice extends string>(column: Column, choices: readonly Choice[], fallback?: Choice): Choice;
  /** The column's other cells settle `1.234` or `03/12/2026`, or the value is refused. */
  value(column: Column, kind: ValueKind, example: string): string | number;
  fault(column: Column, problem: string): SchleuseError;
}

export function decodeText(name: string, bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw invalidData(name, 'the encoding is not UTF-8. In Excel, save it as "CSV UTF-8".');
  }
}

const columnName = (cell: string): string =>
  cell
    .trim()
    .toLowerCase()
    .replace(/[\s-]+/g, '_');

/** A title may stand above the header, and the header tells which delimiter the file uses. */
function findHeader(name: string, lines: string[], columns: readonly string[]): { index: number; delimiter: string } {
  let missing = columns;
  for (const [index, line] of lines.slice(0, 50).entries()) {
    for (const delimiter of DELIMITERS) {
      const cells = line.replaceAll('"', '').split(delimiter).map(columnName);
      const absent = columns.filter((column) => !cells.includes(column));
      if (absent.length === 0) return { index, delimiter };
      if (absent.length < missing.length) missing = absent;
    }
  }
  throw invalidData(name, `the header lacks the column ${missing.join(', ')}.`);
}

function parseRecords(name: string, text: string, columns: readonly string[]): { cells: string[]; line: number }[] {
  const lines = text.split(/\r\n?|\n/);
  const { index, delimiter } = findHeader(name, lines, columns);
  try {
    // Empty lines stand in for the title, so that line numbers stay true.
    const records = parse(lines.fill('', 0, index).join('\n'), {
      delimiter,
      info: true,
      trim: true,
      relax_quotes: true,
      relax_column_count: true,
      skip_records_with_empty_values: true,
    }) as unknown as { record: string[]; info: { lines: number } }[];
    return records.map(({ record, info }) => ({
      cells: record.map((cell) =>
        cell
          .normalize('NFC')
          .replace(/[^\P{Cf}\p{Join_Control}]/gu, '')
          .replace(/[\s\p{Cc}]+/gu, ' ')
          .trim(),
      ),
      line: info.lines,
    }));
  } catch (error) {
    throw invalidData(name, error instanceof Error ? error.message : 'this is no CSV file.');
  }
}

/** One cell for each way of writing that a column has, so that the context stays short however many rows there are. */
function spellingsIn(cells: string[]): string {
  const shapeOf = (cell: string): string =>
    cell.replace(/\d+/g, (digits) => `${digits.length}${Number(digits) > 12 ? 'L' : 'S'}`);
  return [...new Map(cells.map((cell) => [shapeOf(cell), cell])).values()].slice(0, 200).join('\n');
}

export function readTable<const Required extends string, const Optional extends string = never>(options: {
  name: string;
  bytes: Uint8Array;
  required: readonly Required[];
  optional?: readonly Optional[];
}): Row<Required | Optional>[] {
  const { name, required, optional = [] } = options;
  const [header, ...records] = parseRecords(name, decodeText(name, options.bytes), required);
  const names = header?.cells.map(columnName) ?? [];
  const doubled = [...required, ...optional].find((column) => names.indexOf(column) !== names.lastIndexOf(column));
  if (doubled) throw invalidData(name, `the header has the column ${doubled} twice.`);
  const width = names.findLastIndex((column) => column !== '') + 1;
  const contexts = new Map<number, string>();
  const contextOf = (index: number): string =>
    contexts.get(index) ??
    contexts.set(index, spellingsIn(records.map(({ cells }) => cells[index] ?? ''))).get(index) ??
    '';

  return records.map(({ cells, line }) => {
    if (cells.slice(width).some((cell) => cell !== '')) {
      throw invalidData(
        `${name}, line ${line}`,
        'more cells than the header has. Put quotes round a cell that holds the delimiter.',
      );
    }
    const row: Row<Required | Optional> = {
      fault: (column, problem) => invalidData(`${name}, line ${line}, ${column}`, problem),
      text(column) {
        const text = cells[names.indexOf(column)] ?? '';
        if (SCIENTIFIC_NOTATION.test(text))
          throw row.fault(column, `a spreadsheet shortened this to ${text}. Format the column as text.`);
        if (text.length > 2000) throw row.fault(column, 'longer than 2000 characters.');
        return text;
      },
      required(column) {
        if (row.text(column) === '') throw row.fault(column, 'the cell is empty.');
        return row.text(column);
      },
      oneOf(column, choices, fallback) {
        const text = row.text(column).toLowerCase() || fallback;
        const choice = choices.find((candidate) => candidate === text);
        if (!choice) throw row.fault(column, `"${row.text(column)}" is none of ${choices.join(', ')}.`);
        return choice;
      },
      value(column, kind, example) {
        const value = parseValue({ kind, text: row.required(column), context: contextOf(names.indexOf(column)) });
        if (value === undefined)
          throw row.fault(column, `"${row.text(column)}" is malformed or ambiguous. Write it like ${example}.`);
        return value;
      },
    };
    return row;
  });
}
