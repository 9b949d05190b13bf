import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { createExtractor } from '../../../backend/extraction/extractor.ts';
import { MAILS_PER_PARSER } from '../../../backend/extraction/limits.ts';
import { confine } from '../../../backend/extraction/sandbox/confine.ts';
import { Pool } from '../../../backend/extraction/sandbox/pool.ts';
import { buildMail, buildPdf } from '../../support/build-mail.ts';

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
