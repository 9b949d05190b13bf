import type { RequestAction } from '../../shared/api.ts';
import { Decision } from '../../shared/decision.ts';
import { SchleuseError } from '../../shared/errors.ts';
import { type CaseRecord, loadRequest, type StoredRequest } from '../store/case-records.ts';
import type { Person } from './access/identity.ts';
import { demand } from './access/policy.ts';
import { attributesOf, possibleActions } from './possible-actions.ts';
import { type AuthorizerOptions, inWorkspace, type Workspace } from './workspace.ts';

export interface RequestCall {
  token: string;
  requestId: string;
}

/** A person acting on a request, after zone 4 has checked who they are and that they may. */
export interface Act extends StoredRequest {
  workspace: Workspace;
  person: Person;
  mail: CaseRecord;
  decision: Decision;
  isPossible: boolean;
}

/** An error that is returned is thrown after the commit, so that a refusal can leave a new revision behind. */
export type ActResult = SchleuseError | undefined;

export function wrongState({ row }: Act): SchleuseError {
  return new SchleuseError('wrong_state', `This is not possible for a request in the state ${row.state}.`);
}

/** Gives the id of the request's case. */
export async function actOnRequest(
  options: AuthorizerOptions,
  { token, requestId, action }: RequestCall & { action: RequestAction },
  work: (act: Act) => Promise<ActResult>,
): Promise<string> {
  const person = await options.verifyToken(token);
  const { caseId, refusal } = await inWorkspace(options, person.tenant, async (workspace) => {
    const stored = await loadRequest(workspace.transaction, requestId);
    const mail = await options.loadCase(workspace.transaction, stored.row.caseId);
    const decision = Decision.parse(stored.decision);
    const situation = { row: stored.row, decision, mailbox: mail.mailbox, sender: mail.original.sender };
    demand(options.policy, person, { action: 'view', mailbox: mail.mailbox });
    demand(options.policy, person, { action, request: attributesOf(situation) });
    const act = {
      ...stored,
      workspace,
      person,
      mail,
      decision,
      isPossible: possibleActions(situation).includes(action),
    };
    // Approving judges its own state: a second click on the same hash is no error.
    if (!act.isPossible && action !== 'approve') throw wrongState(act);
    return { caseId: mail.caseId, refusal: await work(act) };
  });
  if (refusal) throw refusal;
  return caseId;
}
