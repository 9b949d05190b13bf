import { SchleuseError } from '../../shared/errors.ts';

function describe(error: unknown): object {
  if (!(error instanceof Error)) return { name: typeof error };
  return {
    name: error.name,
    code: 'code' in error ? error.code : undefined,
    // Other messages may quote a query's values, and so the mail.
    message: error instanceof SchleuseError ? error.message : undefined,
    at: error.stack
      ?.slice(String(error).length)
      .split('\n')
      .filter((line) => line.startsWith('    at '))
      .slice(0, 5)
      .map((line) => line.trim()),
    cause: error.cause === undefined ? undefined : describe(error.cause),
  };
}

/** One JSON line on standard error, with ids and code positions and no mail content. */
export function logFailure(event: string, error: unknown, ids: Record<string, string> = {}): void {
  console.error(JSON.stringify({ at: new Date().toISOString(), event, ...ids, error: describe(error) }));
}
