/** Every refusal has a stable code. The number is its HTTP status. */
export const ERROR_STATUS = {
  invalid_request: 400,
  empty_message: 400,
  not_a_message: 400,
  truncated_message: 400,
  invalid_value: 400,
  invalid_reference_data: 400,
  invalid_configuration: 400,
  unauthenticated: 401,
  forbidden: 403,
  foreign_origin: 403,
  other_approver_needed: 403,
  invalid_grant: 403,
  not_found: 404,
  stale_hash: 409,
  stale_revision: 409,
  approval_expired: 409,
  wrong_state: 409,
  call_back_refused: 409,
  package_altered: 409,
  message_too_large: 413,
  request_too_large: 413,
  internal_error: 500,
  store_locked: 503,
  scanner_unavailable: 503,
} as const;

export type ErrorCode = keyof typeof ERROR_STATUS;

export class SchleuseError extends Error {
  readonly code: ErrorCode;
  /** The entry at fault, where the refusal concerns one. */
  readonly field: string | undefined;

  constructor(code: ErrorCode, message: string, options?: ErrorOptions & { field?: string | undefined }) {
    super(message, options);
    this.name = 'SchleuseError';
    this.code = code;
    this.field = options?.field;
  }
}
