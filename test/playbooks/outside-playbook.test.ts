import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, it } from 'vitest';
import { buildMail } from '../support/build-mail.ts';
import { jsonLines, schleuse } from '../support/command.ts';
import { CUSTOMER, writeReferenceFolder } from '../support/company.ts';
import { scratchFolder } from '../support/folders.ts';

const documented = /```js\n(.*?)```/s.exec(readFileSync('docs/playbooks.md', 'utf8'))[1];

/** An operator's project, with this package installed in it. */
async function checkWith(source, texts) {
  const project = writeReferenceFolder(scratchFolder());
  mkdirSync(join(project, 'node_modules'));
  symlinkSync(resolve('.'), join(project, 'node_modules', 'schleuse'), 'junction');
  writeFileSync(join(project, 'playbook.mjs'), source);
  const files = texts.map((_, index) => join(project, `${index}.eml`));
  for (const [index, text] of texts.entries()) writeFileSync(files[index], await buildMail({ from: CUSTOMER, text }));
  return schleuse('check', '--playbook', join(project, 'playbook.mjs'), '--reference', project, '--json', ...files);
}

describe('a playbook from outside the package', () => {
  it('works as the manual prints it, under the general guards and beside the built-in ones', async () => {
    const { stdout } = await checkWith(documented, [
      'Guten Tag, wie hoch ist die Gesamtsumme unseres Auftrags AU-50001?',
      'Guten Tag, wie hoch ist die Gesamtsumme unseres Auftrags AU-60001?',
      'Guten Tag, wann wird unser Auftrag AU-50001 geliefert?',
    ]);
    expect(jsonLines(stdout)).toMatchObject([
      {
        caseType: 'amount_question',
        packages: [{ recipients: [CUSTOMER], message: { text: expect.stringContaining('AU-50001: 480.00 EUR') } }],
      },
      { caseType: 'amount_question', reasons: ['foreign_record'] },
      { caseType: 'order_status', outcome: 'review' },
    ]);
  });

  it.each([
    [documented.replace("'send_reply'", "'pay'"), 'names the unknown action pay'],
    [documented.replace('labels: { orderNumber', 'labels: { order'), 'a label for its field orderNumber'],
    ['export default 1;', 'no playbook'],
  ])('is refused at start where it is faulty (%#)', async (source, message) => {
    expect(await checkWith(source, ['Hallo'])).toMatchObject({ code: 1, stderr: expect.stringContaining(message) });
  });
});
