import { describe, expect, it } from 'vitest';
import { createPolicy } from '../../backend/authorization/access/policy.ts';

const person = { id: 'p', name: 'P', tenant: 't', roles: ['approver'], mailboxes: ['a@t.example'] };
const request = {
  mailbox: 'a@t.example',
  caseType: 'x',
  actionType: 'x',
  riskClass: 'low',
  amount: 2,
  currency: 'EUR',
};
const PERMIT_ALL = 'permit (principal, action, resource);';

describe('a policy file', () => {
  it('denies where a forbid fails, which Cedar itself would skip', () => {
    const overflowing =
      'forbid (principal, action == Action::"approve", resource) when { resource.amount * 9223372036854775807 < 0 };';
    const policy = createPolicy({ text: `${PERMIT_ALL}\n${overflowing}`, version: 'overflow' });
    expect(policy.allows(person, { action: 'approve', request: { ...request, amount: 1 } })).toBe(true);
    expect(policy.allows(person, { action: 'approve', request })).toBe(false);
  });

  it("cannot open a mailbox that is not the person's", () => {
    const policy = createPolicy({ text: PERMIT_ALL, version: 'all' });
    expect(policy.allows(person, { action: 'view', mailbox: 'a@t.example' })).toBe(true);
    expect(policy.allows(person, { action: 'view', mailbox: 'b@t.example' })).toBe(false);
    expect(policy.allows(person, { action: 'approve', request: { ...request, mailbox: 'b@t.example' } })).toBe(false);
  });

  it.each(['permit (', 'forbid (principal, action == Action::"approve", resource) when { resource.amuont > 1 };'])(
    'is refused: %s',
    (text) => {
      expect(() => createPolicy({ text, version: 'bad' })).toThrow(
        expect.objectContaining({ code: 'invalid_configuration' }),
      );
    },
  );
});
