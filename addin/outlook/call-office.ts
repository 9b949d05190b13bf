import type { OutlookErrorCode } from '../locales/problems.ts';
import { OutlookError } from './outlook-error.ts';

/** Some Office calls neither answer nor fail, which would leave the pane waiting for ever. */
export const CALL_LIMIT_MILLISECONDS = 15_000;

export async function withTimeLimit<T>(
  work: Promise<T>,
  code: OutlookErrorCode,
  milliseconds = CALL_LIMIT_MILLISECONDS,
): Promise<T> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const limit = new Promise<never>((_resolve, reject) => {
    timer = setTimeout(() => reject(new OutlookError(code)), milliseconds);
  });
  try {
    return await Promise.race([work, limit]);
  } finally {
    clearTimeout(timer);
  }
}

export function callOffice<T>(
  start: (callback: (result: Office.AsyncResult<T>) => void) => void,
  milliseconds?: number,
): Promise<T> {
  const answer = new Promise<T>((resolve, reject) => {
    start(({ status, value, error }) =>
      status === Office.AsyncResultStatus.Succeeded ? resolve(value) : reject(error),
    );
  }).catch((cause: unknown) => {
    throw new OutlookError('outlook_failed', { cause });
  });
  return withTimeLimit(answer, 'outlook_failed', milliseconds);
}
