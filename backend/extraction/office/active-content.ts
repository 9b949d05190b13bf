import { UnreadablePart } from '../reader.ts';

/** A drive letter or a relative path: opening it contacts nobody. */
const LOCAL_PATH = /^(?:(?:file:\/{0,3})?[a-z]:[\\/]|file:\/\/\/(?![\\/%])|(?![\\/%]{2}|%5c|%2f)[^:]*$)/i;
/** `=program|topic!item`, with which a spreadsheet starts another program. */
const DDE_FORMULA = /\|\s*(?:[\w.]+\s*)?![\w$]/;

export function block(what: string): never {
  throw new UnreadablePart('blocked', `The file contains ${what}.`);
}

/** Word notes the local template in nearly every letter, so only one that would be fetched is refused. */
export function refuseRemoteSource(target: string): void {
  if (!LOCAL_PATH.test(target.trim())) block('a template or object that is loaded from elsewhere');
}

export function refuseDdeFormula(formula: string): void {
  if (formula.includes('|') && DDE_FORMULA.test(formula.replace(/"[^"]*"|'[^']*'/g, 'x'))) block('a DDE formula');
}
