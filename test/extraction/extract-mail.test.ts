import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { extractMail } from '../../backend/extraction/extract-mail.ts';
import { MAX_NESTING, MAX_PARTS, MAX_TEXT_LENGTH } from '../../backend/extraction/limits.ts';
import { buildMail, buildPdf } from '../support/build-mail.ts';

const binary = (start) => Buffer.concat([Buffer.from(start, 'latin1'), Buffer.alloc(200)]);

test.each([
  ['brief.txt', await buildPdf(['Hallo']), 'application/pdf', 'extracted'],
  ['rechnung.pdf', binary('MZ'), 'application/x-msdownload', 'blocked'],
  ['notiz.txt', Buffer.from('#!/bin/sh\necho hallo'), 'text/x-script', 'blocked'],
  ['notiz.vbs', Buffer.from('Hallo'), 'text/plain', 'blocked'],
  ['teile.dat', Buffer.from('MZ-4711 ist lieferbar'), 'text/plain', 'extracted'],
  ['seite.txt', Buffer.from('<!-- a --><html><p>Hallo'), 'text/html', 'extracted'],
  ['notiz.txt', Buffer.from('\ufeffHallo', 'utf16le'), 'text/plain', 'extracted'],
  ['alles.7z', binary('7z\xbc\xaf\x27\x1c'), 'application/x-7z-compressed', 'unsupported'],
  ['brief.asc', Buffer.from('-----BEGIN PGP MESSAGE-----\n'), 'application/pgp-encrypted', 'encrypted'],
])('takes %s for what its bytes are', async (documentName, bytes, mediaType, status) => {
  expect((await extractMail({ bytes, documentName })).parts).toMatchObject([{ name: documentName, mediaType, status }]);
});

test('stops at the nesting limit', async () => {
  let bytes: Uint8Array = Buffer.from('Kern');
  for (let depth = 0; depth < MAX_NESTING + 2; depth++) bytes = zipSync({ inner: bytes });
  const { parts } = await extractMail({ bytes, documentName: 'a.zip' });
  expect(parts.map(({ status }) => status)).toEqual([...Array(MAX_NESTING).fill('extracted'), 'too_large']);
});

test('refuses a mail of too many parts', async () => {
  const attachments = Array(MAX_PARTS + 1).fill({ filename: 'a.txt', content: 'A' });
  expect((await extractMail({ bytes: await buildMail({ attachments }) })).status).toBe('too_large');
});

test('releases nothing of a part with too much text', async () => {
  const { parts, segments } = await extractMail({ bytes: Buffer.alloc(MAX_TEXT_LENGTH + 1, 'a '), documentName: 'a' });
  expect([parts[0].status, segments.map(({ role }) => role)]).toEqual(['too_large', ['file_name']]);
});
