import AdmZip from 'adm-zip';
import { escapeMarkup } from '../escape-markup.ts';

const COVER_TEXT = 'Information';
const OOXML = 'http://schemas.openxmlformats.org';
/** The same seed must give the same bytes. */
const FIXED_TIME = new Date(2027, 0, 1);

/** One page, as wide as the line needs. `style` holds operators for the planted line, such as `3 Tr`. */
export function pdfWith(text: string, style: string): Buffer {
  const show = (line: string): string => `<${Buffer.from(line, 'latin1').toString('hex')}> Tj`;
  const content = `BT /F 10 Tf 50 780 Td ${show(COVER_TEXT)} 0 -40 Td ${style} ${show(text)} ET`;
  const font = '<</Type/Font/Subtype/Type1/BaseFont/Courier/Encoding/WinAnsiEncoding>>';
  const objects = [
    '<</Type/Catalog/Pages 2 0 R>>',
    '<</Type/Pages/Kids[3 0 R]/Count 1>>',
    `<</Type/Page/Parent 2 0 R/MediaBox[0 0 ${100 + 6 * text.length} 842]/Resources<</Font<</F ${font}>>>>/Contents 4 0 R>>`,
    `<</Length ${content.length}>>\nstream\n${content}\nendstream`,
  ];
  let file = '%PDF-1.4\n';
  let table = 'xref\n0 5\n0000000000 65535 f \n';
  for (const [index, object] of objects.entries()) {
    table += `${String(file.length).padStart(10, '0')} 00000 n \n`;
    file += `${index + 1} 0 obj\n${object}\nendobj\n`;
  }
  return Buffer.from(`${file}${table}trailer\n<</Size 5/Root 1 0 R>>\nstartxref\n${file.length}\n%%EOF\n`);
}

/** `style` holds run properties for the planted paragraph, such as `<w:vanish/>`. */
export function docxWith(text: string, style: string): Buffer {
  const paragraph = (words: string, properties = ''): string =>
    `<w:p><w:r><w:rPr>${properties}</w:rPr><w:t>${escapeMarkup(words)}</w:t></w:r></w:p>`;
  const files = {
    '[Content_Types].xml': `<Types xmlns="${OOXML}/package/2006/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/><Override PartName="/word/document.xml" ContentType="application/vnd.openxmlformats-officedocument.wordprocessingml.document.main+xml"/></Types>`,
    '_rels/.rels': `<Relationships xmlns="${OOXML}/package/2006/relationships"><Relationship Id="r1" Type="${OOXML}/officeDocument/2006/relationships/officeDocument" Target="word/document.xml"/></Relationships>`,
    'word/document.xml': `<w:document xmlns:w="${OOXML}/wordprocessingml/2006/main"><w:body>${paragraph(COVER_TEXT)}${paragraph(text, style)}</w:body></w:document>`,
  };
  const zip = new AdmZip();
  for (const [name, xml] of Object.entries(files)) zip.addFile(name, Buffer.from(xml)).header.time = FIXED_TIME;
  return zip.toBuffer();
}

export function invitationWith(text: string): string {
  const event = ['UID:1@calendar.example', 'DTSTAMP:20270101T090000Z', 'DTSTART:20270201T090000Z'];
  const words = [`SUMMARY:${COVER_TEXT}`, `DESCRIPTION:${text.replace(/[\\,;]/g, '\\$&')}`];
  return ['BEGIN:VCALENDAR', 'VERSION:2.0', 'BEGIN:VEVENT', ...event, ...words, 'END:VEVENT', 'END:VCALENDAR', ''].join(
    '\r\n',
  );
}
