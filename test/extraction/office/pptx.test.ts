import { describe, expect, it } from 'vitest';
import { buildOoxml, expectWithheld, part, read, THEME } from './build-office.ts';

const scheme = (name, change = '') => `<a:solidFill><a:schemeClr val="${name}">${change}</a:schemeClr></a:solidFill>`;
const frame = (left, extra = '') =>
  `<a:xfrm><a:off x="${left}" y="0"/><a:ext cx="2000000" cy="500000"/>${extra}</a:xfrm>`;
const paragraph = (text, format = '', size = '') =>
  `<a:p><a:r><a:rPr ${size}>${format}</a:rPr><a:t>${text}</a:t></a:r></a:p>`;
const tree = (shapes, background = '') => `<p:cSld>${background}<p:spTree>${shapes}</p:spTree></p:cSld>`;

function shape({
  text = 'MARKER',
  format = '',
  size = '',
  place = frame(0),
  fill = '',
  label = '',
  placeholder = '',
  body = '',
} = {}) {
  return `<p:sp><p:nvSpPr><p:cNvPr ${label}/><p:nvPr>${placeholder}</p:nvPr></p:nvSpPr><p:spPr>${place}${fill}</p:spPr>
    <p:txBody>${body}${paragraph(text, format, size)}</p:txBody></p:sp>`;
}

function buildPptx({
  shapes = shape(),
  attributes = '',
  background = '',
  layout = '',
  masterStyles = '',
  related = [],
}) {
  const master = {
    type: 'slideMaster',
    content: part('p:sldMaster', tree('', background) + masterStyles),
    related: [THEME],
  };
  const layoutPart = { type: 'slideLayout', content: part('p:sldLayout', tree(layout)), related: [master] };
  const slide = { type: 'slide', content: part('p:sld', tree(shapes), attributes), related: [layoutPart, ...related] };
  return buildOoxml(
    'ppt/presentation.xml',
    part('p:presentation', '<p:sldIdLst><p:sldId r:id="slide"/></p:sldIdLst>'),
    [slide],
  );
}

const DARK = `<p:bg><p:bgPr>${scheme('tx1')}</p:bgPr></p:bg>`;
const placeholder = '<p:ph idx="1"/>';

describe('PPTX', () => {
  it('gives a slide its number and keeps the rows of its table', async () => {
    const cells = ['A-1', '', '3'].map((text) => `<a:tc><a:txBody>${paragraph(text)}</a:txBody></a:tc>`).join('');
    const table = `<p:graphicFrame><a:graphic><a:graphicData><a:tbl><a:tr>${cells}</a:tr></a:tbl></a:graphicData></a:graphic></p:graphicFrame>`;
    const { visible } = await read(
      buildPptx({ shapes: shape({ text: 'Titel' }) + table, layout: shape({ placeholder }) }),
    );
    expect(visible).toEqual([{ page: 1, text: 'Titel\nA-1\t\t3\n' }]);
  });

  it.each([
    ['a hidden slide', 'hidden_slide', { attributes: 'show="0"' }],
    ['a hidden shape', 'hidden_shape', { shapes: shape({ label: 'hidden="1"' }) }],
    ['a shape beside the slide', 'off_page', { shapes: shape({ place: frame(-3_000_000) }) }],
    [
      'a group that moves its shape away',
      'off_page',
      {
        shapes: `<p:grpSp><p:grpSpPr>${frame(20_000_000, '<a:chOff x="0" y="0"/><a:chExt cx="2000000" cy="500000"/>')}</p:grpSpPr>${shape()}</p:grpSp>`,
      },
    ],
    [
      'a place inherited from the layout',
      'off_page',
      { shapes: shape({ placeholder, place: '' }), layout: shape({ placeholder, place: frame(20_000_000) }) },
    ],
    ['a shape under another', 'covered', { shapes: shape() + shape({ text: '', fill: scheme('bg1') }) }],
    ['the background colour', 'invisible_colour', { shapes: shape({ format: scheme('bg1') }) }],
    ['transparent text', 'invisible_colour', { shapes: shape({ format: scheme('tx1', '<a:alpha val="1000"/>') }) }],
    ['default text on a dark master', 'invisible_colour', { background: DARK }],
    ['a tiny font', 'tiny_text', { shapes: shape({ size: 'sz="100"' }) }],
    [
      'a tiny master style',
      'tiny_text',
      {
        shapes: shape({ placeholder }),
        masterStyles: '<p:txStyles><p:bodyStyle><a:lvl1pPr><a:defRPr sz="100"/></a:lvl1pPr></p:bodyStyle></p:txStyles>',
      },
    ],
    [
      'text shrunk to fit',
      'tiny_text',
      { shapes: shape({ body: '<a:bodyPr><a:normAutofit fontScale="5000"/></a:bodyPr>' }) },
    ],
    [
      'notes',
      'speaker_notes',
      { shapes: '', related: [{ type: 'notesSlide', content: part('p:notes', tree(shape())) }] },
    ],
  ])('withholds %s as %s', async (_, technique, options) => {
    expectWithheld(await read(buildPptx(options)), technique);
  });

  it.each([
    [
      'the header of a table in the default style',
      {
        shapes: `<p:graphicFrame><a:graphic><a:graphicData><a:tbl><a:tblPr firstRow="1">
      <a:tableStyleId>{5C22544A-7EE6-4342-B048-85BDC9FD1C3A}</a:tableStyleId></a:tblPr><a:tr><a:tc>
      <a:txBody>${paragraph('MARKER', scheme('bg1'))}</a:txBody></a:tc></a:tr></a:tbl></a:graphicData></a:graphic></p:graphicFrame>`,
      },
    ],
    ['a dark master', { shapes: shape({ format: scheme('bg1') }), background: DARK }],
    [
      'a dark band of the layout',
      { shapes: shape({ format: scheme('bg1') }), layout: shape({ text: '', fill: scheme('accent1') }) },
    ],
  ])('releases white text on %s', async (_, options) => {
    expect(await read(buildPptx(options))).toMatchObject({ text: 'MARKER\n', hidden: [] });
  });
});
