import type {
  AuditPage,
  BodyOf,
  CaseView,
  DraftInvoicePage,
  ErrorBody,
  PartnerMatches,
  RequestAction,
  Session,
} from '../../shared/api.ts';
import { SchleuseError } from '../../shared/errors.ts';
import { MAX_MESSAGE_BYTES, messageTooLarge } from '../../shared/message-size.ts';

/** Covers the upload of a large mail and the recognition of its scans. */
const TIMEOUT_MS = 180_000;

/** The backend gave no answer of its own: it is down, or something in between spoke for it. */
export class BackendUnreachable extends Error {
  override readonly name = 'BackendUnreachable';
}

type Act<Action extends RequestAction> = (requestId: string, body: BodyOf<Action>) => Promise<CaseView>;

/** Typed by the schemas that the backend validates with and that its OpenAPI document is made from. */
export interface ApiClient {
  session(): Promise<Session>;
  submit(mail: { mailbox: string; bytes: Uint8Array }): Promise<CaseView>;
  getCase(caseId: string): Promise<CaseView>;
  approve: Act<'approve'>;
  reject: Act<'reject'>;
  correct: Act<'correct'>;
  escalate: Act<'escalate'>;
  confirmRepeat: Act<'confirm_repeat'>;
  choosePartner: Act<'choose_partner'>;
  addSender: Act<'add_sender'>;
  recordCallBack: Act<'record_call_back'>;
  searchPartners(query: string): Promise<PartnerMatches>;
  auditLog(query?: { caseId?: string; before?: number; limit?: number }): Promise<AuditPage>;
  draftInvoices(): Promise<DraftInvoicePage>;
}

export interface ApiClientOptions {
  getToken(): string | Promise<string>;
  /** For callers outside the backend's origin. */
  fetch?(path: string, request: RequestInit): Response | Promise<Response>;
}

function queryOf(values: object): string {
  const given = Object.entries(values).filter(([, value]) => value !== undefined);
  return String(new URLSearchParams(given));
}

export function createApiClient({
  getToken,
  fetch: send = (path, request) => fetch(path, request),
}: ApiClientOptions): ApiClient {
  async function call<Answer>(path: string, content?: { type: string; body: RequestInit['body'] }): Promise<Answer> {
    const headers = { Authorization: `Bearer ${await getToken()}`, ...(content && { 'Content-Type': content.type }) };
    const request = {
      method: content ? 'POST' : 'GET',
      headers,
      body: content?.body,
      signal: AbortSignal.timeout(TIMEOUT_MS),
    };
    let refusal: ErrorBody['error'];
    try {
      const response = await send(`/api${path}`, request);
      const answer: unknown = await response.json();
      if (response.ok) return answer as Answer;
      const { code, message, field } = (answer as ErrorBody).error;
      refusal = { code, message, field };
    } catch (cause) {
      throw new BackendUnreachable('The backend did not answer.', { cause });
    }
    throw new SchleuseError(refusal.code, refusal.message, { field: refusal.field });
  }

  function act<Action extends RequestAction>(action: Action): Act<Action> {
    return (requestId, body) =>
      call(`/requests/${requestId}/${action}`, { type: 'application/json', body: JSON.stringify(body) });
  }

  return {
    session: () => call('/session'),
    async submit({ mailbox, bytes }) {
      // A browser that is refused in mid-upload reports a network error and not the reason.
      if (bytes.length > MAX_MESSAGE_BYTES) throw messageTooLarge();
      return call(`/cases?${queryOf({ mailbox })}`, { type: 'message/rfc822', body: bytes as Uint8Array<ArrayBuffer> });
    },
    getCase: (caseId) => call(`/cases/${caseId}`),
    approve: act('approve'),
    reject: act('reject'),
    correct: act('correct'),
    escalate: act('escalate'),
    confirmRepeat: act('confirm_repeat'),
    choosePartner: act('choose_partner'),
    addSender: act('add_sender'),
    recordCallBack: act('record_call_back'),
    searchPartners: (query) => call(`/partners?${queryOf({ query })}`),
    auditLog: (query = {}) => call(`/audit?${queryOf(query)}`),
    draftInvoices: () => call('/register/invoices'),
  };
}
