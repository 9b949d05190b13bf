import type { RiskClass } from '../../shared/action-package.ts';

interface ActionClass {
  targetSystem: 'register' | 'outbox';
  /** The lowest risk class of such a package. */
  risk: RiskClass;
  approvers: 1 | 2;
  /** Only a reversible class can ever be approved by rule. */
  reversible: boolean;
}

/** Fixed here and not in playbooks, so that no playbook can make an action cheaper to approve. */
export const ACTION_CLASSES = {
  record_invoice: { targetSystem: 'register', risk: 'low', approvers: 1, reversible: true },
  open_ticket: { targetSystem: 'register', risk: 'low', approvers: 1, reversible: true },
  create_order: { targetSystem: 'register', risk: 'medium', approvers: 1, reversible: false },
  cancel_order: { targetSystem: 'register', risk: 'medium', approvers: 1, reversible: false },
  change_address: { targetSystem: 'register', risk: 'medium', approvers: 1, reversible: false },
  change_account: { targetSystem: 'register', risk: 'high', approvers: 2, reversible: false },
  add_sender: { targetSystem: 'register', risk: 'high', approvers: 2, reversible: false },
  send_reply: { targetSystem: 'outbox', risk: 'low', approvers: 1, reversible: false },
  send_document: { targetSystem: 'outbox', risk: 'medium', approvers: 1, reversible: false },
} as const satisfies Record<string, ActionClass>;

export type ActionType = keyof typeof ACTION_CLASSES;

export function sendsMail(action: ActionType): boolean {
  return ACTION_CLASSES[action].targetSystem === 'outbox';
}
