import type { BodyOf, ClassSetting, RequestAction } from '../../shared/api.ts';
import type { ActionType } from '../playbooks/actions.ts';
import { createStoreLookup } from '../reference/store-lookup.ts';
import type { ExecutionJob } from '../store/execution-queue.ts';
import { type Act, type ActResult, actOnRequest, type RequestCall } from './act-on-request.ts';
import { addSender, choosePartner, confirmRepeat, correct, recordCallBack } from './amend.ts';
import { resumeExecutions, setClassMode } from './class-modes.ts';
import { type Dispatch, dispatch } from './dispatch.ts';
import { reviewCase } from './review-case.ts';
import { approve, escalate, reject } from './verdicts.ts';
import { type AuthorizerOptions, inWorkspace } from './workspace.ts';

const NO_REQUEST = '00000000-0000-0000-0000-000000000000';

const HANDLERS: { [Action in RequestAction]: (act: Act, body: BodyOf<Action>) => Promise<ActResult> } = {
  approve,
  reject,
  escalate,
  correct,
  confirm_repeat: confirmRepeat,
  choose_partner: choosePartner,
  add_sender: addSender,
  record_call_back: recordCallBack,
};

/** Zone 4. It takes tokens and ids, and never a caller's word for a person, a package or reference data. */
export interface Authorizer {
  isPartner(call: { tenant: string; address: string }): Promise<boolean>;
  review(call: { tenant: string; caseId: string }): Promise<void>;
  /** Gives the id of the request's case. */
  act<Action extends RequestAction>(call: RequestCall & { action: Action; body: BodyOf<Action> }): Promise<string>;
  setMode(call: { token: string; actionType: ActionType; setting: ClassSetting }): Promise<void>;
  resume(tenant: string): Promise<void>;
  dispatch(job: ExecutionJob): Promise<Dispatch | undefined>;
}

export function createAuthorizer(options: AuthorizerOptions): Authorizer {
  return {
    isPartner: ({ tenant, address }) =>
      options.store.read({ tenant, role: 'authorizer' }, async (transaction) => {
        const partners = await createStoreLookup(transaction, NO_REQUEST).partnersOfSender(address);
        return partners.length > 0;
      }),
    review: ({ tenant, caseId }) => inWorkspace(options, tenant, (workspace) => reviewCase(workspace, caseId)),
    act: (call) => actOnRequest(options, call, (act) => HANDLERS[call.action](act, call.body)),
    async setMode({ token, actionType, setting }) {
      const person = await options.verifyToken(token);
      await inWorkspace(options, person.tenant, (workspace) => setClassMode(workspace, person, actionType, setting));
    },
    resume: (tenant) => inWorkspace(options, tenant, resumeExecutions),
    dispatch: ({ tenant, requestId }) => inWorkspace(options, tenant, (workspace) => dispatch(workspace, requestId)),
  };
}
