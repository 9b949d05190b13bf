import { PDFDocument, PDFName } from 'pdf-lib';
import { readPdf } from '../../../backend/extraction/pdf/read-pdf.ts';

export const budget = { unpack() {}, keepAlive() {} };

export const font = (name, more = {}) => ({
  Type: 'Font',
  Subtype: 'Type1',
  BaseFont: name,
  Encoding: 'WinAnsiEncoding',
  ...more,
});

/** Content that writes one line. `state` takes operators such as a colour. */
export function text(line, { x = 60, y = 700, size = 10, state = '', face = 'F' } = {}) {
  return `q BT /${face} ${size} Tf ${state} ${x} ${y} Td (${line}) Tj ET Q\n`;
}

/** An A4 page with the given content stream. `prepare` may change the document and return further resources. */
export async function drawPdf(content, prepare = () => ({}), saveOptions = {}) {
  const pdf = await PDFDocument.create({ updateMetadata: false });
  const page = pdf.addPage([595, 842]);
  const { context } = pdf;
  const stream = (data, dictionary = {}) => context.register(context.flateStream(data, dictionary));
  const annotate = (entries) => page.node.addAnnot(context.register(context.obj({ Type: 'Annot', ...entries })));
  const { Font, ...resources } = (await prepare({ pdf, page, context, stream, annotate })) ?? {};
  page.node.set(PDFName.of('Resources'), context.obj({ Font: { F: font('Helvetica'), ...Font }, ...resources }));
  page.node.set(PDFName.of('Contents'), stream(Buffer.from(content, 'latin1')));
  return Buffer.from(await pdf.save(saveOptions));
}

export function summarise(reading) {
  const marked = (kind) =>
    reading.visible.flatMap(({ text, marks = [] }) =>
      marks.filter((mark) => mark.kind === kind).map(({ start, end }) => text.slice(start, end)),
    );
  return {
    ...reading,
    text: reading.visible.map((page) => page.text).join(''),
    withheld: reading.hidden.map(({ technique, text }) => [technique, text]),
    marked,
  };
}

export async function read(bytes) {
  return summarise(await readPdf({ name: 'beleg.pdf', bytes }, budget));
}

export async function readDrawn(...drawing) {
  return read(await drawPdf(...drawing));
}
