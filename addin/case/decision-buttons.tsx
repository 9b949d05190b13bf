import { Button } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import type { RequestView } from '../../shared/api.ts';
import { useTranslate } from '../locales/language.ts';
import { PANE } from '../locales/pane.ts';
import { ACTIONS } from '../locales/terms.ts';
import styles from './case.module.css';
import { onFirstClick } from './first-click.ts';
import type { Step } from './next-steps.ts';
import { approverNames } from './state-notice.tsx';

const VERDICTS = ['approve', 'reject', 'escalate'] as const;

interface DecisionButtonsProps {
  request: RequestView;
  /** Those that lead on from a stop. The first is recommended. */
  steps: Step[];
  busy: boolean;
  onChoose(step: Step): void;
}

export function DecisionButtons({ request, steps, busy, onChoose }: DecisionButtonsProps): ReactElement {
  const translate = useTranslate();
  const { state, actions, approvals, decision } = request;
  const required = decision.package?.requiredApproval.approvers ?? 0;
  const needsSomeoneElse = state === 'review' && !actions.includes('approve');
  const primary = steps[0] ?? (needsSomeoneElse ? 'escalate' : 'approve');
  const verdicts: Step[] = VERDICTS.filter((action) => actions.includes(action));
  const row = (offered: Step[]): ReactElement | false =>
    offered.length > 0 && (
      <div className={styles.buttons}>
        {offered.map((step) => (
          <Button
            key={step}
            appearance={step === primary ? 'primary' : 'secondary'}
            disabledFocusable={busy}
            onClick={onFirstClick(() => onChoose(step))}
          >
            {translate(step === 'correct' ? PANE.enterValue : ACTIONS[step])}
          </Button>
        ))}
      </div>
    );
  return (
    <>
      {state === 'review' && (
        <p>
          {translate(required > 1 && approvals.length === 0 ? PANE.approvalsOfTwo : PANE.approvals, {
            count: approvals.length,
            required,
          })}
          {approvals.length > 0 && ` (${approverNames(request)})`}
          {needsSomeoneElse && <b> {translate(approvals.length > 0 ? PANE.secondApproval : PANE.mayNotApprove)}</b>}
        </p>
      )}
      {row(steps.filter((step) => !verdicts.includes(step)))}
      {row(verdicts)}
    </>
  );
}
