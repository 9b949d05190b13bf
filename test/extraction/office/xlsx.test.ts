import { describe, expect, it } from 'vitest';
import { buildOoxml, expectWithheld, part, read, struckWords } from './build-office.ts';

const text = (address, value, style = 0) => `<c r="${address}" s="${style}" t="inlineStr"><is><t>${value}</t></is></c>`;
const row = (number, cells, attributes = '') => `<row r="${number}" ${attributes}>${cells}</row>`;
const STYLED = row(1, text('A1', 'MARKER', 1));
const NAVY = '<patternFill patternType="solid"><fgColor rgb="FF000060"/></patternFill>';
const WHITE = '<color rgb="00FFFFFF"/>';
const condition = (rule) =>
  `<conditionalFormatting sqref="A:A"><cfRule dxfId="0" ${rule}</cfRule></conditionalFormatting>`;
const WHEN_ZERO = condition('type="cellIs" operator="equal"><formula>0</formula>');

/** Style 1 has the given font, fill and number format. */
function buildXlsx({
  rows = STYLED,
  before = '',
  after = '',
  font = '',
  fill = '',
  format = '0',
  state = 'visible',
  workbook = '',
  related = [],
  strings = '',
}) {
  const custom = Number.isInteger(format)
    ? ''
    : `<numFmt numFmtId="164" formatCode='${format === '0' ? 'General' : format}'/>`;
  const styles = `<numFmts>${custom}</numFmts><fonts><font/><font>${font}</font></fonts><fills><fill/><fill>${fill}</fill></fills>
    <cellXfs><xf/><xf fontId="1" fillId="1" numFmtId="${custom ? 164 : format}"/></cellXfs><dxfs><dxf><font>${WHITE}</font></dxf></dxfs>`;
  return buildOoxml(
    'xl/workbook.xml',
    part('workbook', `${workbook}<sheets><sheet state="${state}" r:id="worksheet"/></sheets>`),
    [
      { type: 'worksheet', content: part('worksheet', `${before}<sheetData>${rows}</sheetData>${after}`), related },
      { type: 'styles', content: part('styleSheet', styles) },
      { type: 'sharedStrings', content: part('sst', strings) },
    ],
  );
}

const corner = (name, column, line) =>
  `<xdr:${name}><xdr:col>${column}</xdr:col><xdr:row>${line}</xdr:row></xdr:${name}>`;
const drawing = (shape) => [
  {
    type: 'drawing',
    content: part(
      'xdr:wsDr',
      `<xdr:twoCellAnchor>${corner('from', 0, 0)}${corner('to', 3, 3)}${shape}</xdr:twoCellAnchor>`,
    ),
  },
];

