import { expect, it } from 'vitest';
import { adviceOn, nextSteps } from '../../addin/case/next-steps.ts';
import { RequestAction } from '../../shared/api.ts';
import { ReasonCode } from '../../shared/reasons.ts';

const partner = { id: 'L1', name: 'Gießerei Rautenberg GmbH', phone: '+49 30 5550 100' };
const stopped = (reason, decision = {}, actions = RequestAction.options) => ({
  state: 'stopped',
  actions,
  decision: { caseType: 'bank_change', partner, reasons: [reason], ...decision },
});

it('offers a step for every stop reason, and never an approval', () => {
  for (const code of ReasonCode.options) {
    const steps = nextSteps(stopped({ code }), []);
    expect(steps.length, code).toBeGreaterThan(0);
    expect(steps).not.toContain('approve');
  }
});

it.each([
  ['a bank change', { code: 'unknown_bank_account' }, {}, ['record_call_back']],
  ['an invoice on a new account', { code: 'unknown_bank_account' }, { caseType: 'supplier_invoice' }, ['escalate']],
  ['a partner without a phone', { code: 'unknown_bank_account' }, { partner: { ...partner, phone: '' } }, ['escalate']],
  ['a link in a reply', { code: 'output_blocked', field: 'link' }, {}, ['edit_reply', 'restore_reply']],
  ['a confidential document', { code: 'output_blocked', field: 'data_class' }, {}, ['escalate']],
])('knows the way on for %s', (_, reason, decision, steps) => {
  expect(nextSteps(stopped(reason, decision), [])).toEqual(steps);
});

it.each([
  [{ value: partner.name }, {}, 'customer or supplier'],
  [{ field: 'iban' }, {}, 'in your records already'],
  [{ field: 'domain' }, { caseType: 'new_sender' }, 'not this partner’s alone'],
])('tells the causes of an invalid state apart (%#)', (reason, decision, words) => {
  expect(adviceOn(stopped({ code: 'invalid_state', ...reason }, decision).decision).why.en).toContain(words);
});

it('leaves out what the person may not do, and a sender who awaits approval already', () => {
  const unknown = { code: 'unknown_sender' };
  expect(nextSteps(stopped(unknown, {}, ['reject']), [])).toEqual([]);
  const proposal = { state: 'review', decision: { caseType: 'new_sender' } };
  expect(nextSteps(stopped(unknown), [proposal])).toEqual(['choose_partner']);
  expect(nextSteps(stopped(unknown), [{ ...proposal, state: 'rejected' }])).toContain('add_sender');
});
