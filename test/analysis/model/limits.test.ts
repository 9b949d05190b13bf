import { describe, expect, it, vi } from 'vitest';
import { createRateLimit } from '../../../backend/analysis/model/rate-limit.ts';
import { ModelSettings, readModelKey } from '../../../backend/operations/model-settings.ts';
import { ACCOUNT, segmentsOf, setUpModel, UNSURE } from './set-up.ts';

const { mock, open, ask } = await setUpModel();
const QUESTION = { segments: segmentsOf('Wie besprochen.'), eInvoices: [], embedded: UNSURE };
const failureOf = async (model, account) => (await model.ask(QUESTION, { ...ACCOUNT, ...account })).model.failure;

describe('the token budget of a mail', () => {
  it('sends a long mail whole or not at all', async () => {
    const segments = segmentsOf(`${'Wir melden uns wegen der Lieferung. '.repeat(1000)}Bitte doch nicht stornieren.`);
    expect((await ask(segments)).model.failure).toBe('too_long');
    expect(mock.calls).toEqual([]);
    await ask(segments, { tokensPerMail: 30_000 });
    expect(mock.calls[0].raw).toContain(segments[0].text);
  });
});

describe('the daily cap', () => {
  const settings = { tokensPerMail: 3000, tokensPerDay: 3000 };

  it('counts for each tenant and day', async () => {
    const model = await open(settings);
    mock.reply = { requests: [], usage: [1900, 100] };
    expect([await failureOf(model), await failureOf(model)]).toEqual([undefined, 'daily_cap']);
    expect(await failureOf(model, { tenant: 'other' })).toBeUndefined();
    expect(await failureOf(model, { day: '2027-01-12' })).toBeUndefined();
  });

  it('is not passed by calls at the same time', async () => {
    const model = await open(settings);
    await Promise.all([1, 2, 3].map(() => failureOf(model)));
    expect(mock.calls).toHaveLength(1);
  });

  it.each([[null], [[-5000, -5000]]])('counts its own estimate where the server reports %j', async (usage) => {
    const model = await open(settings);
    mock.reply = { requests: [], usage };
    expect([await failureOf(model), await failureOf(model)]).toEqual([undefined, 'daily_cap']);
  });
});

describe('the rate limit', () => {
  it('falls back where the next turn is too far off', async () => {
    const model = await open({ callsPerMinute: 2 });
    expect(await Promise.all([1, 2, 3].map(() => failureOf(model)))).toEqual([undefined, undefined, 'rate_limit']);
  });

  it('waits for a turn that is near', async () => {
    const clock = vi.spyOn(performance, 'now').mockReturnValue(0);
    const takeTurn = createRateLimit({ callsPerMinute: 1, maxWaitMs: 100 });
    await takeTurn();
    clock.mockReturnValue(59_990);
    expect([await takeTurn(), await takeTurn()]).toEqual([true, false]);
    clock.mockRestore();
  });
});

describe('the settings', () => {
  const base = { url: 'https://models.example/v1', name: 'small' };

  it.each([
    [{ url: 'http://models.example/v1' }, 'Use https'],
    [{ provider: 'azure' }, 'needs a key'],
    [{ keyVariable: 'sk-abc123' }, 'keep the key itself out'],
    [{ tokensPerMail: 500 }, 'more than tokensPerAnswer'],
    [{ tokensPerDay: 500 }, 'at least tokensPerMail'],
  ])('refuse %j', (change, message) => {
    expect(() => ModelSettings.parse({ ...base, ...change })).toThrow(message);
  });

  it('name the variable where it is not set', () => {
    expect(() => readModelKey({ keyVariable: 'SCHLEUSE_ABSENT_KEY' })).toThrow('SCHLEUSE_ABSENT_KEY');
  });
});
