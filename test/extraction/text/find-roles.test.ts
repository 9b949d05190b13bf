import { expect, test } from 'vitest';
import { findRoles } from '../../../backend/extraction/text/find-roles.ts';

const OUTLOOK = 'Von: Eva\nGesendet: Montag\nAn: Udo\nBetreff: Alt\n\nAlter Text';

test.each([
  { body: 'Hallo\n\n', signature: 'Mit freundlichen Grüßen / Best regards\nUdo\n\n', quoted: OUTLOOK },
  { body: 'Hi\n', signature: '-- \nJo\n', quoted: 'On 3 May 2026 at 10:00, Eva <eva@firma.example>\nwrote:\n> Old' },
  { quoted: 'Am 03.05.2026 um 10:00 schrieb Eva:\n> Wann?\n\n', body: 'Morgen.' },
  { body: 'Zur Info\n', forwarded: `---------- Forwarded message ---------\n${OUTLOOK}` },
  { body: 'Where is it?\n', signature: 'Thanks,\nJo Miller' },
  { body: 'Hallo,\nvielen Dank.\nBitte stornieren.' },
  { body: 'Transport\nVon: Hamburg\nAn: Bremen\n> 5 kg je Paket' },
])('parts %j', (expected) => {
  const text = Object.values(expected).join('');
  const found = findRoles(text, false).map(({ role, start, end }) => [role, text.slice(start, end)]);
  expect(found).toEqual(Object.entries(expected));
});

test('takes a postscript for body', () => {
  const roles = findRoles('Hallo\nViele Grüße\nUdo\nP.S.: Bitte eilig.', false).map(({ role }) => role);
  expect(roles).toEqual(['body', 'signature', 'body']);
});

test("takes Outlook's header block for a forward when the subject says so", () => {
  expect(findRoles(OUTLOOK, true)[0].role).toBe('forwarded');
});
