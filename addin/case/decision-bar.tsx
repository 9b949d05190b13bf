import type { ReactElement } from 'react';
import type { RequestAction, RequestView, Session } from '../../shared/api.ts';
import type { CaseTypeInfo } from '../../shared/case-type.ts';
import { hashPackage } from '../../shared/package-hash.ts';
import type { ReasonCode } from '../../shared/reasons.ts';
import { CorrectForm } from './correct-form.tsx';
import { DecisionButtons } from './decision-buttons.tsx';
import { EscalateForm, type ReceivingRole, RejectForm } from './note-forms.tsx';
import type { LiveCase } from './use-case.ts';

const SECURITY_MATTERS: ReasonCode[] = ['malware', 'active_content', 'injection_suspected', 'lookalike_domain'];

function suggestRole({ decision }: RequestView, { roles }: Session): ReceivingRole {
  if (decision.reasons.some(({ code }) => SECURITY_MATTERS.includes(code))) return 'security';
  return roles.includes('approver') || roles.includes('manager') ? 'manager' : 'approver';
}

interface DecisionBarProps {
  live: LiveCase;
  request: RequestView;
  session: Session;
  caseType: CaseTypeInfo | undefined;
  form: RequestAction | undefined;
  onForm(form: RequestAction | undefined): void;
}

export function DecisionBar({ live, request, session, caseType, form, onForm }: DecisionBarProps): ReactElement {
  const { id, revision, decision } = request;
  const controls = { busy: live.busy, onCancel: () => onForm(undefined) };

  async function decide(call: Parameters<LiveCase['decide']>[0]): Promise<void> {
    if (await live.decide(call)) onForm(undefined);
  }

  function choose(action: RequestAction): void {
    const displayed = decision.package;
    // Hashed here from what is on screen; the hash that came with it could belong to other content.
    if (action === 'approve' && displayed) decide((api) => api.approve(id, { hash: hashPackage(displayed) }));
    else if (action === 'confirm_repeat') decide((api) => api.confirmRepeat(id, { revision }));
    else onForm(action);
  }

  if (form === 'reject') {
    return <RejectForm {...controls} onReject={(reason) => decide((api) => api.reject(id, { reason }))} />;
  }
  if (form === 'escalate') {
    const suggested = suggestRole(request, session);
    return (
      <EscalateForm
        {...controls}
        suggested={suggested}
        onEscalate={(body) => decide((api) => api.escalate(id, body))}
      />
    );
  }
  if (form === 'correct' && caseType) {
    return (
      <CorrectForm
        {...controls}
        decision={decision}
        caseType={caseType}
        onCorrect={(values) => decide((api) => api.correct(id, { revision, values }))}
      />
    );
  }
  return <DecisionButtons request={request} busy={live.busy} onChoose={choose} />;
}
