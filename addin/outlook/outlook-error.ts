import type { OutlookErrorCode } from '../locales/problems.ts';

export class OutlookError extends Error {
  readonly code: OutlookErrorCode;

  constructor(code: OutlookErrorCode, options?: ErrorOptions) {
    super(code, options);
    this.name = 'OutlookError';
    this.code = code;
  }
}
