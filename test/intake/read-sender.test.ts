import { describe, expect, it } from 'vitest';
import { parseHeaders } from '../../backend/intake/headers.ts';
import { readSender } from '../../backend/intake/read-sender.ts';
import { passingAuthentication } from '../support/build-mail.ts';

const FROM = 'From: Eva <Eva@Acme.example>';
const PASS = `Authentication-Results: ${passingAuthentication('acme.example')}`;
const read = (lines, options = {}) =>
  readSender(parseHeaders(lines.join('\r\n')), { source: 'fetched', ownDomains: ['ours.example'], ...options });
const withResults = (results) => read([`Authentication-Results: ${results}`, FROM]).authentication;

describe('sender evidence', () => {
  it('is verified only for a fetched mail', () => {
    expect(read([PASS, FROM])).toMatchObject({
      address: 'eva@acme.example',
      displayName: 'Eva',
      authentication: 'verified',
    });
    expect(read([PASS, FROM], { source: 'uploaded' }).authentication).toBe('claimed');
  });

  it.each([
    'mx.microsoft.com 1; spf=none;\r\n dmarc=pass action=none\r\n header.from=acme.example;',
    'spf=pass smtp.mailfrom=acme.example;DMARC=BestGuessPass header.from=ACME.example',
    'mx.host.example; dkim=pass header.d=acme.example; spf=softfail smtp.mailfrom=acme.example',
    'mx.host.example; spf=pass smtp.mailfrom=bounce@news.acme.example',
  ])('passes for %j', (results) => expect(withResults(results)).toBe('verified'));

  it.each([
    'spf=pass smtp.mailfrom=relay.example; dmarc=none header.from=acme.example',
    'dmarc=pass header.from=other.example',
    'dkim=pass header.d=notacme.example',
    'dkim=pass header.d=example',
    'spf=pass smtp.mailfrom=acme.example; dmarc=fail header.from=acme.example',
    'dmarc=bestguesspass header.from=acme.example; compauth=fail reason=601',
    'spf=none (x (y); dmarc=pass header.from=acme.example) smtp.mailfrom=relay.example',
    'spf=none smtp.mailfrom="x; dmarc=pass header.from=acme.example ;"@relay.example',
    'spf=pass smtp.mailfrom="x smtp.mailfrom=acme.example "@relay.example',
  ])('fails for %j', (results) => expect(withResults(results)).toBe('failed'));

  it.each([
    ['no header', [FROM]],
    ['a pass below a failure', ['Authentication-Results: dmarc=fail header.from=acme.example', PASS, FROM]],
    ['an ARC header', [`ARC-${PASS}`, FROM]],
    ['a pass in the body', [FROM, '', PASS]],
    ['two From headers', [PASS, FROM, FROM]],
    ['two From addresses', [PASS, 'From: eva@acme.example, x@other.example']],
    ['an address in the display name', [PASS, 'From: "eva@acme.example" <x@other.example>']],
    ['an encoded address in the display name', [PASS, 'From: =?utf-8?q?=3Ceva=40acme.example=3E?= <x@other.example>']],
  ])('fails with %s', (_, lines) => expect(read(lines).authentication).toBe('failed'));

  it("takes a configured gateway's header, and only that", () => {
    const gateway = { gateway: 'gate.ours.example' };
    const own = 'Authentication-Results: dmarc=fail header.from=acme.example';
    const stamp = (name, server) => `${name}: ${server}; dmarc=pass header.from=acme.example`;
    expect(read([own, stamp('Authentication-Results', 'gate.ours.example'), FROM], gateway).authentication).toBe(
      'verified',
    );
    expect(
      read([own, stamp('Authentication-Results-Original', 'gate.ours.example'), FROM], gateway).authentication,
    ).toBe('verified');
    expect(read([own, stamp('Authentication-Results', 'gate.other.example'), FROM], gateway).authentication).toBe(
      'failed',
    );
  });

  it("knows a colleague's mail, and no one else's, by Exchange's internal stamp", () => {
    const internal = (from, verdict) =>
      read([
        `Authentication-Results: mx.microsoft.com 1; dmarc=${verdict}`,
        'X-MS-Exchange-Organization-AuthAs: Internal',
        `From: ${from}`,
      ]);
    expect(internal('max@ours.example', 'none')).toMatchObject({ internal: true, authentication: 'verified' });
    expect(internal('max@ours.example', 'fail')).toMatchObject({ internal: false, authentication: 'failed' });
    expect(internal('eva@acme.example', 'none')).toMatchObject({ internal: false, authentication: 'failed' });
  });

  it('gives a domain with other letters in punycode', () => {
    expect(read(['From: x@müller.example']).address).toBe('x@xn--mller-kva.example');
  });

  it.each([
    ['Auto-Submitted: auto-replied', 'auto_reply'],
    ['Subject: Automatische Antwort: Auftrag', 'auto_reply'],
    ['Content-Type: multipart/report; report-type=delivery-status', 'bounce'],
    ['List-Unsubscribe: <mailto:u@acme.example>', 'bulk'],
    ['Auto-Submitted: auto-generated', 'generated'],
    ['Auto-Submitted: no', null],
  ])('reads %j as %s', (line, automation) => expect(read([FROM, line]).automation).toBe(automation));
});
