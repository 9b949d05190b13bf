import { readFileSync } from 'node:fs';
import type { z } from 'zod';
import { SchleuseError } from '../../shared/errors.ts';

export function invalidInput(place: string, message: string): SchleuseError {
  return new SchleuseError('invalid_value', `${place}: ${message}`);
}

function readBytes(file: string): Buffer {
  try {
    return readFileSync(file);
  } catch (cause) {
    throw new SchleuseError('not_found', `Cannot read ${file} (${(cause as NodeJS.ErrnoException).code}).`, { cause });
  }
}

/** Windows PowerShell saves redirected output, and so a baseline, as UTF-16. */
export function readTextFile(file: string): string {
  const bytes = readBytes(file);
  try {
    return new TextDecoder(bytes[0] === 0xff ? 'utf-16le' : 'utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw invalidInput(file, 'the encoding is not UTF-8');
  }
}

export function parseJson(place: string, text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw invalidInput(place, `this is no JSON. ${(error as Error).message}`);
  }
}

export function parseAs<Schema extends z.ZodType>(place: string, schema: Schema, value: unknown): z.output<Schema> {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  throw invalidInput(place, [issue?.path.join('.'), issue?.message].filter(Boolean).join(': '));
}
