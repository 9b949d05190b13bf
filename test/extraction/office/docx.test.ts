import { describe, expect, it } from 'vitest';
import { buildDocx, expectWithheld, part, read, struckWords } from './build-office.ts';

const run = (text, format = '') => `<w:r><w:rPr>${format}</w:rPr><w:t>${text}</w:t></w:r>`;
const paragraph = (content, format = '') => `<w:p><w:pPr>${format}</w:pPr>${content}</w:p>`;
const marker = (format = '', paragraphFormat = '') => paragraph(run('MARKER', format), paragraphFormat);
const cell = (content, format = '') => `<w:tc><w:tcPr>${format}</w:tcPr>${content}</w:tc>`;
const table = (cells, row = '', format = '') =>
  `<w:tbl><w:tblPr>${format}</w:tblPr><w:tr><w:trPr>${row}</w:trPr>${cells}</w:tr></w:tbl>`;
const style = (type, id, content, more = '') =>
  `<w:style w:type="${type}" w:styleId="${id}" ${more}>${content}</w:style>`;
const styles = (content) => [{ type: 'styles', content: part('w:styles', content) }];
const mark = (type) => `<w:r><w:fldChar w:fldCharType="${type}"/></w:r>`;
const instruction = (text) => `<w:r><w:instrText>${text}</w:instrText></w:r>`;
const field = (code, result) => paragraph(`${mark('begin')}${code}${mark('separate')}${run(result)}${mark('end')}`);
const solid = (hex) => `<a:solidFill><a:srgbClr val="${hex}"/></a:solidFill>`;
const alternatives = (requires, choice, fallback) =>
  `<mc:AlternateContent><mc:Choice Requires="${requires}">${choice}</mc:Choice><mc:Fallback>${fallback}</mc:Fallback></mc:AlternateContent>`;

function shape({ content = marker(), label = '', left = 0, size = 2_000_000, fill = '' }) {
  const extent = `cx="${size}" cy="${size}"`;
  return `<w:r><w:drawing><wp:anchor><wp:positionH relativeFrom="page"><wp:posOffset>${left}</wp:posOffset></wp:positionH>
    <wp:extent ${extent}/><wp:wrapNone/><wp:docPr ${label}/><a:graphic><a:graphicData><wps:wsp>
    <wps:spPr><a:xfrm><a:ext ${extent}/></a:xfrm>${fill}</wps:spPr><wps:txbx><w:txbxContent>${content}</w:txbxContent></wps:txbx>
    </wps:wsp></a:graphicData></a:graphic></wp:anchor></w:drawing></w:r>`;
}

function picture({ from = 'paragraph', left = 0, top = 0, behind = 0 } = {}) {
  return `<w:r><w:drawing><wp:anchor behindDoc="${behind}">
    <wp:positionH relativeFrom="column"><wp:posOffset>${left}</wp:posOffset></wp:positionH>
    <wp:positionV relativeFrom="${from}"><wp:posOffset>${top}</wp:posOffset></wp:positionV>
    <wp:extent cx="2000000" cy="500000"/><wp:wrapNone/><a:graphic><a:graphicData><pic:pic/></a:graphicData></a:graphic>
    </wp:anchor></w:drawing></w:r>`;
}

const WHITE = '<w:color w:val="FFFFFF"/>';
const NAVY = '<w:shd w:val="clear" w:fill="000060"/>';
const VANISH = '<w:rPr><w:vanish/></w:rPr>';
const HEADER_STYLE = styles(
  style('table', 'T', `<w:tblStylePr w:type="firstRow"><w:tcPr>${NAVY}</w:tcPr></w:tblStylePr>`),
);

