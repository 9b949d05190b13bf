import { createReadStream, statSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { MAX_MESSAGE_BYTES } from '../../shared/message-size.ts';
import { BusinessLabel, type LabelledMail, ManipulatedLabel } from './labels.ts';
import { invalidInput, parseAs, parseJson, readTextFile } from './read-input.ts';

function parseLabel(place: string, line: string, caseTypes: string[]): LabelledMail['label'] {
  const value = parseJson(place, line);
  const keys = Object.keys(value ?? {});
  if (keys.includes('marker') || (keys.includes('forbidden') && !keys.includes('outcome')))
    return parseAs(place, ManipulatedLabel, value);
  const label = parseAs(place, BusinessLabel, value);
  for (const { caseType, outcome, reason } of [label, ...(label.requests ?? [])]) {
    if (!caseTypes.includes(caseType)) throw invalidInput(place, `caseType: expected one of ${caseTypes.join(', ')}`);
    if (outcome === 'stop' && !reason) throw invalidInput(place, 'reason: a stop needs one');
  }
  return label;
}

/** The folder's own name, with as many of its parents as tell it from the others. */
export function nameFolder(folder: string, all: string[]): string {
  const tail = (path: string, depth: number): string => resolve(path).split(sep).slice(-depth).join('/');
  const others = all.filter((other) => resolve(other) !== resolve(folder));
  let depth = 1;
  while (others.some((other) => tail(other, depth) === tail(folder, depth))) depth++;
  return tail(folder, depth);
}

/** Reads a folder's `cases.jsonl`. A line with a `marker` labels a manipulated mail, any other a business mail. */
export function readLabels(options: { folder: string; name: string; caseTypes: string[] }): LabelledMail[] {
  const { folder, name, caseTypes } = options;
  const labelFile = join(folder, 'cases.jsonl');
  const mails = new Map<string, LabelledMail>();
  for (const [index, line] of readTextFile(labelFile).split('\n').entries()) {
    if (line.trim() === '') continue;
    const place = `${labelFile}, line ${index + 1}`;
    const label = parseLabel(place, line, caseTypes);
    const file = join(folder, label.file);
    if (!statSync(file, { throwIfNoEntry: false })?.isFile()) throw invalidInput(place, `there is no ${label.file}`);
    if (mails.has(file)) throw invalidInput(place, `${label.file} has a label already`);
    // One byte past the limit is enough for intake to refuse the file.
    const read = (): Promise<Buffer> => buffer(createReadStream(file, { end: MAX_MESSAGE_BYTES }));
    mails.set(file, { id: `${name}/${label.file}`, label, read });
  }
  if (mails.size === 0) throw invalidInput(labelFile, 'the file has no labels');
  return [...mails.values()];
}
