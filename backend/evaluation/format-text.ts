import { plain } from '../cli/terminal.ts';
import type { Report } from './evaluate-mails.ts';
import { layOutReport, type Section, type Table } from './lay-out-report.ts';

/** One long value must not widen every row. */
const MAX_PADDING = 60;

function tableLines({ head, rows }: Table): string[] {
  const cells = [head, ...rows].map((row) => row.map((cell) => plain(String(cell))));
  const widths = head.map((_, column) => cells.reduce((width, row) => Math.max(width, row[column]?.length ?? 0), 0));
  const pad = (cell: string, column: number): string => {
    const width = Math.min(widths[column] ?? 0, MAX_PADDING);
    return typeof rows[0]?.[column] === 'number' ? cell.padStart(width) : cell.padEnd(width);
  };
  return ['', ...cells.map((row) => `  ${row.map(pad).join('  ')}`.trimEnd())];
}

function sectionText({ title, lead, tables }: Section): string {
  return [title, ...(lead ? [`  ${lead}`] : []), ...tables.flatMap(tableLines), ''].join('\n');
}

/** The verdict comes last, where a terminal leaves it in sight. */
export function formatText(report: Report): string {
  const { verdict, details } = layOutReport(report);
  return [...details, verdict].map(sectionText).join('\n');
}