describe('XLSX', () => {
  it('keeps empty cells, leaves hidden columns out and numbers the sheet', async () => {
    const rows =
      row(1, `<c t="s"><v>0</v></c>${text('B1', 'intern')}<c r="D1"><f>1+2</f><v>3</v></c>`) +
      row(5, text('C5', 'zwei_x000A_Zeilen'));
    const before = '<cols><col min="2" max="2" hidden="1"/></cols>';
    const { visible } = await read(buildXlsx({ rows, before, strings: '<si><t>A-1</t><rPh><t>Lesung</t></rPh></si>' }));
    expect(visible).toEqual([{ page: 1, text: 'A-1\t\t3\n\tzwei Zeilen\n' }]);
  });

  it.each([
    [46360, 14, '04.12.2026'],
    [46360, 'dd.mm.yyyy', '04.12.2026'],
    [46360, 'dd\\.mm\\.yy;@', '04.12.26'],
    [46360, 'yyyy-mm-dd', '2026-12-04'],
    [46360, '[$-407]d. mmmm yyyy', '4. Dezember 2026'],
    [1234.5, '#,##0.00 [$€-407]', '1.234,50 €'],
    [-1234.5, '[$$-409]#,##0.00;[Red]-[$$-409]#,##0.00', '-$1.234,50'],
    [46360, '[$-F800]dddd, mmmm dd, yyyy', 'Freitag, 4. Dezember 2026'],
    [1234.5, '#,##0.00 EUR', '1.234,50 EUR'],
    [1234.5, 'CHF #,##0.00', 'CHF 1.234,50'],
    [12, '0 Stk', '12 Stk'],
    [0.19, 9, '19%'],
    [1067, '00000', '01067'],
    [0.1 + 0.2, 0, '0,3'],
    [4006381333931, 0, '4006381333931'],
    [12, '0 "Stk."', '12 Stk.'],
  ])('shows %d under format %s as %s', async (value, format, shown) => {
    expect((await read(buildXlsx({ rows: row(1, `<c s="1"><v>${value}</v></c>`), format }))).text).toBe(`${shown}\n`);
  });

  it('counts dates from 1904 where the workbook does', async () => {
    const file = buildXlsx({
      rows: row(1, '<c s="1"><v>44898</v></c>'),
      format: 14,
      workbook: '<workbookPr date1904="1"/>',
    });
    expect((await read(file)).text).toBe('04.12.2026\n');
  });

  it.each([
    ['a very hidden sheet', 'hidden_sheet', { state: 'veryHidden' }],
    ['a hidden row', 'hidden_row', { rows: row(1, text('A1', 'MARKER'), 'hidden="true"') }],
    ['a flat row', 'hidden_row', { rows: row(1, text('A1', 'MARKER'), 'ht="0.5"') }],
    ['a narrow column', 'hidden_column', { before: '<cols><col min="1" max="3" width="0.1"/></cols>' }],
    ['white text', 'invisible_colour', { font: WHITE }],
    ['a theme colour', 'invisible_colour', { font: '<color theme="0" tint="-0.02"/>' }],
    ['a palette colour', 'invisible_colour', { font: '<color indexed="9"/>' }],
    ['default text on a dark fill', 'invisible_colour', { fill: NAVY }],
    [
      'a white part of a cell',
      'invisible_colour',
      {
        rows: row(1, '<c t="s"><v>0</v></c>'),
        strings: `<si><r><t>a</t></r><r><rPr>${WHITE}</rPr><t>MARKER</t></r></si>`,
      },
    ],
    ['a white number format', 'invisible_colour', { format: ';;;[White]@' }],
    ['a tiny font', 'tiny_text', { font: '<sz val="1"/>' }],
    ['an empty number format', 'number_format', { format: ';;;' }],
    ['a format that shows other words', 'number_format', { format: ';;;"Summe"' }],
    [
      'a condition that may hide',
      'conditional_format',
      { after: condition('type="expression"><formula>B1=1</formula>') },
    ],
    [
      'a merged cell',
      'merged_cell',
      { rows: row(1, text('B1', 'MARKER')), after: '<mergeCells><mergeCell ref="A1:C1"/></mergeCells>' },
    ],
    ['a far row', 'far_cell', { rows: row(90_000, text('A90000', 'MARKER')) }],
    ['a far column', 'far_cell', { rows: row(1, text('XFD1', 'MARKER')) }],
    [
      'a paragraph cut off by its neighbour',
      'clipped',
      { rows: row(1, text('A1', `${'Wort '.repeat(40)}MARKER`) + text('B1', 'a')) },
    ],
    ['a cell under a picture', 'covered', { related: drawing('<xdr:pic/>') }],
    [
      'a comment',
      'comment',
      {
        rows: '',
        related: [{ type: 'comments', content: part('comments', '<comment><text><t>MARKER</t></text></comment>') }],
      },
    ],
    [
      'a page footer',
      'print_only',
      { rows: '', after: '<headerFooter><oddFooter>&amp;CMARKER</oddFooter></headerFooter>' },
    ],
  ])('withholds %s as %s', async (_, technique, options) => {
    expectWithheld(await read(buildXlsx(options)), technique);
  });

  it.each([
    ['white text on a dark fill', { font: WHITE, fill: NAVY }],
    ['a cell that a rule for zeros does not touch', { after: WHEN_ZERO }],
    ['text under a format for numbers', { format: '#,##0.00' }],
    [
      'a white header of a styled table',
      {
        font: WHITE,
        related: [
          { type: 'table', content: part('table', '<tableStyleInfo name="TableStyleMedium2"/>', 'ref="A1:B3"') },
        ],
      },
    ],
    [
      'a text box',
      {
        rows: '',
        related: drawing('<xdr:sp><xdr:txBody><a:p><a:r><a:t>MARKER</a:t></a:r></a:p></xdr:txBody></xdr:sp>'),
      },
    ],
  ])('releases %s', async (_, options) => {
    expect(await read(buildXlsx(options))).toMatchObject({ text: 'MARKER\n', hidden: [] });
  });

  it('marks a struck cell', async () => {
    expect(struckWords(await read(buildXlsx({ font: '<strike/>' })))).toEqual(['struck MARKER']);
  });

  it.each([
    ['a DDE formula', 'blocked', { rows: row(1, "<c><f>inert|'topic'!A0</f><v>1</v></c>") }],
    ['a macro sheet', 'blocked', { related: [{ type: 'xlMacrosheet', content: '<a/>' }] }],
    ['two cells at one address', 'corrupt', { rows: row(1, text('A1', 'a') + text('A1', 'b')) }],
    ['rows in an ignored element', 'unsupported', { rows: `<other:rows>${STYLED}</other:rows>` }],
    [
      'one long text in many cells',
      'too_large',
      { rows: '<row><c t="s"><v>0</v></c></row>'.repeat(400), strings: `<si><t>${'a'.repeat(30_000)}</t></si>` },
    ],
  ])('refuses %s as %s', async (_, status, options) => {
    await expect(read(buildXlsx(options))).rejects.toMatchObject({ status });
  });
});
