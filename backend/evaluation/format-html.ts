import { plain } from '../cli/terminal.ts';
import { escapeMarkup } from './escape-markup.ts';
import type { Report } from './evaluate-mails.ts';
import { layOutReport, type Section, type Table } from './lay-out-report.ts';

const STYLE = `
:root { color-scheme: light dark; font: 15px/1.45 system-ui, sans-serif }
body { max-width: 68rem; margin: 2rem auto; padding: 0 1rem }
h2 { margin: 2rem 0 .25rem; font-size: 1.2rem }
p { margin: 0 }
table { width: 100%; margin-top: 1.25rem; border-collapse: collapse }
th, td { padding: .25rem .6rem; border-bottom: 1px solid #8884; text-align: left; vertical-align: top }
th { background: #8882; vertical-align: bottom }
th::first-letter { text-transform: uppercase }
th:first-child:has(+ .number) { width: 16rem }
td { min-width: 6rem; overflow-wrap: anywhere }
.number { min-width: 0; text-align: right; font-variant-numeric: tabular-nums }
.passed, .failed { padding: 1rem; border-left: 6px solid #2e8540; background: #2e854018 }
.failed { border-color: #c4314b; background: #c4314b18 }
.passed h2, .failed h2 { margin-top: 0 }
section { overflow-x: auto }`;

function asText(value: string | number): string {
  return escapeMarkup(plain(String(value)));
}

function tableHtml({ head, rows }: Table): string {
  const rowHtml = (tag: 'th' | 'td', cells: Table['rows'][number]): string => {
    const alignment = (column: number): string => (typeof rows[0]?.[column] === 'number' ? ' class="number"' : '');
    return `<tr>${cells.map((cell, column) => `<${tag}${alignment(column)}>${asText(cell)}</${tag}>`).join('')}</tr>\n`;
  };
  return `<table><thead>${rowHtml('th', head)}</thead><tbody>${rows.map((row) => rowHtml('td', row)).join('')}</tbody></table>`;
}

function sectionHtml({ title, lead, tables }: Section): string {
  return `<section><h2>${asText(title)}</h2>${lead ? `<p>${asText(lead)}</p>` : ''}${tables.map(tableHtml).join('')}</section>\n`;
}

/** One file that runs no script and loads nothing. */
export function formatHtml(report: Report): string {
  const { verdict, details } = layOutReport(report);
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Schleuse evaluation</title>
<style>${STYLE}</style>
<main>
<h1>Schleuse evaluation</h1>
<div class="${report.regressions.length === 0 ? 'passed' : 'failed'}">${sectionHtml(verdict)}</div>
${details.map(sectionHtml).join('')}</main>
</html>
`;
}
