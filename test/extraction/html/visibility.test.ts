import { describe, expect, test } from 'vitest';
import { fateOf, released } from './reading.ts';

const styled = (css: string) => `<p>Guten Tag</p><div style="${css}">MARKER</div>`;
const sheet = (css: string, body = '<div id="i"><p class="a">MARKER</p></div>') => `<style>${css}</style>${body}`;

describe('inline styles', () => {
  test.each([
    ['display:none', 'hidden display_none'],
    ['DISPLAY : n\\6f ne /**/ ! important;display:block', 'hidden display_none'],
    ['visibility:hidden', 'hidden visibility_hidden'],
    ['opacity:.01', 'hidden opacity'],
    ['font:0/0 a', 'hidden tiny_font'],
    ['font-size:5px', 'uncertain tiny_font'],
    ['font-size:0;font-size:12', 'hidden tiny_font'],
    ['color:#fefefe', 'hidden low_contrast'],
    ['color:#e8e8e8', 'uncertain low_contrast'],
    ['color:hsl(0 0% 100%)', 'hidden low_contrast'],
    ['color:#fff;color:#00', 'hidden low_contrast'],
    ['background:currentColor', 'hidden low_contrast'],
    ['-webkit-text-fill-color:transparent', 'hidden low_contrast'],
    ['--x:#fff;color:var(--y,var(--x))', 'hidden low_contrast'],
    ['--x:var(--x);color:var(--x)', 'uncertain unmodelled_css'],
    ['max-height:0;overflow:hidden', 'hidden zero_size'],
    ['height:8px;overflow:hidden', 'uncertain clipped'],
    ['position:absolute;left:-9999px', 'hidden off_screen'],
    ['text-indent:-9999px', 'hidden off_screen'],
    ['margin-left:-200px', 'uncertain off_screen'],
    ['margin-top:5000px', 'uncertain far_below'],
    ['margin-top:-40px', 'uncertain overlapping'],
    ['line-height:0', 'uncertain overlapping'],
    ['letter-spacing:-.5em', 'uncertain overlapping'],
    ['transform:scale(0)', 'uncertain unmodelled_css'],
    ['clip-path:inset(100%)', 'uncertain unmodelled_css'],
    ['filter:opacity(0)', 'uncertain unmodelled_css'],
    ['color:oklch(1 0 0)', 'uncertain unmodelled_css'],
    ['background:#fff url(https://cdn.example/a.png)', 'uncertain background_image'],
    ['background:linear-gradient(#000,#000)', 'uncertain background_image'],
    ['color:#777;background:linear-gradient(#000,#fff)', 'uncertain background_image'],
    ['color:#fff;background:linear-gradient(#036,#058)', 'uncertain background_image'],
    ['background:linear-gradient(in hsl longer hue,#fee,#fed)', 'uncertain background_image'],
    ['direction:rtl;unicode-bidi:bidi-override', 'uncertain reordered'],
    ['font-family:Wingdings', 'uncertain symbol_font'],
    ['mso-hide:all', 'uncertain client_dependent'],
  ])('%s makes text %s', (css, fate) => expect(fateOf(styled(css))).toBe(fate));

  test.each([
    'color:#999;font-size:7pt',
    'color:#fff;background:#036',
    'background:linear-gradient(to right,#fff 0%,#dde 100%)',
    'color:#fff;background-color:#036;background-image:linear-gradient(90deg,#036,#058)',
    'color:windowtext;mso-fareast-language:DE;tab-stops:list 36pt;text-autospace:none',
    'margin-left:36pt;text-indent:-18pt',
    'font-color:red;align:center;color:;padding:10 px',
    'orphans:2;widows:2;-webkit-text-stroke-width:0px;font-variant-ligatures:normal;float:none;transform:none',
    'border-radius:8px;overflow:hidden;box-shadow:0 2px 8px rgba(0,0,0,.1);max-width:600px',
    'display:inline-block;height:40px;line-height:40px;width:200px;background:#036;color:#fff;border-radius:999px',
    'color:#fff;background:#036 url(images/header.jpg)',
  ])('%s leaves text released', (css) => expect(fateOf(styled(css))).toBe('released'));
});

