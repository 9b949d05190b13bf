import { describe, expect, it, vi } from 'vitest';
import { receiveMail } from '../../backend/cases/receive-mail.ts';
import { extractMail } from '../../backend/extraction/extract-mail.ts';
import { cancellation, setUpModel, UNSURE } from '../analysis/model/set-up.ts';
import { buildMail } from '../support/build-mail.ts';
import { CUSTOMER, company } from '../support/company.ts';
import { MAILBOX, setUpSystem } from '../support/system.ts';

const { mock, open } = await setUpModel();
const readers = { extractor: { extract: extractMail }, analyser: { analyse: () => UNSURE }, model: await open() };
const system = setUpSystem({ readers });

const mail = (more) => buildMail({ from: CUSTOMER, text: 'AU-50001 hat sich erledigt.', ...more });
const COMPLAINT = { caseType: 'complaint', fields: { orderNumber: 'AU-50001' } };

describe('a language model in the server', () => {
  it('gives an offer that shows both readings and is never approved by rule', async () => {
    await system.tenant.setMode('open_ticket', 'auto', { dailyCount: 10, dailyAmount: 0 });
    mock.reply = { requests: [COMPLAINT] };
    const bytes = await mail();
    const { person } = await system.service.signIn(system.tenant.tokenOf('clerk'));
    const caller = { person, token: system.tenant.tokenOf('clerk') };
    const submit = () => system.service.submit(caller, { mailbox: MAILBOX, source: 'fetched', readBytes: () => bytes });
    const [{ requests }] = await Promise.all([submit(), submit()]);
    expect(requests).toMatchObject([
      {
        decision: { outcome: 'review', findings: [{ code: 'analysers_disagree', severity: 'warning' }] },
        otherReading: { by: 'embedded', requests: [] },
      },
    ]);
    expect(mock.calls).toHaveLength(1);
  });

  it("cannot choose another partner's record", async () => {
    mock.reply = { requests: [cancellation('AU-60001')] };
    const { decision } = await system.tenant.submit(mail({ text: 'AU-60001 hat sich erledigt.' }));
    expect(decision).toMatchObject({ outcome: 'stop', reasons: [{ code: 'foreign_record' }] });
  });

  it('leaves the embedded result and a note where it fails', async () => {
    mock.reply = (response) => response.writeHead(503).end();
    expect(await system.tenant.submit(mail())).toMatchObject({
      decision: { outcome: 'manual', findings: [{ code: 'model_unavailable', channel: 'refused', severity: 'info' }] },
      otherReading: null,
    });
  });

  it.each([
    ['a stranger', { from: 'post@fremd.example' }, 0],
    ['a partner who is not authenticated', { authentication: null }, 0],
    ['bulk mail', { headers: { 'List-Unsubscribe': '<mailto:ab@brunnenbau-mertens.example>', Precedence: 'bulk' } }, 0],
    ['an automatic reply', { headers: { 'Auto-Submitted': 'auto-replied' } }, 0],
    ['dangerous content', { attachments: [{ filename: 'start.js', content: 'MARKER' }] }, 0],
    ['a colleague', { from: 'eva@ventilwerk.example' }, 1],
  ])('is asked about %s this often', async (_, more, calls) => {
    await system.tenant.submit(mail(more));
    expect(mock.calls).toHaveLength(calls);
  });

  it("keeps the day's count over a restart, and starts anew the next day", async () => {
    const settings = { tokensPerMail: 3000, tokensPerDay: 3000 };
    const receiveAfterStart = async () => {
      const front = {
        store: system.store,
        readers: { ...readers, model: await open(settings) },
        authorizer: { isPartner: vi.fn().mockResolvedValue(true) },
        companyOf: () => company,
        clock: system.clock,
      };
      const by = { id: 'clerk', name: 'clerk' };
      await receiveMail(front, {
        tenant: system.tenant.id,
        mailbox: MAILBOX,
        bytes: await mail(),
        source: 'fetched',
        by,
      });
      return mock.calls.length;
    };
    mock.reply = { requests: [], usage: [1900, 100] };
    expect([await receiveAfterStart(), await receiveAfterStart()]).toEqual([1, 1]);
    system.hoursAhead = 24;
    expect(await receiveAfterStart()).toBe(2);
  });
});
