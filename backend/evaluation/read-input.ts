import { readFileSync } from 'node:fs';
import type { z } from 'zod';
import { SchleuseError } from '../../shared/errors.ts';
import { decodeText } from '../reference/import/read-table.ts';

export function invalidInput(place: string, message: string): SchleuseError {
  return new SchleuseError('invalid_value', `${place}: ${message}`);
}

export function readTextFile(file: string): string {
  try {
    return decodeText(file, readFileSync(file));
  } catch (cause) {
    if (cause instanceof SchleuseError) throw cause;
    throw new SchleuseError('not_found', `Cannot read ${file} (${(cause as NodeJS.ErrnoException).code}).`, { cause });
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
