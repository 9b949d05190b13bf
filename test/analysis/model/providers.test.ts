import { describe, expect, it } from 'vitest';
import { freePort } from '../../support/command.ts';
import { cancellation, KEY, segmentsOf, setUpModel, UNSURE } from './set-up.ts';

const { mock, ask } = await setUpModel();
const MAIL = segmentsOf('Den AU-50001 brauchen wir nicht mehr.');
const VALID = cancellation('AU-50001');

const status = (code) => (response) => response.writeHead(code).end('{"error":{"message":"no"}}');

function endlessBody(response) {
  response.writeHead(200, { 'Content-Type': 'application/json' });
  const write = () => response.write(' '.repeat(65_536), (error) => error || write());
  write();
}

describe.each([
  ['openai-compatible', '/v1/chat/completions', 'authorization', (body) => body.response_format.json_schema.schema],
  ['azure', '/v1/chat/completions', 'api-key', (body) => body.response_format.json_schema.schema],
  ['anthropic', '/v1/messages', 'x-api-key', (body) => body.output_config.format.schema],
])('the provider %s', (provider, path, keyHeader, schemaOf) => {
  it('gives passages, usage and the versions', async () => {
    mock.reply = { requests: [VALID] };
    expect(await ask(MAIL, { provider })).toMatchObject({
      analyser: `embedded + ${provider} small, prompt 1`,
      requests: [{ caseType: 'cancellation', fields: { orderNumber: { segmentId: 's0', start: 4, end: 12 } } }],
      model: { inputTokens: 400, outputTokens: 30 },
    });
  });

  it('gets a strict schema, a token limit, no tools, the mail in a message of its own and the key in a header', async () => {
    await ask(MAIL, { provider, tokensPerAnswer: 321 });
    const [{ body, raw, headers, path: called }] = mock.calls;
    expect(called).toContain(path);
    expect(headers[keyHeader]).toContain(KEY);
    expect(raw).not.toContain(KEY);
    expect(schemaOf(body)).toMatchObject({ required: ['requests'], additionalProperties: false });
    expect(body.max_tokens ?? body.max_completion_tokens).toBe(321);
    expect(body.tools).toBeUndefined();
    expect(body.messages.at(-1).role).toBe('user');
    expect(JSON.stringify(body.messages.pop())).toContain('AU-50001');
    expect(JSON.stringify(body)).not.toContain('AU-50001');
  });

  it.each([
    ['a server error', status(500), 'refused'],
    ['a wrong key', status(401), 'refused'],
    ['a spent quota', status(429), 'rate_limit'],
    ['a redirect', (response) => response.writeHead(307, { Location: `${mock.url}/elsewhere` }).end(), 'unreachable'],
    ['a web page', (response) => response.end('<html>'), 'invalid_answer'],
    ['an endless body', endlessBody, 'invalid_answer'],
    ['prose', { content: 'Gern, hier ist das Ergebnis.' }, 'invalid_answer'],
    ['an answer that was cut off', { requests: [VALID], truncated: true }, 'invalid_answer'],
    ['a tool call', { requests: [VALID], toolCall: 'send_mail' }, 'invalid_answer'],
    ['an extra key', { requests: [{ ...VALID, recipients: ['x@fremd.example'] }] }, 'invalid_answer'],
    ['an extra field', { requests: [{ ...VALID, fields: { ...VALID.fields, iban: 'x' } }] }, 'invalid_answer'],
    ['an unknown case type', { requests: [{ caseType: 'payment', fields: {} }] }, 'invalid_answer'],
    ['a draft that nobody asked for', { requests: [{ ...VALID, replyDraft: 'Hallo' }] }, 'invalid_answer'],
    ['too many requests', { requests: Array(51).fill(VALID) }, 'invalid_answer'],
  ])('falls back after one call on %s', async (_, reply, failure) => {
    mock.reply = reply;
    expect(await ask(MAIL, { provider })).toEqual({ ...UNSURE, model: expect.objectContaining({ failure }) });
    expect(mock.calls).toHaveLength(1);
  });

  it.each([
    ['never answers', () => {}],
    ['stalls in its answer', (response) => response.write('{')],
  ])('gives up on a server that %s', async (_, reply) => {
    mock.reply = reply;
    expect((await ask(MAIL, { provider, timeoutSeconds: 0.1 })).model.failure).toBe('timeout');
  });

  it('spends nothing where no server listens', async () => {
    const { model } = await ask(MAIL, { provider, url: `http://127.0.0.1:${await freePort()}/v1` });
    expect(model).toMatchObject({ failure: 'unreachable', inputTokens: 0, outputTokens: 0 });
  });

  it('keeps the key and the mail out of the log', async () => {
    mock.reply = (response) => response.writeHead(400).end(JSON.stringify({ error: { message: `${KEY} AU-50001` } }));
    await ask(MAIL, { provider });
    const logged = console.error.mock.calls.join();
    expect(logged).toContain('model_failed');
    expect(logged).not.toMatch(new RegExp(`${KEY}|AU-50001`));
  });
});
