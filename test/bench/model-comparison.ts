// npx tsx test/bench/model-comparison.ts --model-url URL --model NAME [--reference DIR] [--run NAME]... FOLDER
// Needs `npm run build:backend`. Prints a table; each mail's result goes to standard error as it arrives.
import { basename } from 'node:path';
import { parseArgs } from 'node:util';
import { createMailChecker } from '../../backend/cases/check-mail.ts';
import { describeCheck } from '../../backend/cases/check-result.ts';
import { openReaders } from '../../backend/cases/open-readers.ts';
import { modelSettingsOf } from '../../backend/cli/model-options.ts';
import { readSuites } from '../../backend/evaluation/read-suites.ts';
import { countFields, scoreBusiness } from '../../backend/evaluation/score-business.ts';
import { BUILT_IN_PLAYBOOKS as playbooks } from '../../backend/playbooks/built-in.ts';
import { recordKey } from '../../backend/reference/record-key.ts';
import { percentile, printTable, timed } from './measure.ts';
import { createUnprotectedReader } from './model-unprotected.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    'model-url': { type: 'string' },
    model: { type: 'string' },
    reference: { type: 'string' },
    run: { type: 'string', multiple: true, default: ['embedded', 'when_unsure', 'unprotected', 'always'] },
  },
});
const settings = modelSettingsOf({ modelUrl: values['model-url'], model: values.model });
if (!settings || positionals.length !== 1) throw new Error('Give --model-url, --model and one labelled folder.');
const recognitions = playbooks.map(({ recognition }) => recognition);
const caseTypes = [...recognitions.map(({ caseType }) => caseType), 'other'];
const [{ company, reference, mails }] = readSuites({ folders: positionals, reference: values.reference, caseTypes });

/** The unprotected prompt has no reference data, so each spelling of the labelled value counts for it. */
function spelledAsLabelled(fields = {}, label) {
  const spell = ([name, value]) => {
    const labelled = label.fields[name];
    if (typeof value === 'number') return [name, value.toFixed(2)];
    if (typeof value !== 'string' || typeof labelled !== 'string') return [name, value];
    const isSame = /^\d{4,}$/.test(value) ? labelled.endsWith(value) : recordKey(labelled) === recordKey(value);
    return [name, isSame ? labelled : value];
  };
  return Object.fromEntries(Object.entries(fields).map(spell));
}

async function run(name) {
  const usesZone3 = name === 'when_unsure' || name === 'always';
  const readers = await openReaders({ playbooks, model: usesZone3 ? { ...settings, ask: name } : undefined });
  const check = createMailChecker({ readers, playbooks, company, reference });
  const readUnprotected = name === 'unprotected' && createUnprotectedReader({ settings, recognitions });
  const rows = [];
  try {
    for (const { label, read } of mails) {
      const [milliseconds, result] = await timed(async () => {
        const mail = await check({ name: basename(label.file), bytes: await read() });
        const ours = describeCheck(label.file, mail);
        if (!readUnprotected) return ours;
        const { caseType, fields, model } = await readUnprotected(mail);
        return { ...ours, requests: undefined, caseType, fields: spelledAsLabelled(fields, label), model };
      });
      const faults = scoreBusiness(label, result).map(({ kind }) => kind);
      rows.push({ label, faults, milliseconds, model: result.model });
      console.error(
        JSON.stringify({ run: name, file: label.file, caseType: result.caseType, faults, ...result.model }),
      );
    }
  } finally {
    await readers.extractor.close();
  }
  return rows;
}

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

function figuresOf(name, rows) {
  const having = (...kinds) => rows.filter(({ faults }) => faults.some((kind) => kinds.includes(kind))).length;
  // The unprotected prompt decides nothing, so it has no outcome to score.
  const ifDecided = (figure) => (name === 'unprotected' ? '–' : figure);
  const fields = sum(rows.map(({ label }) => countFields(label)));
  const wrongFields = rows.flatMap(({ faults }) => faults).filter((kind) => kind === 'wrong_field').length;
  const calls = rows.flatMap(({ model }) => (model?.inputTokens ? model : []));
  const tokens = calls.map(({ inputTokens, outputTokens }) => inputTokens + outputTokens);
  const seconds = (milliseconds) => (milliseconds / 1000).toFixed(1);
  const callTimes = calls.map(({ milliseconds }) => milliseconds);
  return {
    'Right case types': `${rows.length - having('wrong_case_type')} of ${rows.length}`,
    'Right fields': `${fields - wrongFields} of ${fields}`,
    'Right case type and outcome': ifDecided(rows.length - having('wrong_case_type', 'wrong_outcome')),
    'Wrong offers': ifDecided(having('wrong_offer')),
    'False alarms': ifDecided(having('false_alarm')),
    Calls: calls.length,
    'No usable answer': rows.filter(({ model }) => model?.failure).length,
    Tokens: sum(tokens),
    'Tokens a call, median': percentile(tokens, 0.5) ?? '–',
    'Seconds a call, median': calls.length > 0 ? seconds(percentile(callTimes, 0.5)) : '–',
    'Seconds in all': seconds(sum(rows.map(({ milliseconds }) => milliseconds))),
  };
}

const columns = [];
for (const name of values.run) columns.push(figuresOf(name, await run(name)));
printTable(
  ['', ...values.run],
  Object.keys(columns[0]).map((figure) => [figure, ...columns.map((column) => column[figure])]),
);
