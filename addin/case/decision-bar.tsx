import type { ReactElement } from 'react';
import type { RequestView, Session } from '../../shared/api.ts';
import type { CaseTypeInfo } from '../../shared/case-type.ts';
import { hashPackage } from '../../shared/package-hash.ts';
import type { ReasonCode } from '../../shared/reasons.ts';
import { CallBackForm } from './call-back-form.tsx';
import { CorrectForm } from './correct-form.tsx';
import { DecisionButtons } from './decision-buttons.tsx';
import { nextSteps, type Step } from './next-steps.ts';
import { EscalateForm, type ReceivingRole, RejectForm } from './note-forms.tsx';
import { AddSenderForm, ChoosePartnerForm } from './partner-forms.tsx';
import { ReplyForm } from './reply-form.tsx';
import type { LiveCase } from './use-case.ts';

const SECURITY_MATTERS: ReasonCode[] = [
  'malware',
  'active_content',
  'injection_suspected',
  'lookalike_domain',
  'sender_not_authenticated',
];

function suggestRole({ decision }: RequestView, { roles }: Session): ReceivingRole {
  if (decision.reasons.some(({ code }) => SECURITY_MATTERS.includes(code))) return 'security';
  return roles.includes('approver') || roles.includes('manager') ? 'manager' : 'approver';
}

interface DecisionBarProps {
  live: LiveCase;
  request: RequestView;
  session: Session;
  caseType: CaseTypeInfo | undefined;
  form: Step | undefined;
  onForm(form: Step | undefined): void;
  /** A blocked reply is in no package, so only this is left of it. */
  typedReply: string | undefined;
  onTypedReply(text: string): void;
}

export function DecisionBar(props: DecisionBarProps): ReactElement {
  const { live, request, session, caseType, form, onForm, typedReply, onTypedReply } = props;
  const { id, revision, decision } = request;
  const { view, busy, faultyField, searchPartners: search } = live;
  const controls = { busy, onCancel: () => onForm(undefined) };

  async function decide(call: Parameters<LiveCase['decide']>[0]): Promise<void> {
    if (await live.decide(call)) onForm(undefined);
  }

  function saveReply(replyText: string): void {
    onTypedReply(replyText);
    decide((api) => api.correct(id, { revision, values: {}, replyText }));
  }

  function choose(step: Step): void {
    const displayed = decision.package;
    // Hashed here from what is on screen; the hash that came with it could belong to other content.
    if (step === 'approve' && displayed) decide((api) => api.approve(id, { hash: hashPackage(displayed) }));
    else if (step === 'confirm_repeat') decide((api) => api.confirmRepeat(id, { revision }));
    else if (step === 'restore_reply') saveReply('');
    else onForm(step);
  }

  const forms: Partial<Record<Step, ReactElement>> = {
    reject: <RejectForm {...controls} onReject={(reason) => decide((api) => api.reject(id, { reason }))} />,
    escalate: (
      <EscalateForm
        {...controls}
        suggested={suggestRole(request, session)}
        onEscalate={(body) => decide((api) => api.escalate(id, body))}
      />
    ),
    correct: caseType && (
      <CorrectForm
        {...controls}
        decision={decision}
        caseType={caseType}
        faultyField={faultyField}
        onCorrect={(values) => decide((api) => api.correct(id, { revision, values }))}
      />
    ),
    edit_reply: (
      <ReplyForm
        {...controls}
        present={decision.package?.message?.text ?? typedReply ?? ''}
        draft={request.replyDraft}
        onSave={saveReply}
      />
    ),
    record_call_back: (
      <CallBackForm
        {...controls}
        phone={decision.partner?.phone ?? ''}
        faultyField={faultyField}
        onRecord={(callBack) => decide((api) => api.recordCallBack(id, { revision, ...callBack }))}
      />
    ),
    choose_partner: (
      <ChoosePartnerForm
        {...controls}
        search={search}
        onChoose={(partnerId) => decide((api) => api.choosePartner(id, { revision, partnerId }))}
      />
    ),
    add_sender: (
      <AddSenderForm
        {...controls}
        search={search}
        address={view.original.sender.address ?? ''}
        onAdd={(sender) => decide((api) => api.addSender(id, sender))}
      />
    ),
  };
  return (
    (form && forms[form]) ?? (
      <DecisionButtons request={request} steps={nextSteps(request, view.requests)} busy={busy} onChoose={choose} />
    )
  );
}