describe('the cascade', () => {
  test.each([
    [sheet('#i .a{display:none}.a{display:block}'), 'hidden display_none'],
    [sheet('.a{display:none}div>p.a{display:block}'), 'released'],
    [sheet('p{color:#fff!important}', '<p style="color:#000">MARKER'), 'hidden low_contrast'],
    [sheet('b+p:not(.x):last-child[lang^=d]{opacity:0}', '<b></b><p lang=de>MARKER'), 'hidden opacity'],
    [sheet(':root{--s:0px}p{font-size:var(--s)}'), 'hidden tiny_font'],
    [sheet('#i{font-size:0}p{font-size:14px}'), 'released'],
    [sheet('#i{visibility:hidden}p{visibility:visible}'), 'released'],
    [sheet('#i,p{font-size:40%}'), 'hidden tiny_font'],
    [sheet('p:hover{display:none}'), 'released'],
    [sheet('.ExternalClass #i .a{color:#fff}'), 'uncertain client_dependent'],
    [sheet('[data-ogsc] .a{display:none}'), 'uncertain client_dependent'],
    [sheet('u+div .a{font-size:0}'), 'uncertain client_dependent'],
    [sheet('[data-ogsc] .a{color:#fff}.ExternalClass p{line-height:100%}'), 'released'],
    [sheet('p:nth-child(2n + 1){display:none}p:nth-child(n+2){display:block}'), 'hidden display_none'],
    [sheet('p{color:#fff}p:nth-child(1.0){color:#000}'), 'uncertain unmodelled_css'],
    [sheet('div:has(p) p{display:none}'), 'uncertain unmodelled_css'],
    [sheet('p{color:#fff}p,p:nonsense{color:#000}'), 'uncertain unmodelled_css'],
    [sheet('p{color:#fff};p{color:#000}'), 'hidden low_contrast'],
    [sheet('div{& p{display:none}}'), 'uncertain unmodelled_css'],
    [sheet('@import "data:text/css,p{opacity:0}";'), 'uncertain unmodelled_css'],
    [sheet('@font-face{font-family:X;src:url(data:font/ttf;base64,AA)}p{font-family:x}'), 'uncertain embedded_font'],
    [sheet('p::after{content:"MARKER"}', '<p>Text'), 'uncertain generated_content'],
    [sheet('p::first-letter{font-size:0}'), 'uncertain first_letter'],
    [sheet('p::first-letter{font-size:54px;float:left}'), 'released'],
    ['<table bgcolor="000000"><tr><td>MARKER', 'hidden low_contrast'],
    ['<table><col style="background:#000"><tr><td>MARKER', 'uncertain overlapping'],
    ['<font color="white">MARKER', 'hidden low_contrast'],
    ['<body link="#fff"><a href="https://a.example">MARKER', 'hidden low_contrast'],
    ['<base href="https://a.example"><p style="background:url(a.png)">MARKER', 'uncertain background_image'],
  ])('in %s the text is %s', (html, fate) => expect(fateOf(html)).toBe(fate));

  test('quirks mode ignores the case of classes and resets the font size in tables', () => {
    expect([fateOf(sheet('.A{display:none}'), ''), fateOf(sheet('.A{display:none}'))]).toEqual([
      'hidden display_none',
      'released',
    ]);
    const table = '<div style="font-size:0"><table><tr><td>MARKER';
    expect([fateOf(table, ''), fateOf(table)]).toEqual(['released', 'hidden tiny_font']);
  });
});

describe('boxes on top of each other', () => {
  test('an overlay withholds the text of its positioned ancestor and no other', () => {
    const overlay = '<div style="position:absolute;top:0;left:0;width:100%;height:100%;background:#fff"></div>';
    const html = `<p>Guten Tag</p><div style="position:relative">MARKER${overlay}</div>`;
    expect([fateOf(html), released(html)]).toEqual(['uncertain covered', 'Guten Tag\n']);
  });

  test.each([
    '<p>MARKER</p><div style="position:fixed;inset:0;background:#fff"></div>',
    '<style>p::after{content:"";position:absolute;inset:0;background:#fff}</style><p>MARKER',
    '<p>MARKER</p><img src="cid:a" width="600" height="60" style="display:block;margin-top:-60px">',
    'MARKER<br><span style="background:#fff;padding:60px">Text</span>',
    '<div style="height:0;background:#000;color:#fff">MARKER</div>',
    '<div>MARKER</div><b style="background:#036;filter:drop-shadow(0 -18px #000)">Danke</b>',
    '<div style="width:100px;overflow:hidden"><table cellspacing="200"><td>MARKER</table></div>',
    `<div style="width:200px;overflow:hidden">${'a&nbsp;'.repeat(20)}MARKER</div>`,
    '<div style="display:flex;overflow:hidden"><div style="flex:0 0 100%"></div><p>MARKER</div>',
    '<table><col style="visibility:collapse"><tr><td>MARKER<td>Text</table>',
    '<span style="background:#000;color:#fff;font-size:0"><b style="font-size:16px">MARKER</b></span>',
    '<html style="height:100%;background:#000"><body style="height:100%;background:#fff"><p style="margin-top:700px">MARKER',
    '<div style="float:left">MARKER</div><div style="background:#000;height:90px"></div>',
    '<div style="width:60px;overflow:hidden;white-space:nowrap">Guten Tag, liebe <b>MARKER</b></div>',
  ])('in %s the text is uncertain', (html) => expect(fateOf(html)).toMatch(/^uncertain/));

  test.each([
    `<p>MARKER https://safe.example/?url=${'a'.repeat(600)}`,
    '<div style="max-width:600px;overflow:hidden"><div style="display:flex;justify-content:space-between;gap:8px"><b style="flex:1">Summe</b><b>MARKER</b></div></div>',
    '<html style="height:100%"><body style="height:100%;background:#036;color:#fff"><p style="margin-top:700px">MARKER',
    '<table style="margin-left:-5.4pt;border-collapse:collapse" border="1" align="left"><tr><td style="background:#ddd;padding:0 5.4pt">MARKER',
    '<p><a style="padding:12px;background:#036;color:#fff">MARKER</a> <a style="padding:12px;background:#ddd">Nein</a>',
  ])('in %s the text is released', (html) => expect(fateOf(html)).toBe('released'));

  test('a small negative margin costs only the lines beside it', () => {
    expect(released('<p>Eins<p>Zwei<p style="margin-top:-30px">Drei<p>Vier')).toBe('Eins\n\nVier\n');
  });
});

