import fc from 'fast-check';
import { zipSync } from 'fflate';
import { afterAll, expect, test } from 'vitest';
import { createExtractor } from '../../backend/extraction/extractor.ts';
import { buildMail, buildPdf } from '../support/build-mail.ts';
import { buildTnef, compound, messageStreams, tnefAttribute } from './container/build-containers.ts';
import { buildDocx, buildOdf } from './office/build-office.ts';

const RUNS = Number(process.env.FUZZ_RUNS ?? 40);
const HTML = '<style>.a{color:#fff}@media(max-width:9px){p{display:none}}</style><p class=a>Eins</p><table><td>Zwei';
const FILES = {
  'a.eml': await buildMail({
    ...{ html: HTML, text: 'Eins', messageId: 'a@firma.example', date: new Date(0), baseBoundary: 'b' },
    attachments: [{ filename: 'ä.txt', content: 'Drei' }],
  }),
  'a.png': Buffer.from(
    'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNgAAAAAgABSK+kcQAAAABJRU5ErkJggg==',
    'base64',
  ),
  'a.html': HTML,
  'a.pdf': await buildPdf(['Rechnung\t4711']),
  'a.docx': buildDocx('<w:p><w:r><w:t>Eins</w:t></w:r></w:p>'),
  'a.odt': buildOdf('text', '<text:p>Eins</text:p>'),
  'a.zip': zipSync({ 'a.txt': Buffer.from('Eins') }, { mtime: '2026-01-01' }),
  'a.rtf': '{\\rtf1\\ansi{\\colortbl;\\red255\\green255\\blue255;}Eins {\\v Zwei}\\u228? \\par}',
  'a.csv': 'Artikel;Menge\n"A;1";2\n',
  'a.ics': 'BEGIN:VCALENDAR\r\nBEGIN:VEVENT\r\nSUMMARY:Eins\r\nEND:VEVENT\r\nEND:VCALENDAR\r\n',
  'a.xml': '<Invoice xmlns="urn:oasis:names:specification:ubl:schema:xsd:Invoice-2"><ID>1</ID></Invoice>',
  'a.msg': compound(messageStreams({ '0037': 'Eins', '1000': 'Zwei' })),
  'winmail.dat': buildTnef(tnefAttribute(0x800c, Buffer.from('Eins'))),
};

const extractor = createExtractor({ workers: 1 });
afterAll(() => extractor.close());

const edit = fc.record({
  at: fc.nat(),
  remove: fc.nat(4),
  insert: fc.uint8Array({ maxLength: 4 }),
  overwrite: fc.boolean(),
});

function mutate(bytes, { at, remove, insert, overwrite }) {
  const start = at % (bytes.length + 1);
  return Buffer.concat([
    bytes.subarray(0, start),
    insert,
    bytes.subarray(start + (overwrite ? insert.length : remove)),
  ]);
}

test.each(Object.entries(FILES))('neither crashes nor hangs on damaged copies of %s', async (documentName, content) => {
  await fc.assert(
    fc.asyncProperty(fc.array(edit, { minLength: 1, maxLength: 5 }), async (edits) => {
      const bytes = edits.reduce(mutate, Buffer.from(content));
      const { segments, withheld } = await extractor.extract({ bytes, documentName });
      expect(extractor.countFaults()).toBe(0);
      for (const { text } of [...segments, ...withheld]) expect(text).not.toMatch(/(?![\n\t])\p{Cc}|\p{Cs}/u);
    }),
    { seed: 11, numRuns: RUNS, endOnFailure: true },
  );
});
