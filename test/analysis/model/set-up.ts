import { afterAll, beforeEach, vi } from 'vitest';
import { createModelAnalyser } from '../../../backend/analysis/model/model-analyser.ts';
import { ModelSettings } from '../../../backend/operations/model-settings.ts';
import { BUILT_IN_RECOGNITIONS } from '../../../backend/playbooks/built-in-recognitions.ts';
import { startMockServer } from './mock-server.ts';

export const KEY = 'MARKER-KEY-5521';
export const UNSURE = { analyser: 'embedded', requests: [], unsure: true };
export const ACCOUNT = { tenant: 'aurach', day: '2027-01-11', loadSpent: async () => 0 };

/** Each part is `[role, text]`, or just the text of a body. */
export const segmentsOf = (...parts) =>
  parts.map((part, index) => {
    const [role, text] = typeof part === 'string' ? ['body', part] : part;
    return { id: `s${index}`, partId: role === 'document' ? `p${index}` : null, role, text };
  });

export const cancellation = (orderNumber) => ({ caseType: 'cancellation', fields: { orderNumber } });

export async function setUpModel() {
  const mock = await startMockServer();
  afterAll(mock.close);
  beforeEach(() => {
    mock.reset();
    const log = vi.spyOn(console, 'error').mockImplementation(() => {});
    return () => log.mockRestore();
  });
  const open = ({ recognitions = BUILT_IN_RECOGNITIONS, ...settings } = {}) =>
    createModelAnalyser({
      settings: ModelSettings.parse({ url: mock.url, name: 'small', keyVariable: 'KEY', ...settings }),
      apiKey: KEY,
      recognitions,
    });
  const ask = async (segments, { embedded = UNSURE, ...settings } = {}) =>
    (await open(settings)).ask({ segments, eInvoices: [], embedded }, ACCOUNT);
  return { mock, open, ask };
}
