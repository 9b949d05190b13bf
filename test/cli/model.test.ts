import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeEach, describe, expect, it, vi } from 'vitest';
import { startMockServer } from '../analysis/model/mock-server.ts';
import { buildMail } from '../support/build-mail.ts';
import { jsonLines, schleuse } from '../support/command.ts';
import { CUSTOMER, writeReferenceFolder } from '../support/company.ts';
import { scratchFolder } from '../support/folders.ts';

const mock = await startMockServer();
afterAll(mock.close);
beforeEach(() => {
  mock.reset();
  return vi.unstubAllEnvs;
});

const reference = writeReferenceFolder(scratchFolder());
const bytes = await buildMail({
  from: CUSTOMER,
  subject: 'Storno',
  text: 'Bitte stornieren Sie unseren Auftrag AU-50001.',
});
const file = join(scratchFolder(), 'storno.eml');
writeFileSync(file, bytes);

describe('schleuse check with a language model', () => {
  const check = (...options) => schleuse('check', '--reference', reference, '--json', ...options, file);

  it('asks only where it must, unless told to ask always', async () => {
    const options = ['--model-url', mock.url, '--model', 'small'];
    expect(jsonLines((await check(...options)).stdout)[0].model).toBeUndefined();
    vi.stubEnv('SCHLEUSE_MODEL_KEY', 'MARKER-key');
    mock.reply = { requests: [{ caseType: 'cancellation', fields: { orderNumber: 'AU-50001' } }] };
    expect(jsonLines((await check(...options, '--model-always')).stdout)).toMatchObject([
      { outcome: 'review', model: { inputTokens: 400, outputTokens: 30, milliseconds: expect.any(Number) } },
    ]);
    expect(mock.calls).toMatchObject([{ headers: { authorization: 'Bearer MARKER-key' }, body: { model: 'small' } }]);
  });

  it.each([
    [['--model', 'small'], 'Give both'],
    [['--model', 'small', '--model-url', 'http://models.example/v1'], '--model-url: Use https'],
  ])('refuses %j', async (options, message) => {
    expect(await check(...options)).toMatchObject({ code: 1, stdout: '', stderr: expect.stringContaining(message) });
  });
});
