import { PDFDocument, PDFName, PDFRef } from 'pdf-lib';
import { expect, test } from 'vitest';
import { drawPdf, read, text } from './draw-pdf.ts';

const MISSING = PDFRef.of(900);

async function withSecondPage(entriesOf, useObjectStreams) {
  const pdf = await PDFDocument.load(await drawPdf(text('Erste Seite')));
  const { node } = pdf.addPage();
  const drawing = pdf.context.register(pdf.context.stream('/Form Do'));
  for (const [key, value] of Object.entries(entriesOf(drawing))) node.set(PDFName.of(key), pdf.context.obj(value));
  return Buffer.from(await pdf.save({ useObjectStreams }));
}

test.each([
  ['content', () => ({ Contents: MISSING })],
  ['list of contents', () => ({ Contents: [MISSING] })],
  ['resources', (drawing) => ({ Contents: drawing, Resources: MISSING })],
  ['form', (drawing) => ({ Contents: drawing, Resources: { XObject: { Form: MISSING } } })],
])('a page that has lost its %s is corrupt, not blank', async (_, entriesOf) => {
  for (const useObjectStreams of [false, true])
    await expect(read(await withSecondPage(entriesOf, useObjectStreams))).rejects.toMatchObject({ status: 'corrupt' });
});

test('content that the table of objects misplaces is corrupt', async () => {
  const source = (await drawPdf(text('Erste Seite'), undefined, { useObjectStreams: false })).toString('latin1');
  const [, number] = source.match(/\/Contents (\d+)/);
  const damaged = Buffer.from(source.replace(`\n${number} 0 obj`, `\n${number} 0 xbj`), 'latin1');
  await expect(read(damaged)).rejects.toMatchObject({ status: 'corrupt' });
});

test.each([false, true])('a page that was left blank is read', async (useObjectStreams) => {
  expect((await read(await withSecondPage(() => ({}), useObjectStreams))).text).toContain('Erste Seite');
});
