import { asBuffer } from '../bytes.ts';
import type { SourceFile } from '../reader.ts';
import { decodeText } from '../text/decode-text.ts';

const PARAMETER = /;([\w-]+)=("[^"]*"|[^;]*)/g;

export interface ContentLine {
  /** In upper case, as are the parameters' names. */
  name: string;
  parameters: Map<string, string>;
  value: string;
}

/** The lines of an iCalendar file (RFC 5545, section 3.1). One that is no property comes with an empty name. */
export function contentLines(file: SourceFile): ContentLine[] {
  // Unfolded before decoding, since a fold may fall inside a character.
  const bytes = Buffer.from(
    asBuffer(file.bytes)
      .toString('latin1')
      .replace(/\r?\n[ \t]/g, ''),
    'latin1',
  );
  return decodeText({ ...file, bytes })
    .split(/[\r\n]+/)
    .filter((line) => line.trim())
    .map(parseLine);
}

function parseLine(line: string): ContentLine {
  let quoted = false;
  let colon = 0;
  for (; colon < line.length && (quoted || line[colon] !== ':'); colon++) if (line[colon] === '"') quoted = !quoted;
  const head = line.slice(0, colon);
  const name = /^[\w-]+(?=;|$)/.exec(head)?.[0];
  if (!name || colon === line.length) return { name: '', parameters: new Map(), value: line };
  const parameters = [...head.matchAll(PARAMETER)].map(([, key = '', value = '']): [string, string] => [
    key.toUpperCase(),
    value.replaceAll('"', ''),
  ]);
  const value = line
    .slice(colon + 1)
    .replace(/\\([\\;,nN])/g, (_, escaped: string) => (/n/i.test(escaped) ? '\n' : escaped));
  return { name: name.toUpperCase(), parameters: new Map(parameters), value };
}
