import type { ActionPackage, DataRelease } from '../../shared/action-package.ts';
import { findTextFaults, type TextFault } from './text-faults.ts';

export interface GateViolation {
  rule: 'recipient' | 'attachment' | 'data_class' | 'foreign_data' | TextFault['rule'];
  value: string;
}

export interface GateInput {
  content: Pick<ActionPackage, 'partnerId' | 'recipients' | 'message' | 'dataRelease'>;
  confirmedRecipients: readonly string[];
  /** Words that this recipient must not read, such as other partners' names. */
  forbiddenTerms?: readonly string[];
}

function mayLeave({ dataClass, partnerId }: DataRelease, recipientId: string): boolean {
  return dataClass === 'public' || (dataClass === 'partner' && partnerId === recipientId);
}

/** Everything that speaks against sending. Zone 4 asks before it offers a package, zone 5 again before it sends. */
export function checkOutgoing({ content, confirmedRecipients, forbiddenTerms = [] }: GateInput): GateViolation[] {
  const { partnerId, recipients, message, dataRelease } = content;
  const violations: GateViolation[] = [];
  for (const recipient of recipients) {
    if (!confirmedRecipients.includes(recipient)) violations.push({ rule: 'recipient', value: recipient });
  }
  for (const release of dataRelease) {
    if (mayLeave(release, partnerId)) continue;
    violations.push({ rule: release.dataClass === 'partner' ? 'foreign_data' : 'data_class', value: release.record });
  }
  if (!message) return violations;

  if (recipients.length === 0) violations.push({ rule: 'recipient', value: '' });
  for (const { name, sha256 } of message.attachments) {
    const isReleased = dataRelease.some(({ field, value }) => field === 'document' && value === sha256);
    if (!isReleased) violations.push({ rule: 'attachment', value: name });
  }
  if (/[\r\n]/.test(message.subject)) violations.push({ rule: 'invisible_character', value: 'U+000A' });
  const permitted = [
    ...dataRelease.flatMap(({ field, value }) => (field === 'document' ? [] : [value])),
    ...recipients,
  ];
  const text = `${message.subject}\n${message.text}`;
  return [...violations, ...findTextFaults({ text, permitted, forbiddenTerms: [partnerId, ...forbiddenTerms] })];
}
