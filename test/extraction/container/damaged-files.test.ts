import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { extractMail } from '../../../backend/extraction/extract-mail.ts';
import { readRtf } from '../../../backend/extraction/rtf/read-rtf.ts';
import { Extraction } from '../../../shared/extraction.ts';
import { buildDocx, readWith } from '../office/build-office.ts';
import {
  buildCms,
  buildTnef,
  compound,
  compressRtf,
  join,
  messageStreams,
  tnefAttribute,
  tnefProperty,
} from './build-containers.ts';

const RUNS = { seed: 7, numRuns: 150 };
const RTF = String.raw`{\rtf1{\colortbl;\red9;}{\stylesheet{\s1\v a;}}\trowd\cellx900\intbl\u228? b\cell\row{\field{\*\fldinst PAGE}}}`;

describe('damaged files', () => {
  it.each([
    ['a.rtf', join(RTF)],
    ['a.csv', join('a;"b\nc";d\n1;2;3\n')],
    ['a.ics', join('BEGIN:VCALENDAR\nBEGIN:VEVENT\nSUMMARY;X="a:b":c\n d\nEND:VEVENT\nEND:VCALENDAR')],
    ['winmail.dat', buildTnef(tnefAttribute(0x9003, tnefProperty(0x1009, 0x102, compressRtf(RTF))))],
    ['a.p7m', buildCms(2, 'Content-Type: text/plain\r\n\r\nText')],
    ['a.msg', compound(messageStreams({ '0037': 'Betreff', 10090102: compressRtf(RTF) }))],
    ['a.docx', buildDocx('<w:p><w:r><w:t>Text</w:t></w:r></w:p>')],
  ])('gives a valid extraction of bounded size for %s with changed bytes', async (documentName, original) => {
    const changes = fc.array(fc.tuple(fc.nat(original.length - 1), fc.nat(255)), { minLength: 1, maxLength: 8 });
    await fc.assert(
      fc.asyncProperty(changes, async (edits) => {
        const bytes = Buffer.from(original);
        for (const [offset, value] of edits) bytes[offset] = value;
        const { segments } = Extraction.parse(await extractMail({ bytes, documentName }));
        expect(segments.map(({ text }) => text).join('').length).toBeLessThan(original.length * 10);
      }),
      RUNS,
    );
  });

  it('never releases hidden RTF text, whatever formatting surrounds it', async () => {
    const words = fc.array(
      fc.constantFrom(
        '\\b ',
        '\\pard ',
        '\\par ',
        '\\cf0 ',
        '\\fs20 ',
        '\\cell ',
        '{\\v0 a}',
        '{\\plain a}',
        '\\u228?',
      ),
    );
    await fc.assert(
      fc.asyncProperty(words, words, async (before, inside) => {
        const { text } = await readWith(readRtf, `{\\rtf1 ${before.join('')}{\\v ${inside.join('')}MARKER}Ende}`);
        expect([text.includes('MARKER'), text.includes('Ende')]).toEqual([false, true]);
      }),
      RUNS,
    );
  });
});