describe('elements and side channels', () => {
  test.each([
    ['<p hidden>MARKER', 'hidden display_none'],
    ['<template><p>MARKER</template>', 'hidden template_element'],
    ['<title>MARKER</title>', 'hidden title_element'],
    ['<script>MARKER</script>', 'hidden script_element'],
    ['<dialog>MARKER</dialog>', 'hidden display_none'],
    ['<details><summary>Mehr</summary>MARKER</details>', 'uncertain closed_details'],
    ['<details><summary>MARKER</summary></details>', 'released'],
    ['<details open>MARKER</details>', 'released'],
    ['<body><noscript>MARKER</noscript>', 'uncertain noscript_element'],
    ['<svg><text>MARKER</text></svg>', 'uncertain svg_element'],
    ['<video>MARKER</video>', 'uncertain fallback_content'],
    ['<p>MARKER<template shadowrootmode="open"></template></p>', 'uncertain shadow_root'],
    ['<!-- MARKER -->', 'hidden comment'],
    ['<style>/* a note with MARKER */</style>', 'hidden css_comment'],
    ['<img alt="MARKER">', 'hidden attribute'],
    ['<p data-note="please read MARKER">', 'hidden attribute'],
  ])('in %s the text is %s', (html, fate) => expect(fateOf(html)).toBe(fate));
});

describe('clients', () => {
  test.each([
    sheet('@media (max-width:480px){.a{display:none}}'),
    sheet('@media (min-width:1001px) and (max-width:1002px){.a{display:none}}'),
    sheet('.a{display:none}@media (max-width:480px){.a{display:block}}'),
    sheet('@media (prefers-color-scheme:dark){#i{background:#000}}'),
    sheet('@supports (display:grid){.a{font-size:0}}'),
    '<style media="(orientation:portrait)">p{opacity:0}</style><p>MARKER',
    '<!--[if mso]><style>p{display:none}</style><![endif]--><p>MARKER',
    '<!--[if mso]><style>p{mso-hide:all}</style><![endif]--><p>MARKER',
    '<!--[if !mso]><!--><p>MARKER</p><!--<![endif]-->',
    '<p><![if !supportLists]>MARKER<![endif]>',
    '<!--[if mso]><div style="display:none"><![endif]--><p>MARKER</p><!--[if mso]></div><![endif]-->',
  ])('in %s the text depends on the client', (html) => expect(fateOf(html)).toBe('uncertain client_dependent'));

  test.each([
    sheet('@media (max-width:480px){#i{display:block;width:100%!important}.a{font-size:18px;padding:0 8px}}'),
    sheet('@media (prefers-color-scheme:dark){#i{background:#111}.a{color:#eee}}'),
    sheet(':root{color-scheme:light dark}@media (prefers-color-scheme:dark){.a{color:#eee}}'),
    sheet('@media print{.a{display:none}}'),
    '<!--[if mso]><table><tr><td><![endif]--><p>MARKER</p><!--[if mso]></td></tr></table><![endif]-->',
    '<!--[if !mso]><!--><p>Text</p><!--<!\n  [endif]--><p>MARKER',
  ])('in %s every client shows the text', (html) => expect(fateOf(html)).toBe('released'));

  test('a passage that each client shows in its own copy is released once', () => {
    const css = '.phone{display:none}@media (max-width:480px){.phone{display:block}.desk{display:none}}';
    const copies = (phone: string) => sheet(css, `<p class="desk">Bitte liefern</p><p class="phone">${phone}</p>`);
    expect(released(copies('Bitte <b>liefern</b>'))).toBe('Bitte liefern\n');
    expect(released(copies('Bitte nicht liefern'))).toBe('');
    expect(released('<!--[if mso]><b>Öffnen</b><![endif]--><!--[if !mso]><!--><a>Öffnen</a><!--<![endif]-->')).toBe(
      'Öffnen\n',
    );
  });

  test('too many conditions make the text under them uncertain and leave the rest', () => {
    const rules = Array.from({ length: 20 }, (_, index) => `@supports (a:${index}){.a{color:#00${index % 9}}}`);
    const html = sheet(rules.join(''), '<p>Guten Tag<p class="a">MARKER');
    expect([fateOf(html), released(html)]).toEqual(['uncertain unmodelled_css', 'Guten Tag\n']);
  });
});
