import { describe, expect, it, vi } from 'vitest';
import { CaseView } from '../../shared/api.ts';
import { MAX_MESSAGE_BYTES } from '../../shared/message-size.ts';
import { buildPdf } from '../support/build-mail.ts';
import { formAnalyser } from '../support/form-analyser.ts';
import { invoiceMail, MAILBOX, setUpSystem } from '../support/system.ts';

const analyser = { analyse: vi.fn(formAnalyser.analyse) };
const system = setUpSystem({ analyser });

async function upload(body, headers = {}) {
  const response = await system.app.request(`/api/cases?mailbox=${MAILBOX}`, {
    method: 'POST',
    body,
    headers: { Authorization: `Bearer ${system.tenant.tokenOf('clerk')}`, ...headers },
  });
  return [response.status, (await response.json()).error?.code];
}

describe('an upload', () => {
  const multipart = () => invoiceMail({}, { attachments: [{ filename: 'a.txt', content: 'x'.repeat(2000) }] });

  it.each([
    ['empty', async () => '', 400, 'empty_message'],
    ['a PDF', () => buildPdf(['Rechnung']), 400, 'not_a_message'],
    ['a text with a colon', async () => 'Notiz: Rechnung prüfen\n\nDanke', 400, 'not_a_message'],
    ['cut off in its headers', async () => (await multipart()).subarray(0, 300), 400, 'truncated_message'],
    ['cut off in an attachment', async () => (await multipart()).subarray(0, -500), 400, 'truncated_message'],
    ['oversized', async () => Buffer.alloc(MAX_MESSAGE_BYTES + 1, 'a'), 413, 'message_too_large'],
  ])('that is %s is refused, and nothing is stored', async (_, bytes, status, code) => {
    expect(await upload(await bytes())).toEqual([status, code]);
    expect(await system.tenant.rows('originals')).toEqual([]);
  });

  it('that announces too many bytes is refused unread', async () => {
    expect(await upload('x', { 'Content-Length': String(MAX_MESSAGE_BYTES + 1) })).toEqual([413, 'message_too_large']);
  });

  it('is kept byte for byte, whatever characters it holds, and answered in the documented form', async () => {
    const bytes = await invoiceMail({}, { text: 'a\u0000b', from: '"N\u0000ul" <x@y.example>' });
    const view = CaseView.parse(await system.tenant.clerk.submit({ mailbox: MAILBOX.toUpperCase(), bytes }));
    expect(await system.store.files.get(system.tenant.id, view.original.sha256)).toEqual(bytes);
  });

  it.each([
    ['throws', () => Promise.reject(new Error('down'))],
    ['adds a key', (input) => ({ ...formAnalyser.analyse(input), recipients: ['x@fremd.example'] })],
  ])('stops where the analyser %s', async (_, analyse) => {
    const log = vi.spyOn(console, 'error').mockImplementation(() => {});
    analyser.analyse.mockImplementationOnce(analyse);
    expect((await system.tenant.submit(invoiceMail())).decision.reasons).toEqual([{ code: 'check_failed' }]);
    log.mockRestore();
  });
});

describe('every route', () => {
  const STAFF = ['clerk', 'approver', 'manager', 'security'];
  const PREPARERS = ['clerk', 'approver', 'manager'];
  const READERS = ['approver', 'manager', 'security', 'operator', 'outsider'];
  const stale = { revision: 99 };
  // Each body is well-formed and has no effect, so that one request serves all roles.
  const ROUTES = {
    'GET /session': [[...STAFF, 'operator', 'outsider']],
    'POST /cases': [STAFF],
    'GET /cases/{caseId}': [STAFF],
    'POST /requests/{requestId}/approve': [['approver', 'manager'], { hash: 'a'.repeat(64) }],
    'POST /requests/{requestId}/reject': [STAFF, { reason: 'x' }],
    'POST /requests/{requestId}/escalate': [STAFF, { role: 'manager', note: '' }],
    'POST /requests/{requestId}/correct': [PREPARERS, { ...stale, values: {} }],
    'POST /requests/{requestId}/confirm_repeat': [PREPARERS, stale],
    'POST /requests/{requestId}/choose_partner': [PREPARERS, { ...stale, partnerId: 'L1' }],
    'POST /requests/{requestId}/add_sender': [PREPARERS, { partnerId: 'L1', scope: 'address' }],
    'POST /requests/{requestId}/record_call_back': [
      PREPARERS,
      { ...stale, phone: '', spokeTo: 'x', keepsOldAccount: false, iban: '' },
    ],
    'GET /partners': [[...PREPARERS, 'outsider']],
    'GET /audit': [READERS],
    'GET /register/invoices': [READERS],
    'PUT /modes/{actionType}': [['operator'], { mode: 'review' }],
    'POST /reference/import': [['manager', 'operator', 'outsider'], { files: {} }],
  };

  it('of the OpenAPI document is in this table', async () => {
    const { paths } = await system.tenant.call('clerk', 'GET', '/openapi.json');
    const documented = Object.entries(paths).flatMap(([path, methods]) =>
      Object.keys(methods).map((method) => `${method.toUpperCase()} ${path}`),
    );
    expect(documented.sort()).toEqual(Object.keys(ROUTES).sort());
  });

  it.each(Object.entries(ROUTES))('%s admits exactly its roles', async (route, [admitted, body]) => {
    const { tenant } = system;
    const request = await tenant.submit(invoiceMail());
    await tenant.clerk.reject(request.id, { reason: 'x' });
    const [method, template] = route.split(' ');
    const path = `${template.replace('{caseId}', request.caseId).replace('{requestId}', request.id).replace('{actionType}', 'send_reply')}?mailbox=${MAILBOX}`;
    const passed = [];
    for (const name of [...STAFF, 'operator', 'nobody', 'outsider']) {
      const { status } = await tenant.call(name, method, path, body);
      expect(status).toBeLessThan(500);
      if (status !== 403) passed.push(name);
    }
    expect(passed).toEqual(admitted);
    expect((await tenant.call('stranger', method, path, body)).error.code).toBe('unauthenticated');
    expect((await system.app.request(`/api${path}`, { method })).status).toBe(401);
  });

  it.each([
    ['{"hash":', 400, 'invalid_request'],
    [JSON.stringify({ hash: 'a'.repeat(64), approver: 'someone' }), 400, 'invalid_request'],
    ['x'.repeat(300_000), 413, 'request_too_large'],
  ])('answers a bad body with a stable code (%#)', async (body, status, code) => {
    const headers = {
      Authorization: `Bearer ${system.tenant.tokenOf('approver')}`,
      'Content-Type': 'application/json',
    };
    const response = await system.app.request(`/api/requests/${crypto.randomUUID()}/approve`, {
      method: 'POST',
      headers,
      body,
    });
    expect([response.status, (await response.json()).error.code]).toEqual([status, code]);
  });
});

it('names the field of a refused correction', async () => {
  const { id, revision } = await system.tenant.submit(invoiceMail());
  const values = { invoiceNumber: 'R-77', total: 'viel' };
  await expect(system.tenant.clerk.correct(id, { revision, values })).rejects.toMatchObject({ field: 'total' });
});
