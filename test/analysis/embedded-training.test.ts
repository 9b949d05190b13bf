import { expect, test } from 'vitest';
import { decodeModel, encodeModel } from '../../backend/analysis/embedded/model/model-file.ts';
import { trainModel } from '../../backend/analysis/embedded/training/train-model.ts';
import { BUILT_IN_RECOGNITIONS } from '../../backend/playbooks/built-in-recognitions.ts';
import { createAnalyse } from '../support/analyse.ts';

const REQUESTS = [
  'Wir möchten das Leihgerät [LG-1041](device) bis zum [14.12.2026](until) behalten.',
  'Bitte verlängern Sie die Miete für [LG-2210](device) bis [15.01.2027](until).',
  'Können wir die Ausleihe von [LG-3307](device) bis [20.02.2027](until) verlängern?',
  'Die Leihfrist für Gerät [LG-4420](device) endet am 01.12.2026. Wir brauchen es bis [18.12.2026](until).',
  'Verlängerung der Leihe [LG-5512](device) bis einschließlich [21.12.2026](until) erbeten.',
  'Das Mietgerät [LG-6001](device) würden wir gern länger nutzen, bis [22.01.2027](until).',
];
const loanExtension = {
  caseType: 'loan_extension',
  description: 'A customer wants to keep a hired device for longer.',
  fields: {
    device: { kind: 'identifier', description: 'The device', required: true },
    until: { kind: 'date', description: 'The new end of the hire', required: true },
  },
  examples: () => ({
    de: ['Leihgerät', 'Verlängerung', 'Miete', 'Frage'].flatMap((subject) =>
      REQUESTS.map((text) => `${subject}\n${text}`),
    ),
  }),
};
const lesson = { topic: 'loan_extension', fields: loanExtension.fields, examples: loanExtension.examples() };

test('a case type from outside is learned from its examples, beside the built-in ones', async () => {
  const analyse = await createAnalyse([...BUILT_IN_RECOGNITIONS, loanExtension]);
  const body = 'Hallo, bitte die Miete des Leihgeräts LG-9090 verlängern, und zwar bis 29.01.2027.';
  expect(analyse({ subject: 'Baustelle', body })).toEqual([
    { caseType: 'loan_extension', device: 'LG-9090', until: '2027-01-29' },
  ]);
  expect(analyse({ subject: 'Storno', body: 'Bitte SO-41200 stornieren.' })).toEqual([
    { caseType: 'cancellation', orderNumber: 'SO-41200' },
  ]);
});

test('a built-in case type that is left out is not proposed', async () => {
  const analyse = await createAnalyse(BUILT_IN_RECOGNITIONS.filter(({ caseType }) => caseType !== 'cancellation'));
  expect(analyse({ subject: 'Storno', body: 'Bitte stornieren Sie Auftrag SO-41200.' })).toEqual([]);
});

test('the same examples give the same file, and a cut file is refused', () => {
  const lessons = [lesson, { topic: 'thanks', fields: {}, examples: { de: ['Danke\nVielen Dank.'] } }];
  const file = encodeModel(trainModel(lessons));
  expect(encodeModel(trainModel(lessons)).equals(file)).toBe(true);
  expect(encodeModel(decodeModel(file)).equals(file)).toBe(true);
  expect(() => decodeModel(file.subarray(0, -1))).toThrow('damaged');
});

test('examples that are missing or mark an unknown field are refused by name', () => {
  expect(() => trainModel([{ ...lesson, examples: {} }])).toThrow('loan_extension has no examples');
  expect(() => trainModel([{ ...lesson, fields: {} }])).toThrow('marks "device"');
});

test.each(BUILT_IN_RECOGNITIONS)('$caseType has 250 distinct examples', async ({ examples }) => {
  const { de, en } = await examples();
  expect(new Set([...de, ...en]).size).toBeGreaterThanOrEqual(250);
});
