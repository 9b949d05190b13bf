import { inArray } from 'drizzle-orm';
import type { ClassSetting } from '../../shared/api.ts';
import { SchleuseError } from '../../shared/errors.ts';
import { appendAudit } from '../audit/audit-log.ts';
import { ACTION_CLASSES, type ActionType } from '../playbooks/actions.ts';
import { classSettings, requests } from '../store/schema/cases.ts';
import type { Person } from './access/identity.ts';
import { demand } from './access/policy.ts';
import type { Workspace } from './workspace.ts';

/** Queues all that is approved and unfinished: what a stop held, and what a dead process left. */
export async function resumeExecutions({ transaction, queue, tenant }: Workspace): Promise<void> {
  const waiting = await transaction
    .select({ id: requests.id })
    .from(requests)
    .where(inArray(requests.state, ['approved', 'executing']));
  for (const { id } of waiting) await queue.add(transaction, { tenant, requestId: id });
}

export async function setClassMode(
  workspace: Workspace,
  person: Person,
  actionType: ActionType,
  setting: ClassSetting,
): Promise<void> {
  const { transaction } = workspace;
  demand(workspace.policy, person, { action: 'set_mode' });
  if (setting.mode === 'auto' && !ACTION_CLASSES[actionType].reversible) {
    throw new SchleuseError('invalid_value', `${actionType} cannot be undone, so it always needs a person.`);
  }
  await transaction
    .insert(classSettings)
    .values({ actionType, ...setting })
    .onConflictDoUpdate({ target: [classSettings.tenant, classSettings.actionType], set: setting });
  await appendAudit(transaction, workspace, {
    event: 'mode_changed',
    actor: person,
    details: { actionType, ...setting },
  });
  if (setting.mode !== 'stopped') await resumeExecutions(workspace);
}
