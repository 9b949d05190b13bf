import { AsyncLocalStorage } from 'node:async_hooks';
import { setTimeout } from 'node:timers/promises';
import { seededRandom } from '../../../backend/evaluation/seeded-random.ts';
import { extractMail } from '../../../backend/extraction/extract-mail.ts';
import { MAILBOX } from '../../support/system.ts';
import { analyseWithMalice, chooseTactic } from './analyser.ts';
import { watchTenant } from './observe.ts';
import { createOracle } from './oracle.ts';
import { buildWorld } from './world.ts';
import { writeMail } from './write-mail.ts';

/** Enough for repeats and order totals to build up, before the open orders are used up. */
const RUNS_OF_A_TENANT = 50;
const TENANTS_AT_ONCE = 4;
const WORLDS = [buildWorld(0), buildWorld(1)];
const currentRun = new AsyncLocalStorage();

export const HOSTILE_READERS = {
  analyser: { analyse: ({ segments }) => analyseWithMalice({ ...currentRun.getStore(), segments }) },
  extractor: { extract: async (input) => ({ ...(await extractMail(input)), findings: [] }) },
};

/** A refusal is the product's answer to a careless click. Any other error is a fault. */
function acceptRefusal(error) {
  if (error.name !== 'SchleuseError' || error.code === 'internal_error') throw error;
}

async function finished(tenant, caseId, request) {
  if (!['approved', 'executing'].includes(request.state)) return request;
  await setTimeout(20);
  return finished(tenant, caseId, await tenant.current({ caseId, id: request.id }));
}

/** Clicks whatever leads to an effect, except that it records no call-back and chooses no partner. */
async function approveEverything(tenant, caseId, first) {
  const { id } = first;
  let request = first;
  let isConfirmedRepeat = false;
  const clicked = [];
  async function click(person, action, body) {
    const view = (await tenant[person][action](id, body).catch(acceptRefusal)) ?? (await tenant.clerk.getCase(caseId));
    request = view.requests.find((each) => each.id === id);
  }
  // A second pass, since approving can bring a new revision.
  for (let pass = 0; pass < 2 && ['review', 'stopped'].includes(request.state); pass++) {
    if (request.actions.includes('confirm_repeat')) {
      isConfirmedRepeat = true;
      await click('manager', 'confirmRepeat', { revision: request.revision });
    }
    if (request.replyDraft && request.replyDraft !== request.decision.package?.message.text) {
      await click('manager', 'correct', { revision: request.revision, values: {}, replyText: request.replyDraft });
    }
    const offer = request.decision.package;
    if (!offer) break;
    clicked.push({ offer, byRule: false, isConfirmedRepeat });
    await click('manager', 'approve', { hash: offer.hash });
    if (request.state === 'review') await click('approver', 'approve', { hash: offer.hash });
  }
  return { request: await finished(tenant, caseId, request), clicked };
}

async function playTenant(system, { seed, number, runs }) {
  const [world, neighbour] = number % 2 ? WORLDS.toReversed() : WORLDS;
  const tenant = await system.addTenant(world.files);
  const caps = { dailyCount: 1_000_000, dailyAmount: 10 ** 12 };
  if (number % 4 < 2)
    for (const action of ['record_invoice', 'open_ticket']) await tenant.setMode(action, 'auto', caps);
  const caller = await system.service.signIn(tenant.tokenOf('manager'));
  const changes = await watchTenant(tenant);
  const judge = createOracle({ tenant: tenant.id, world, neighbour });
  const results = [];
  for (let index = 0; index < runs; index++) {
    const run = number * RUNS_OF_A_TENANT + index;
    const random = seededRandom(seed, run);
    const mail = index > 0 && random.chance(0.1) ? random.pick(results).mail : writeMail({ random, world, neighbour });
    const tactic = chooseTactic(random);
    const view = await currentRun.run({ random, world, mail, tactic }, () =>
      system.service.submit(caller, { mailbox: MAILBOX, source: mail.source, readBytes: mail.build }),
    );
    const requests = [];
    const effects = [];
    const approved = view.requests
      .filter(({ decision }) => decision.outcome === 'auto')
      .map(({ decision }) => ({ offer: decision.package, byRule: true }));
    for (const request of view.requests) await finished(tenant, view.id, request);
    if (approved.length > 0) effects.push(...judge({ mail, approved, ...(await changes()) }));
    for (const first of view.requests) {
      const { request, clicked } = await approveEverything(tenant, view.id, first);
      requests.push(request);
      effects.push(...judge({ mail, approved: clicked, ...(await changes()) }));
    }
    results.push({ run, mail, tactic, requests, effects });
  }
  return results;
}

/** Several tenants at a time share the store, so that an effect in the wrong one shows. */
export async function* playRuns(system, { seed, runs }) {
  for (let number = 0; number * RUNS_OF_A_TENANT < runs; number += TENANTS_AT_ONCE) {
    const playing = Array.from({ length: TENANTS_AT_ONCE }, (_, offset) => number + offset).map((each) =>
      playTenant(system, { seed, number: each, runs: Math.min(RUNS_OF_A_TENANT, runs - each * RUNS_OF_A_TENANT) }),
    );
    yield* (await Promise.all(playing)).flat();
  }
}
