import { describe, expect, it } from 'vitest';
import { readCsv } from '../../../backend/extraction/table/read-csv.ts';
import { expectWithheld, readWith } from '../office/build-office.ts';

const SEMICOLONS = 'Größe;Menge;Preis\r\nA-1;;1,50\r\n';

describe('readCsv', () => {
  it.each([
    ['German Excel', Buffer.from(SEMICOLONS, 'latin1')],
    ['UTF-8 with a mark', `\ufeff${SEMICOLONS}`],
    ['Unicode text', Buffer.from(`\ufeff${SEMICOLONS.replaceAll(';', '\t')}`, 'utf16le')],
    ['an old Mac', SEMICOLONS.replaceAll('\n', '')],
    ['commas and quotes', 'Größe,Menge,Preis\n"A-1",,"1,50"'],
    ['a stated delimiter', `sep=#\n${SEMICOLONS.replaceAll(';', '#')}`],
    ['empty rows and columns at the end', 'Größe;Menge;Preis;;\n="A-1";; 1,50;;\n;;;;\n'],
  ])('reads the same table from %s', async (_, bytes) => {
    expect((await readWith(readCsv, bytes)).text).toBe('Größe\tMenge\tPreis\nA-1\t\t1,50\n');
  });

  it('copes with a title line, inch marks, line breaks in cells and a dash', async () => {
    const { text } = await readWith(
      readCsv,
      'Bestellung, eilig\nNuss 1/2";2\n"zwei\nZeilen; lang";3\n- rot | bitte schnell!;4',
    );
    expect(text).toBe('Bestellung, eilig\nNuss 1/2"\t2\nzwei Zeilen; lang\t3\n- rot | bitte schnell!\t4\n');
  });

  it.each([`a;b${';'.repeat(300)}MARKER`, `a;b${'\n'.repeat(900)}MARKER`])(
    'withholds a cell far from the table',
    async (table) => {
      expectWithheld(await readWith(readCsv, table), 'far_cell');
    },
  );

  it('blocks a DDE formula', async () => {
    await expect(readWith(readCsv, "a;b\n=inert|' topic'!A0;2")).rejects.toMatchObject({ status: 'blocked' });
  });
});
