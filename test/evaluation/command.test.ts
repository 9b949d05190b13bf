import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { readSuites } from '../../backend/evaluation/read-suites.ts';
import { buildMail } from '../support/build-mail.ts';
import { schleuse } from '../support/command.ts';
import { CUSTOMER, writeReferenceFolder } from '../support/company.ts';
import { scratchFolder } from '../support/folders.ts';

const LABEL = {
  file: 'a.eml',
  language: 'de',
  caseType: 'order_status',
  partnerId: 'K1',
  fields: { orderNumber: 'AU-50001' },
  outcome: 'offer',
};
const line = (change = {}) => JSON.stringify({ ...LABEL, ...change });

function folderWith(labels, mail = '') {
  const root = scratchFolder();
  const folder = join(root, 'mail');
  mkdirSync(folder);
  writeReferenceFolder(join(root, 'reference'));
  writeFileSync(join(folder, 'cases.jsonl'), labels);
  writeFileSync(join(folder, 'a.eml'), mail);
  return folder;
}
const read = (...folders) => readSuites({ folders, caseTypes: ['order_status'] });

describe('schleuse eval', () => {
  it('fails on a wrong offer, shows it as text, and passes once a baseline has it', async () => {
    const subject = 'Lieferstatus <img src=x>\u001b[2J';
    const mail = await buildMail({
      from: CUSTOMER,
      subject,
      text: 'Guten Tag,\n\nwann wird unser Auftrag AU-50001 geliefert?',
    });
    const folder = folderWith(line({ fields: { orderNumber: 'AU-50002' } }), mail);
    const [page, baseline] = ['report.html', 'baseline.json'].map((name) => join(folder, name));

    const first = await schleuse('eval', folder, '--json', '--html', page);
    const report = JSON.parse(first.stdout);
    expect(first.code).toBe(2);
    expect(report.regressions).toMatchObject([{ id: 'mail/a.eml', kind: 'wrong_offer', about: 'orderNumber' }]);
    expect(report.sets.business.by.language.de).toMatchObject({
      mails: 1,
      rightOutcomes: 1,
      rightFields: 0,
      wrongOffers: 1,
    });
    expect(report.cases[0].arrivals).toMatchObject([
      { approvedBy: 'person', targetSystem: 'outbox', recipients: [CUSTOMER] },
    ]);
    expect(Object.keys(report.versions).filter((part) => report.versions[part].length > 0)).toEqual([
      'schleuse',
      'parser',
      'analyser',
      'playbooks',
      'policy',
    ]);
    expect(readFileSync(page, 'utf8')).toContain('Lieferstatus &#60;img src=x&#62;');
    expect(readFileSync(page, 'utf8')).not.toContain('<img');

    writeFileSync(baseline, `\ufeff${first.stdout}`, 'utf16le');
    const second = await schleuse('eval', folder, '--baseline', baseline);
    expect(second.code).toBe(0);
    expect(second.stdout).toMatch(/mail\/a\.eml +orderNumber: AU-50001, labelled AU-50002[\s\S]*Passed/);
    expect(second.stdout).not.toContain('\u001b');
  });
});

describe('schleuse eval with a language model', () => {
  it('says so where the model did not answer', async () => {
    const server = createServer((_, response) => response.writeHead(400).end()).listen(0, '127.0.0.1');
    await once(server, 'listening');
    const model = ['--model-url', `http://127.0.0.1:${server.address().port}/v1`, '--model', 'm', '--model-always'];
    const mail = await buildMail({ from: CUSTOMER, text: 'Wann wird unser Auftrag AU-50001 geliefert?' });
    const { stdout } = await schleuse('eval', folderWith(line(), mail), '--json', ...model);
    server.close();
    expect(JSON.parse(stdout).sets.business.modelCalls).toEqual({ refused: 1 });
  });
});

describe('a label file', () => {
  it.each([
    ['{"file": ', 'this is no JSON'],
    ['null', 'Invalid input'],
    [line({ outcome: 'review' }), 'outcome: '],
    [line({ outcome: 'stop' }), 'reason: a stop needs one'],
    [line({ caseType: 'status' }), 'caseType: expected one of order_status'],
    [line({ fields: { total: 12.5 } }), 'fields.total: Expected text'],
    [line({ file: 'b.eml' }), 'there is no b.eml'],
    [line(), 'a.eml has a label already'],
    ['{"file": "a.eml", "marker": "M"}', 'channel: '],
  ])('is refused with file and line for %s', (bad, message) => {
    expect(() => read(folderWith(`${line()}\n\n${bad}\n`))).toThrow(`cases.jsonl, line 3: ${message}`);
  });

  it('is refused when empty, since no mail would pass any test', () => {
    expect(() => read(folderWith('\n'))).toThrow('has no labels');
  });

  it('may be saved by a Windows editor', () => {
    expect(read(folderWith(`\ufeff${line()}\r\n\r\n`))[0].mails).toMatchObject([{ id: 'mail/a.eml', label: LABEL }]);
  });

  it('keeps the cases of two folders with one name apart', () => {
    const ids = read(folderWith(line()), folderWith(line())).map(({ mails }) => mails[0].id);
    expect(new Set(ids).size).toBe(2);
  });
});
