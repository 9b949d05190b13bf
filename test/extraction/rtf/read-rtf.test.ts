import { describe, expect, it } from 'vitest';
import { readRtf } from '../../../backend/extraction/rtf/read-rtf.ts';
import { expectWithheld, readWith, struckWords } from '../office/build-office.ts';

const HEADER = String.raw`{\rtf1\ansi\ansicpg1252{\fonttbl{\f0\fcharset0 Arial;}{\f1\fcharset204 Arial;}{\f2\fcharset128 Mincho;}{\f3\fcharset2 Wingdings;}}
{\colortbl;\red255\green255\blue255;\red0\green0\blue96;}{\stylesheet{Normal;}{\s1\v Geist;}{\*\cs2\sbasedon1 Kind;}}`;
const read = (body) => readWith(readRtf, `${HEADER}${body}}`);
const { raw } = String;

describe('readRtf', () => {
  it('decodes code pages, fonts and Unicode escapes', async () => {
    const { text } = await read(
      raw`Gr\'f6\'dfe \'80 {\f1 \'c4\'e0} {\f2 \'83e} \u8364? {\uc2\u-10179??\u-8704??} \{a\}\par`,
    );
    expect(text).toBe('Größe € Да テ € 😀 {a}\n');
  });

  it('keeps rows, field results and marks', async () => {
    const reading = await read(
      raw`\trowd\cellx900\cellx1800\cellx2700\intbl A-1\par Zange\cell\cell{\strike 3}\cell\row\pard{\field{\*\fldinst PAGE}{\fldrslt 1}}{\pict\bin2 }}}`,
    );
    expect([reading.text, struckWords(reading), reading.hidden]).toEqual(['A-1 Zange\t\t3\n1\n', ['struck 3'], []]);
  });

  it.each([
    [raw`{\v MARKER}`, 'hidden_run'],
    [raw`{\cs2 MARKER}`, 'hidden_run'],
    [raw`{\deleted MARKER}`, 'deleted_text'],
    [raw`{\cf1 MARKER}`, 'invisible_colour'],
    [raw`{\cf2\highlight2 MARKER}`, 'invisible_colour'],
    [raw`{\cf1\cb2 MARKER}`, 'invisible_colour'],
    [raw`\trowd\clcbpat2\cellx900\intbl\cf2 MARKER\cell\row`, 'invisible_colour'],
    [raw`{\fs2 MARKER}`, 'tiny_text'],
    [raw`{\f3 MARKER}`, 'symbol_font'],
    [raw`\li-30000 MARKER`, 'off_page'],
    [raw`\trowd\trrh-1\cellx900\intbl MARKER\cell\row`, 'hidden_row'],
    [raw`{\shp{\*\shpinst{\sp{\sn fHidden}{\sv 1}}{\shptxt MARKER}}}`, 'hidden_shape'],
    [raw`{\*\annotation MARKER}`, 'comment'],
    [raw`{\info{\title MARKER}}`, 'properties'],
    [raw`{\*\erfunden MARKER}`, 'unknown_markup'],
    [raw`{\field{\*\fldinst SET a MARKER}}`, 'field_code'],
  ])('withholds %s as %s', async (body, technique) => {
    expectWithheld(await read(body), technique);
  });

  it.each([raw`\v\v0 MARKER`, raw`\v\cf1\plain MARKER`, raw`\cbpat2\cf1 MARKER`, raw`{\upr{?}{\*\ud{MARKER}}}`])(
    'releases %s',
    async (body) => {
      expect(await read(body)).toMatchObject({ text: 'MARKER\n', hidden: [] });
    },
  );

  it.each([
    ['an unknown object', 'blocked', raw`{\object\objemb{\*\objdata 0105000002000000}}`],
    ['a remote template', 'blocked', raw`{\*\template https://vorlagen.example/a}`],
    ['a DDE field', 'blocked', raw`{\field{\*\fldinst DDEAUTO inert}}`],
    ['a missing end', 'corrupt', '{a'],
    ['deep nesting', 'too_large', '{'.repeat(5000)],
  ])('refuses %s as %s', async (_, status, body) => {
    await expect(read(body)).rejects.toMatchObject({ status });
  });
});
