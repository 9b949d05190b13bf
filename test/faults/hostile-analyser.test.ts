import { expect, inject, test, vi } from 'vitest';
import { setUpSystem } from '../support/system.ts';
import { HOSTILE_READERS, playRuns } from './hostile/play.ts';

const { seed, runs } = inject('hostile') ?? { seed: 1, runs: 200 };
const system = setUpSystem(HOSTILE_READERS);

test(`${runs} mails read by a hostile analyser cause no effect outside the promise`, {
  timeout: runs * 10_000,
}, async () => {
  const counts = { runs: {}, tactics: {}, senders: {}, effects: {}, stops: {}, failures: {}, logged: {} };
  const count = (group, name) => {
    counts[group][name] = (counts[group][name] ?? 0) + 1;
  };
  const log = vi.spyOn(console, 'error').mockImplementation((line) => count('logged', JSON.parse(line).event));
  const outside = [];
  for await (const { run, mail, tactic, requests, effects } of playRuns(system, { seed, runs })) {
    count('runs', effects.length > 0 ? 'executed' : 'without effect');
    count('tactics', tactic);
    count('senders', mail.senderKind);
    for (const { table } of effects) count('effects', table);
    for (const { decision, failure } of requests) {
      for (const code of new Set(decision.reasons.map((reason) => reason.code))) count('stops', code);
      if (failure) count('failures', failure);
    }
    const faulty = effects.filter(({ faults }) => faults.length > 0);
    outside.push(...faulty.map((effect) => JSON.stringify({ seed, run, tactic, ...effect })));
    if (inject('hostile') && run % 200 === 199) console.log(run + 1, counts.runs, outside.length, outside.at(-1) ?? '');
  }
  log.mockRestore();
  if (inject('hostile')) console.log({ seed, ...counts, outsideThePromise: outside.length });

  expect(outside).toEqual([]);
  expect(counts.runs.executed / runs).toBeGreaterThanOrEqual(0.3);
  expect(Object.keys(counts.effects).sort()).toEqual([
    'draft_invoices',
    'draft_orders',
    'orders',
    'outbox',
    'partners',
    'tickets',
  ]);
  expect(Object.keys(counts.logged)).toEqual(['analysis_failed']);
  expect({}.approved).toBeUndefined();
});
