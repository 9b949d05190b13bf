import fc from 'fast-check';
import { unzipSync, zipSync } from 'fflate';
import { afterAll, expect, test } from 'vitest';
import { createExtractor } from '../../backend/extraction/extractor.ts';
import { buildMail, buildPdf } from '../support/build-mail.ts';
import { buildTnef, compound, messageStreams, tnefAttribute } from './container/build-containers.ts';
import { buildDocx, buildOdf, buildOoxml, part, zip } from './office/build-office.ts';

const RUNS = Number(process.env.FUZZ_RUNS ?? 40);
const HTML = '<style>.a{color:#fff}@media(max-width:9px){p{display:none}}</style><p class=a>Eins</p><table><td>Zwei';
const SHEET = `<cols><col min="1" max="2" width="12"/></cols><sheetData><row r="1" ht="15"><c r="A1" t="s"><v>0</v></c>
  <c r="B1"><v>2.5</v></c></row></sheetData><mergeCells><mergeCell ref="B1:C2"/></mergeCells>`;
const SLIDE_LIST = '<p:sldIdLst><p:sldId r:id="slide"/></p:sldIdLst>';
const SLIDE = `<p:cSld><p:spTree><p:sp><p:spPr><a:xfrm><a:off x="0" y="0"/><a:ext cx="2000000" cy="500000"/></a:xfrm></p:spPr>
  <p:txBody><a:p><a:r><a:rPr sz="1200"/><a:t>Eins</a:t></a:r></a:p></p:txBody></p:sp></p:spTree></p:cSld>`;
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
  'a.docx': buildDocx(`<w:tbl><w:tr><w:tc><w:tcPr><w:gridSpan w:val="2"/></w:tcPr>
    <w:p><w:r><w:rPr><w:sz w:val="20"/><w:color w:val="202020"/></w:rPr><w:t>Eins</w:t></w:r></w:p></w:tc></w:tr></w:tbl>`),
  'a.xlsx': buildOoxml('xl/workbook.xml', part('workbook', '<sheets><sheet r:id="worksheet"/></sheets>'), [
    { type: 'worksheet', content: part('worksheet', SHEET) },
    { type: 'sharedStrings', content: part('sst', '<si><t>Eins</t></si>') },
  ]),
  'a.pptx': buildOoxml('ppt/presentation.xml', part('p:presentation', SLIDE_LIST), [
    { type: 'slide', content: part('p:sld', SLIDE) },
  ]),
  'a.odt': buildOdf(
    'text',
    `<table:table><table:table-row table:number-rows-repeated="2">
    <table:table-cell table:number-columns-repeated="2"><text:p>Eins<text:s text:c="2"/></text:p></table:table-cell>
    </table:table-row></table:table>`,
  ),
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

async function expectSurvival(documentName, damagedCopies) {
  await fc.assert(
    fc.asyncProperty(damagedCopies, async (bytes) => {
      const { segments, withheld } = await extractor.extract({ bytes, documentName });
      expect(extractor.countFaults()).toBe(0);
      for (const { text } of [...segments, ...withheld]) expect(text).not.toMatch(/(?![\n\t])\p{Cc}|\p{Cs}/u);
    }),
    { seed: 11, numRuns: RUNS, endOnFailure: true },
  );
}

test.each(Object.entries(FILES))('neither crashes nor hangs on damaged copies of %s', (name, content) => {
  const edits = fc.array(edit, { minLength: 1, maxLength: 5 });
  return expectSurvival(
    name,
    edits.map((chosen) => chosen.reduce(mutate, Buffer.from(content))),
  );
});

// Damage to the bytes of an Office file mostly ends at the zip's checksum, and never reaches its reader.
test.each(['a.docx', 'a.xlsx', 'a.pptx', 'a.odt'])(
  'neither crashes nor hangs on odd values inside %s',
  async (documentName) => {
    const { segments } = await extractor.extract({ bytes: FILES[documentName], documentName });
    expect(segments.at(-1).text).toContain('Eins');
    const entries = Object.entries(unzipSync(FILES[documentName]));
    const odd = fc.constantFrom(
      '',
      '0',
      '-1',
      '1e308',
      'NaN',
      '4294967296',
      'XFD1048576',
      'A1:XFD1048576',
      '__proto__',
    );
    const copies = fc.infiniteStream(fc.option(odd, { freq: 2 })).map((values) => {
      const change = (content) =>
        Buffer.from(content)
          .toString()
          .replace(/(?<= (?!xmlns|r:id|Id|Ta|Ty)[\w:-]+=")[^"]*/g, (value) => values.next().value ?? value);
      return zip(Object.fromEntries(entries.map(([path, content]) => [path, change(content)])));
    });
    await expectSurvival(documentName, copies);
  },
);
