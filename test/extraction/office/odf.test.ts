import { describe, expect, it } from 'vitest';
import { buildOdf, expectWithheld, read, struckWords } from './build-office.ts';

const style = (family, group, properties, name = 'S', more = '') =>
  `<style:style style:name="${name}" style:family="${family}" ${more}><style:${group}-properties ${properties}/></style:style>`;
const MARKER = '<text:p>MARKER</text:p>';
const SPAN = '<text:p><text:span text:style-name="S">MARKER</text:span></text:p>';
const cell = (content = MARKER, attributes = '') => `<table:table-cell ${attributes}>${content}</table:table-cell>`;
const row = (cells = cell(), attributes = '') => `<table:table-row ${attributes}>${cells}</table:table-row>`;
const table = (content, attributes = '') => `<table:table ${attributes}>${content}</table:table>`;
const frame = (left) =>
  `<draw:frame svg:x="${left}" svg:y="1cm" svg:width="5cm" svg:height="2cm"><draw:text-box>${MARKER}</draw:text-box></draw:frame>`;
const WHITE = 'fo:color="#ffffff"';
const CONDITION = `<calcext:conditional-formats><calcext:conditional-format calcext:target-range-address="'Blatt 1'.A1:'Blatt 1'.A9">
  <calcext:condition calcext:apply-style-name="S"/></calcext:conditional-format></calcext:conditional-formats>`;

describe('OpenDocument', () => {
  it('lays out a text and marks what is struck', async () => {
    const body = `<text:h>Auftrag<text:s/>7<text:tab/>offen</text:h>${SPAN}`;
    const reading = await read(buildOdf('text', body, style('text', 'text', 'style:text-line-through-style="solid"')));
    expect([reading.text, struckWords(reading)]).toEqual(['Auftrag 7\toffen\nMARKER\n', ['struck MARKER']]);
  });

  it('expands repeated cells, but not the empty rest of a sheet', async () => {
    const cells =
      cell(
        '<text:p>3,50 €</text:p>',
        'office:value-type="currency" office:value="3.5" table:number-columns-repeated="2"',
      ) +
      cell('', 'table:number-columns-repeated="2"') +
      cell();
    const rest = row(cell('', 'table:number-columns-repeated="16384"'), 'table:number-rows-repeated="1048575"');
    const { visible } = await read(buildOdf('spreadsheet', table(row(cells) + rest)));
    expect(visible).toEqual([{ page: 1, text: '3,50 €\t3,50 €\t\t\tMARKER\n' }]);
  });

  it.each([
    ['hidden text', 'hidden_run', 'text', SPAN, style('text', 'text', 'text:display="none"')],
    ['a hidden section', 'hidden_run', 'text', `<text:section text:display="none">${MARKER}</text:section>`],
    [
      'an inherited colour',
      'invisible_colour',
      'text',
      SPAN,
      style('text', 'text', WHITE, 'P') + style('text', 'text', '', 'S', 'style:parent-style-name="P"'),
    ],
    ['a size in percent', 'tiny_text', 'text', SPAN, style('text', 'text', 'fo:font-size="10%"')],
    ['a hidden paragraph', 'conditional_text', 'text', '<text:p>MARKER<text:hidden-paragraph/></text:p>'],
    ['a comment', 'comment', 'text', `<text:p><office:annotation>${MARKER}</office:annotation></text:p>`],
    [
      'a deletion',
      'deleted_text',
      'text',
      `<text:tracked-changes><text:deletion>${MARKER}</text:deletion></text:tracked-changes>`,
    ],
    ['a filtered row', 'hidden_row', 'spreadsheet', table(row(cell(), 'table:visibility="filter"'))],
    [
      'a hidden column',
      'hidden_column',
      'spreadsheet',
      table(`<table:table-column table:visibility="collapse"/>${row()}`),
    ],
    [
      'a hidden sheet',
      'hidden_sheet',
      'spreadsheet',
      table(row(), 'table:style-name="S"'),
      style('table', 'table', 'table:display="false"'),
    ],
    [
      "a column's cell style",
      'invisible_colour',
      'spreadsheet',
      table(`<table:table-column table:default-cell-style-name="S"/>${row()}`),
      style('table-cell', 'text', WHITE),
    ],
    [
      'a condition that may hide',
      'conditional_format',
      'spreadsheet',
      table(row() + CONDITION),
      style('table-cell', 'text', WHITE),
    ],
    [
      'words in a numeric cell',
      'number_format',
      'spreadsheet',
      table(row(cell(MARKER, 'office:value-type="float" office:value="7"'))),
    ],
    [
      'a format without text',
      'number_format',
      'spreadsheet',
      table(row(cell(MARKER, 'table:style-name="S"'))),
      `<number:text-style style:name="N"/>${style('table-cell', 'text', '', 'S', 'style:data-style-name="N"')}`,
    ],
    [
      'a hidden slide',
      'hidden_slide',
      'presentation',
      `<draw:page draw:style-name="S">${frame('1cm')}</draw:page>`,
      style('drawing-page', 'drawing-page', 'presentation:visibility="hidden"'),
    ],
    ['a frame beside the slide', 'off_page', 'presentation', `<draw:page>${frame('90cm')}</draw:page>`],
    [
      'notes',
      'speaker_notes',
      'presentation',
      `<draw:page><presentation:notes>${frame('1cm')}</presentation:notes></draw:page>`,
    ],
  ])('withholds %s as %s', async (_, technique, kind, body, styles = '') => {
    expectWithheld(await read(buildOdf(kind, body, styles)), technique);
  });

  it.each([
    ['macros', 'blocked', MARKER, { 'Basic/Standard/Module1.xml': '<inert/>' }],
    ['a password', 'encrypted', MARKER, { manifest: '<manifest:encryption-data/>' }],
    [
      'an endlessly repeated row',
      'too_large',
      table(row(cell(`<text:p>${'a'.repeat(1000)}</text:p>`), 'table:number-rows-repeated="999999999"')),
      {},
    ],
  ])('refuses %s as %s', async (_, status, body, files) => {
    await expect(read(buildOdf('text', body, '', files))).rejects.toMatchObject({ status });
  });
});
