import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readHtml } from '../../../backend/extraction/html/read-html.ts';
import { generateCases, MARKER } from '../../browser/html-oracle-cases.ts';
import { released } from './reading.ts';

describe('text layout', () => {
  test.each([
    ['<div>Guten\n   Tag,&nbsp;Frau <b>M</b>üller</div><div>Danke</div>', 'Guten Tag, Frau Müller\nDanke\n'],
    ['<p>Eins<br>Zwei</p><p>Drei</p>', 'Eins\nZwei\n\nDrei\n'],
    ['<div>Eins</div><div><br></div><div>Zwei</div>', 'Eins\n\nZwei\n'],
    ['<p style="margin:0">Eins</p><p style="margin:0">&nbsp;</p><p style="margin:0">Zwei</p>', 'Eins\n\nZwei\n'],
    ['<pre>A-1\t5\nB-2\t7</pre>', 'A-1\t5\nB-2\t7\n'],
    ['<table><tr><th>Artikel<th>Menge<tr><td><p>A-1</p><td><p>5</p></table>Ende', 'Artikel\tMenge\nA-1\t5\nEnde\n'],
    ['<table><tr><td>A-1<td>&nbsp;<td>5<tr><td><td>x<td></table>', 'A-1\t\t5\n\tx\n'],
    ['<table><tr><td><table><tr><td>Eins</table><td>Zwei</table>', 'Eins\nZwei\n'],
    ['Rech<span style="display:none"> xx </span>nung', 'Rechnung\n'],
    ['<span style="padding-right:9px">12</span><span>34</span>', '12 34\n'],
    ['<p><![if !supportLists]>1.<span>&nbsp;&nbsp;</span><![endif]>Schrauben', '1. Schrauben\n'],
    ['<p dir="rtl">مرحبا <span>PO-1</span></p>', 'مرحبا PO-1\n'],
  ])('%s reads as %j', (html, text) => expect(released(html)).toBe(text));

  test('uncertain text is anchored where it stood', () => {
    const { visible, hidden } = readHtml('<p>Bitte <!--[if mso]>nicht<![endif]--> stornieren');
    expect(visible).toEqual([{ text: 'Bitte stornieren\n' }]);
    expect(hidden).toEqual([
      { text: 'nicht', technique: 'conditional_comment', visibility: 'uncertain', anchor: { index: 0, offset: 5 } },
    ]);
  });

  test('a hidden passage keeps its words whole and apart', () => {
    const { hidden } = readHtml('<div hidden><p>Ei<b>ns</b> zwei</p><p>drei</p></div>');
    expect(hidden.map(({ text }) => text)).toEqual(['Eins zwei\ndrei']);
  });

  test("Word's settings and styles are not taken for text", () => {
    const head = `<meta name="Generator" content="Microsoft Word 15 (filtered medium)">
      <!--[if gte mso 9]><xml><o:PixelsPerInch>96</o:PixelsPerInch></xml><![endif]-->
      <!--[if !mso]><style>v\\:* {behavior:url(#default#VML);}</style><![endif]-->
      <style><!-- /* Font Definitions */ p.MsoNormal{margin:0cm} --></style>`;
    expect(readHtml(`${head}<p class=MsoNormal>Hallo<o:p></o:p></p>`)).toEqual({
      visible: [{ text: 'Hallo\n' }],
      hidden: [],
    });
  });

  test.each([
    'Auftrag <s>SO <b>1</b></s> SO 2',
    'Auftrag <span style="text-decoration:line-through;text-decoration:single">SO 1</span> SO 2',
    '<style>@media (max-width:480px){i{text-decoration:line-through}}</style>Auftrag <i>SO 1</i> SO 2',
  ])('struck-out text is released with a mark in %s', (html) => {
    expect(readHtml(html).visible).toEqual([
      { text: 'Auftrag SO 1 SO 2\n', marks: [{ kind: 'struck', start: 8, end: 12 }] },
    ]);
  });
});

