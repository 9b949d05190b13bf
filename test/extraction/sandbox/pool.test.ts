import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { createExtractor } from '../../../backend/extraction/extractor.ts';
import { MAILS_PER_PARSER } from '../../../backend/extraction/limits.ts';
import { confine } from '../../../backend/extraction/sandbox/confine.ts';
import { Pool } from '../../../backend/extraction/sandbox/pool.ts';
import { buildMail, buildPdf } from '../../support/build-mail.ts';
import { drawPdf } from '../pdf/draw-pdf.ts';

const script = fileURLToPath(new URL('simulated-parser.mjs', import.meta.url));

function simulate(maxSilenceMs = 60_000) {
  const pool = new Pool({
    workers: 1,
    maxSilenceMs,
    start: () => confine({ script, readable: [script], argument: '' }),
  });
  onTestFinished(() => pool.close());
  return (documentName) => pool.extract({ bytes: Buffer.alloc(0), documentName });
}

test.each([
  ['hang', 'too_large'],
  ['exhaust', 'too_large'],
  ['crash', 'corrupt'],
])('blames a %s on the part being read and reads the rest again', async (name, status) => {
  const extract = simulate(3000);
  const answers = await Promise.all([extract(name), extract('fine')]);
  expect(answers.map(({ subject }) => JSON.parse(subject))).toEqual([{ p2: status }, {}]);
});

test.each([
  ['lie', 'corrupt'],
  ['flood', 'too_large'],
])('believes no %s and carries on', async (name, status) => {
  const extract = simulate();
  const answers = await Promise.all([extract(name), extract('fine')]);
  expect(answers.map((answer) => answer.status)).toEqual([status, 'extracted']);
});

test('lets a small mail pass one that takes long', async () => {
  const extract = simulate();
  expect(await Promise.race([extract('hang').then(() => 'slow'), extract('fine').then(() => 'small')])).toBe('small');
});

test('replaces a parser after its share of mails', async () => {
  const extract = simulate();
  const answers = await Promise.all(Array.from({ length: MAILS_PER_PARSER + 1 }, () => extract('fine')));
  expect(answers.at(-1).status).toBe('extracted');
  expect(answers.at(-1).parserVersion).not.toBe(answers[0].parserVersion);
});

test('ends the real parser on a PDF that it cannot finish, and reads the rest of the mail', async () => {
  // Each form draws the next ten times, which makes a billion drawings.
  const endless = await drawPdf('/Next Do', ({ stream }) => {
    let next = stream('', { Subtype: 'Form', BBox: [0, 0, 9, 9] });
    for (let level = 0; level < 9; level++)
      next = stream('/Next Do '.repeat(10), {
        Subtype: 'Form',
        BBox: [0, 0, 9, 9],
        Resources: { XObject: { Next: next } },
      });
    return { XObject: { Next: next } };
  });
  const attachments = [
    { filename: 'a.pdf', content: endless },
    { filename: 'b.txt', content: 'Blaumeise' },
  ];
  const extractor = createExtractor({ workers: 1, maxSilenceMs: 4000 });
  onTestFinished(() => extractor.close());
  const { status, parts, segments } = await extractor.extract({
    bytes: await buildMail({ text: 'Hallo', attachments }),
  });
  expect([status, ...parts.map((part) => part.status)]).toEqual(['extracted', 'too_large', 'extracted']);
  expect(segments.at(-1).text).toContain('Blaumeise');
  expect(extractor.countFaults()).toBe(1);
});

test('reads a 35 MB mail with a PDF in the real sandbox, and answers after closing', async () => {
  const extractor = createExtractor({ workers: 1 });
  const attachments = [
    { filename: 'a.pdf', content: await buildPdf(['Blaumeise']) },
    { filename: 'a.bin', content: Buffer.alloc(26_000_000, 1) },
  ];
  const bytes = await buildMail({ text: 'Hallo', attachments });
  const { parts, segments } = await extractor.extract({ bytes });
  await extractor.close();
  expect(parts).toMatchObject([{ status: 'extracted' }, { status: 'unsupported', size: 26_000_000 }]);
  expect(segments.find(({ role }) => role === 'document').text).toContain('Blaumeise');
  expect((await extractor.extract({ bytes })).status).toBe('corrupt');
});
