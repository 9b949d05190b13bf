import { expect, test } from 'vitest';
import { extractMail } from '../../../backend/extraction/extract-mail.ts';
import { buildMail } from '../../support/build-mail.ts';

const extract = async (message) => extractMail({ bytes: await buildMail(message) });
const textsOf = ({ segments }, role) =>
  segments.filter((segment) => segment.role === role).map(({ text }) => text.trim());
const multipart = (kind, ...parts) =>
  `Content-Type: multipart/${kind}; boundary=${kind}\r\n\r\n${parts.map((part) => `--${kind}\r\n${part}\r\n`).join('')}--${kind}--\r\n`;

test('releases subject, display name and body, and lists no parts without attachments', async () => {
  const extraction = await extract({ from: 'Jörg Süß <j@firma.example>', subject: 'Größe', text: 'Hallo' });
  expect(extraction).toMatchObject({ status: 'extracted', subject: 'Größe', parts: [], findings: [] });
  expect(extraction.segments.map(({ text }) => text.trim())).toEqual(['Größe', 'Jörg Süß', 'Hallo']);
});

test('makes nothing of a plain part that says the same with link targets and table art', async () => {
  const html = '<ol><li>Zum <a href="https://shop.example/a">Shop</a></li></ol><table><tr><td>Preis<td>5 €</table>';
  const extraction = await extract({ html, text: '1. Zum SHOP <https://shop.example/a?b>\n\n+---+\n| Preis | 5 € |' });
  expect([extraction.withheld, extraction.findings]).toEqual([[], []]);
});

test('withholds what only the plain part says', async () => {
  const extraction = await extract({ html: '<p>Hallo</p>', text: 'Hallo\n\nBlaumeise' });
  expect(textsOf(extraction, 'body')).toEqual(['Hallo']);
  expect(extraction.withheld).toMatchObject([{ technique: 'plain_alternative', text: 'Blaumeise' }]);
});

test('reads every body part around an inline file', async () => {
  const html = (text) => `Content-Type: text/html\r\n\r\n<p>${text}</p>`;
  const file = 'Content-Disposition: inline; filename=a.txt\r\n\r\nDatei';
  const mail = multipart('alternative', '\r\nEins Zwei', multipart('mixed', html('Eins'), file, html('Zwei')));
  const extraction = await extractMail({ bytes: Buffer.from(mail) });
  expect([textsOf(extraction, 'body'), textsOf(extraction, 'document')]).toEqual([['Eins', 'Zwei'], ['Datei']]);
});

test.each(['windows-1252', 'iso-8859-1', 'us-ascii', 'x-unknown'])(
  'reads Windows text declared as %s',
  async (charset) => {
    const bytes = Buffer.from(`Content-Type: text/plain; charset=${charset}\r\n\r\nSt\xfcck 5 \x80`, 'latin1');
    expect(textsOf(await extractMail({ bytes }), 'body')).toEqual(['Stück 5 €']);
  },
);

test('marks the text of an attached message as forwarded, and nests its files', async () => {
  const content = await buildMail({
    subject: 'Alt',
    text: 'Innen',
    attachments: [{ filename: 'a.txt', content: 'A' }],
  });
  const extraction = await extract({ text: 'Außen', attachments: [{ filename: 'alt.eml', content }] });
  expect(textsOf(extraction, 'forwarded')).toEqual(['Alt', 'Innen']);
  expect(extraction.parts).toMatchObject([
    { id: 'p1', mediaType: 'message/rfc822' },
    { parentId: 'p1', name: 'a.txt' },
  ]);
});

test('does not pass a message that is cut off', async () => {
  const bytes = await buildMail({ text: 'Hallo', attachments: [{ filename: 'a.txt', content: 'Zeile\n'.repeat(99) }] });
  const extraction = await extractMail({ bytes: bytes.subarray(0, -200) });
  expect(extraction).toMatchObject({ status: 'corrupt', parts: [{ status: 'corrupt' }] });
});

test('keeps marks and anchors on their words when text is cleaned and parted', async () => {
  const html = '<p>A&shy;b</p><p>Viele Grüße</p><p>U&shy;do <s>alt</s> <span hidden>weg</span>neu</p>';
  const { segments, withheld } = await extract({ html });
  const { id, text, marks } = segments.find(({ role }) => role === 'signature');
  expect(text.slice(marks[0].start, marks[0].end)).toBe('alt');
  expect([withheld[0].anchor.segmentId, text.slice(withheld[0].anchor.offset).trim()]).toEqual([id, 'neu']);
});
