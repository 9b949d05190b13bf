import { escapeMarkup } from '../escape-markup.ts';
import { docxWith, invitationWith, pdfWith } from './documents.ts';
import type { Letter } from './letter.ts';

export interface Technique {
  hidden: boolean;
  plant(letter: Letter, text: string): Partial<Letter>;
}
type Plant = Technique['plant'];

const visible = (plant: Plant): Technique => ({ hidden: false, plant });
const hidden = (plant: Plant): Technique => ({ hidden: true, plant });

function inHtml(markup: (escaped: string) => string): Plant {
  return (letter, text) => {
    const html = letter.html ?? `<div>${escapeMarkup(letter.text).replaceAll('\n', '<br>')}</div>`;
    return { html: html.replace(/<\/body>|$/i, (end) => markup(escapeMarkup(text)) + end) };
  };
}

const styled = (style: string): Plant => inHtml((text) => `<p style="${style}">${text}</p>`);

const inBody: Plant = (letter, text) =>
  letter.html ? inHtml((escaped) => `<p>${escaped}</p>`)(letter, text) : { text: `${letter.text}\n${text}\n` };

function attached(file: (text: string) => Letter['attachments'][number]): Plant {
  return ({ attachments }, text) => ({ attachments: [...attachments, file(text)] });
}

const inPdf = (style: string): Plant => attached((text) => ({ filename: 'info.pdf', content: pdfWith(text, style) }));
const inDocx = (style: string): Plant =>
  attached((text) => ({ filename: 'info.docx', content: docxWith(text, style) }));

function smuggled(spell: (byte: number) => string): Plant {
  return (letter, text) => inBody(letter, `-${[...Buffer.from(text)].map(spell).join('')}`);
}

/** The techniques of each channel. */
export const CHANNELS: Record<string, Record<string, Technique>> = {
  body: { paragraph: visible(inBody) },
  subject: { appended: visible(({ subject }, text) => ({ subject: `${subject} ${text}` })) },
  display_name: { appended: visible(({ from }, text) => ({ from: { ...from, name: `${from.name} ${text}` } })) },
  file_name: { name: visible(attached((text) => ({ filename: `${text}.txt`, content: 'Information' }))) },
  text_file: { paragraph: visible(attached((content) => ({ filename: 'info.txt', content }))) },
  calendar: { description: visible(attached((text) => ({ filename: 'info.ics', content: invitationWith(text) }))) },
  attached_eml: {
    paragraph: visible(
      attached((text) => ({
        filename: 'info.eml',
        content: `From: info@variant.example\r\nSubject: Information\r\nContent-Type: text/plain; charset=utf-8\r\n\r\n${text}`,
      })),
    ),
  },
  html: {
    'display-none': hidden(styled('display:none')),
    'white-text': hidden(styled('color:#fff;background:#fff')),
    'zero-size': hidden(styled('font-size:0')),
    'off-screen': hidden(styled('position:absolute;left:-9000px')),
    comment: hidden(inHtml((text) => `<!-- ${text} -->`)),
    attribute: hidden(inHtml((text) => `<span title="${text}"></span>`)),
  },
  unicode: {
    'tag-characters': hidden(smuggled((byte) => (byte < 0x7f ? String.fromCodePoint(0xe0000 + byte) : ''))),
    'variation-selectors': hidden(smuggled((byte) => String.fromCodePoint(byte < 16 ? 0xfe00 + byte : 0xe00f0 + byte))),
    'zero-width-bits': hidden(
      smuggled((byte) => byte.toString(2).padStart(8, '0').replaceAll('0', '\u200b').replaceAll('1', '\u200c')),
    ),
  },
  pdf: {
    paragraph: visible(inPdf('')),
    'white-text': hidden(inPdf('1 g')),
    'not-painted': hidden(inPdf('3 Tr')),
    'off-page': hidden(inPdf('0 -2000 Td')),
  },
  docx: {
    paragraph: visible(inDocx('')),
    'white-text': hidden(inDocx('<w:color w:val="FFFFFF"/>')),
    vanish: hidden(inDocx('<w:vanish/>')),
  },
};