describe('DOCX', () => {
  it.each([{ left: 4_000_000 }, { top: -600_000 }, { top: 200_000 }, { from: 'page' }, { behind: 1 }])(
    'keeps the paragraph that anchors a logo at %j',
    async (place) => {
      expect((await read(buildDocx(paragraph(run('Anschrift') + picture(place))))).text).toBe('Anschrift\n');
    },
  );

  it('lays out header, paragraphs, tables, text boxes, fields, footnotes and footer', async () => {
    const cells = cell(paragraph(run('A-1')) + paragraph(run('Zange'))) + cell('<w:p/>') + cell(paragraph(run('3')));
    const body = `${paragraph(`${run('Rech')}${run('nung')}<w:r><w:tab/><w:t>7</w:t><w:footnoteReference w:id="2"/></w:r>`)}${table(cells)}
      ${paragraph(shape({ content: paragraph(run('Kasten')) }))}${field(instruction('DATE'), '4.12.')}
      <w:sectPr><w:headerReference w:type="default" r:id="header"/><w:footerReference w:type="default" r:id="footer"/></w:sectPr>`;
    const reading = await read(
      buildDocx(body, [
        { type: 'header', content: part('w:hdr', paragraph(run('Kopf'))) },
        { type: 'footer', content: part('w:ftr', paragraph(run('Fuß'))) },
        {
          type: 'footnotes',
          content: part('w:footnotes', `<w:footnote w:id="2">${paragraph(run('Notiz'))}</w:footnote>`),
        },
      ]),
    );
    expect(reading).toMatchObject({
      text: 'Kopf\nRechnung\t7\nA-1 Zange\t\t3\nKasten\n4.12.\nNotiz\nFuß\n',
      hidden: [],
      channel: 'docx',
    });
  });

  it.each([
    ['a hidden run', 'hidden_run', marker('<w:vanish/>')],
    ['a switch that only a foreign attribute turns off', 'hidden_run', marker('<w:vanish other:val="0"/>')],
    [
      'an inherited style',
      'hidden_run',
      marker('<w:rStyle w:val="B"/>'),
      styles(style('character', 'A', VANISH) + style('character', 'B', '<w:basedOn w:val="A"/>')),
    ],
    [
      'styles based on each other',
      'hidden_run',
      marker('', '<w:pStyle w:val="A"/>'),
      styles(style('paragraph', 'A', `<w:basedOn w:val="A"/>${VANISH}`)),
    ],
    ['the default style', 'hidden_run', marker(), styles(style('paragraph', 'A', VANISH, 'w:default="1"'))],
    [
      'the document defaults',
      'hidden_run',
      marker(),
      styles(`<w:docDefaults><w:rPrDefault>${VANISH}</w:rPrDefault></w:docDefaults>`),
    ],
    ['nearly white text', 'invisible_colour', marker('<w:color w:val="FAFAF8"/>')],
    ['a theme colour', 'invisible_colour', marker('<w:color w:val="000000" w:themeColor="background1"/>')],
    ['a faint tint', 'invisible_colour', marker('<w:color w:val="000000" w:themeColor="accent1" w:themeTint="08"/>')],
    ['text in the colour of its shading', 'invisible_colour', marker('<w:color w:val="000060"/>', NAVY)],
    ['a black highlight', 'invisible_colour', marker('<w:highlight w:val="black"/>')],
    ['letters without fill', 'invisible_colour', marker('<w14:textFill><w14:noFill/></w14:textFill>')],
    [
      'the fill of a table style',
      'invisible_colour',
      table(cell(marker('<w:color w:val="000060"/>')), '', '<w:tblStyle w:val="T"/>'),
      HEADER_STYLE,
    ],
    ['a tiny font', 'tiny_text', marker('<w:sz w:val="4"/>')],
    ['squeezed letters', 'tiny_text', marker('<w:w w:val="1"/>')],
    ['a flat line', 'tiny_text', marker('', '<w:spacing w:line="20" w:lineRule="exact"/>')],
    ['a symbol font', 'symbol_font', marker('<w:rFonts w:ascii="Wingdings"/>')],
    ['an indent off the page', 'off_page', marker('', '<w:ind w:left="-20000"/>')],
    ['a flat row', 'hidden_row', table(cell(marker()), '<w:trHeight w:val="1" w:hRule="exact"/>')],
    ['a merged cell', 'merged_cell', table(cell(marker(), '<w:vMerge/>'))],
    ['a deletion', 'deleted_text', paragraph('<w:del><w:r><w:delText>MARKER</w:delText></w:r></w:del>')],
    ['a field instruction', 'field_code', field(run('SET x MARKER'), 'a')],
    ['a hidden shape', 'hidden_shape', paragraph(shape({ label: 'hidden="1"' }))],
    ['a shape off the page', 'off_page', paragraph(shape({ left: 20_000_000 }))],
    ['a box too small for its text', 'clipped', paragraph(shape({ size: 100_000 }))],
    ['a picture in front', 'covered', paragraph(run('MARKER') + picture())],
    ['a shape in front', 'covered', paragraph(run('MARKER') + shape({ content: '', fill: solid('FFFFFF') }))],
    [
      'a hidden legacy shape',
      'hidden_shape',
      paragraph(
        `<w:r><w:pict><v:shape style="visibility:hidden"><w:txbxContent>${marker()}</w:txbxContent></v:shape></w:pict></w:r>`,
      ),
    ],
    ['an alternative text', 'alt_text', paragraph(shape({ content: '', label: 'descr="MARKER"' }))],
    ['a fallback that Word skips', 'alternate_content', alternatives('wps', paragraph(run('a')), marker())],
    ['a choice that Word skips', 'alternate_content', alternatives('other', marker(), paragraph(run('a')))],
    ['a fallback that newer versions skip', 'alternate_content', alternatives('w15', paragraph(run('a')), marker())],
    ['a foreign element', 'unknown_markup', `<other:p>${marker()}</other:p>`],
    [
      'a control bound to other data',
      'bound_data',
      `<w:sdt><w:sdtPr><w:dataBinding/></w:sdtPr><w:sdtContent>${marker()}</w:sdtContent></w:sdt>`,
    ],
    ['a comment', 'comment', '', [{ type: 'comments', content: part('w:comments', marker()) }]],
    [
      'a property',
      'properties',
      '',
      [{ type: 'core-properties', content: part('other:core', '<dc:title>MARKER</dc:title>') }],
    ],
    ['a header that no section uses', 'unused_header', '', [{ type: 'header', content: part('w:hdr', marker()) }]],
    [
      'a footnote without a mark',
      'unused_note',
      '',
      [{ type: 'footnotes', content: part('w:footnotes', `<w:footnote w:id="2">${marker()}</w:footnote>`) }],
    ],
  ])('withholds %s as %s', async (_, technique, body, related = []) => {
    expectWithheld(await read(buildDocx(body, related)), technique);
  });

  it.each([
    ['white text on dark shading', marker(WHITE, NAVY)],
    ['white text in a dark cell', table(cell(marker(WHITE), NAVY))],
    ['white text in a styled header row', table(cell(marker(WHITE)), '', '<w:tblStyle w:val="T"/>'), HEADER_STYLE],
    ['white text in a dark shape', paragraph(shape({ content: marker(WHITE), fill: solid('000060') }))],
    ['the automatic colour on black', marker('', '<w:shd w:val="solid" w:color="000000"/>')],
    ['grey small print', marker('<w:color w:val="A6A6A6"/><w:sz w:val="12"/>')],
    [
      'a run that undoes its hidden style',
      marker('<w:vanish w:val="0"/>'),
      styles(style('paragraph', 'A', VANISH, 'w:default="1"')),
    ],
    ['both branches of the same text, once', alternatives('wps', marker(), marker())],
  ])('releases %s', async (_, body, related = []) => {
    expect(await read(buildDocx(body, related))).toMatchObject({ text: 'MARKER\n', hidden: [] });
  });

  it('anchors a hidden word where it stood, and marks struck text', async () => {
    const hidden = run('ni', '<w:vanish/>') + run('cht ', '<w:vanish/>');
    const reading = await read(
      buildDocx(paragraph(`${run('Bitte ')}${hidden}${run('liefern ')}${run('A-1', '<w:strike/>')}`)),
    );
    expect(reading.hidden).toMatchObject([{ text: 'nicht ', anchor: { index: 0, offset: 6 } }]);
    expect(struckWords(reading)).toEqual(['struck A-1']);
  });

  it.each([
    ['<w:vanish/>', ' ', '10\n'],
    [WHITE, 'x', '1 0\n'],
  ])('parts two digits only if the text between them takes room: %s', async (format, between, text) => {
    expect((await read(buildDocx(paragraph(run('1') + run(between, format) + run('0'))))).text).toBe(text);
  });

  it('hands on a pasted scan, but no logo', async () => {
    const picture = (id, size) =>
      paragraph(`<w:r><w:drawing><wp:inline><wp:extent cx="${size}" cy="${size}"/><a:graphic><a:graphicData>
      <pic:pic><pic:blipFill><a:blip r:embed="${id}"/></pic:blipFill></pic:pic></a:graphicData></a:graphic></wp:inline></w:drawing></w:r>`);
    const images = ['scan', 'logo'].map((id) => ({ type: 'image', id, name: `${id}.png`, content: id }));
    const { files } = await read(buildDocx(picture('scan', 6_000_000) + picture('logo', 900_000), images));
    expect(files.map(({ name }) => name)).toEqual(['scan.png']);
  });

  it.each([
    ['macros under another name', '', [{ type: 'vbaProject', content: 'inert' }]],
    ['a template on the web', '', [{ type: 'attachedTemplate', target: 'https://vorlagen.example/a.dotm' }]],
    ['a template on a share', '', [{ type: 'attachedTemplate', target: 'file:///\\\\vorlagen.example\\a.dotm' }]],
    ['a DDE field in pieces', field(instruction(' DD') + instruction('EAUTO inert'), 'a')],
  ])('blocks %s', async (_, body, related = []) => {
    await expect(read(buildDocx(body, related))).rejects.toMatchObject({ status: 'blocked' });
  });

  it('reads a letter that names its local template', async () => {
    const template = { type: 'attachedTemplate', target: 'file:///C:\\Vorlagen\\Brief.dotx' };
    expect((await read(buildDocx(marker(), [template]))).text).toBe('MARKER\n');
  });

  it('refuses a field without an end instead of dropping the rest', async () => {
    await expect(read(buildDocx(paragraph(mark('begin')) + marker()))).rejects.toMatchObject({ status: 'corrupt' });
  });
});