describe('roles', () => {
  test.each([
    ['<blockquote type="cite">Alt<div class="gmail_signature">Gruß</div></blockquote>Mehr', ['quoted', undefined]],
    ['<div class="gmail_signature">Gruß</div><div class="gmail_quote">Alt</div>', ['signature', 'quoted']],
    ['<div class="gmail_quote">---------- Forwarded message ---------<br>Alt</div>', ['forwarded']],
    ['<div class="moz-forward-container">Alt</div>', ['forwarded']],
    ['<div id="Signature">Gruß</div><hr><div id="x_divRplyFwdMsg">Von: A</div><div>Alt</div>', ['signature', 'quoted']],
    ['<div><div style="border:none;border-top:solid #E1E1E1 1.0pt"><p><b>Von:</b> A</p></div></div><p>Alt', ['quoted']],
    ['<div id="divRplyFwdMsg"><b>Von:</b> A<br><b>Betreff:</b> Rechnung</div><div>Alt</div>', ['quoted']],
    ['<div style="border-top:solid 1px">Impressum</div><blockquote>Eingerückt</blockquote>', []],
    ['<div id="divRplyFwdMsg" hidden></div><p>Mehr', []],
  ])('after new text, %s gives %j', (html, roles) => {
    expect(readHtml(`<p>Neu</p>${html}`).visible.map(({ role }) => role)).toEqual([undefined, ...roles]);
  });
});

describe('links', () => {
  test.each([
    ['https://bank.example/login', 'https://other.example/', true],
    ['www.bank.example', 'https://bank.example@other.example/', true],
    ['bank.example', 'https://mybank.example/', true],
    ['anna@firma.example', 'mailto:anna@other.example', true],
    ['www.bank.example', 'https://login.bank.example/a', false],
    ['müller.example', 'https://xn--mller-kva.example/', false],
    ['Anna@firma.example', 'mailto:anna@firma.example?subject=Hallo', false],
    ['Rechnung.pdf öffnen', 'https://other.example/', false],
  ])('the text %s with the target %s is a mismatch: %s', (text, href, isMismatch) => {
    expect(readHtml(`<a href="${href}">${text}</a>`).findings).toEqual(
      isMismatch ? [{ code: 'link_mismatch', severity: 'info' }] : undefined,
    );
  });
});

describe('limits', () => {
  const repeat = (count: number, make: (index: number) => string) =>
    Array.from({ length: count }, (_, index) => make(index)).join('');

  test.each([
    ['nested elements', '<div>'.repeat(100_000)],
    ['nested templates', '<template>'.repeat(100_000)],
    ['nested brackets', `<style>${'@media all{'.repeat(100_000)}</style>`],
    ['reopened formatting', `<p>${repeat(400, (index) => `<b id=${index}>`)}${'<p>x'.repeat(100_000)}`],
    ['backtracking selectors', `<style>q ${'div '.repeat(20)}{color:red}</style>${'<div>'.repeat(200)}`],
  ])('%s are refused as too large', (_, html) => {
    expect(() => readHtml(html)).toThrow(expect.objectContaining({ status: 'too_large' }));
  });

  test.each([
    ['elements', '<div>'],
    ['inline blocks', '<span style="display:inline-block">'],
  ])('%s nested up to the limit are read', (_, tag) => expect(released(`${tag.repeat(490)}Tief`)).toBe('Tief\n'));

  test('ten thousand rules for as many elements stay within the limit on work', () => {
    const html = `<style>${repeat(10_000, (index) => `.c${index} p{color:#333}`)}</style>${repeat(10_000, (index) => `<div class=c${index}><p>x</div>`)}`;
    expect(released(html).match(/x/g)).toHaveLength(10_000);
  });
});

describe('generated documents', () => {
  const cases = generateCases(7, 600);

  test('text is released or withheld, never lost', () => {
    const lost = cases.filter(({ html }) => {
      const { visible, hidden } = readHtml(html);
      return ![...visible, ...hidden].some(({ text }) => text.includes(MARKER));
    });
    expect(lost).toEqual([]);
  });

  test('damaged markup gives a reading whose anchors and marks lie within its text', () => {
    const edits = fc.array(
      fc.tuple(
        fc.nat(),
        fc.nat(20),
        fc.oneof(fc.string(), fc.constantFrom('<!--', '<s>', '{', '"', '\\', 'constructor')),
      ),
    );
    const property = fc.property(fc.constantFrom(...cases), edits, ({ html }, changes) => {
      const damaged = changes.reduce((text, [place, length, insert]) => {
        const start = place % (text.length + 1);
        return text.slice(0, start) + insert + text.slice(start + length);
      }, html);
      const { visible, hidden } = readHtml(damaged);
      for (const { anchor } of hidden)
        if (anchor) expect(anchor.offset).toBeLessThan(visible[anchor.index]?.text.length ?? 0);
      for (const { text, marks = [] } of visible) for (const { end } of marks) expect(end).toBeLessThan(text.length);
    });
    fc.assert(property, { seed: 7, numRuns: 1000 });
  });
});
