import { Button } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import type { RequestAction, RequestView } from '../../shared/api.ts';
import { useTranslate } from '../locales/language.ts';
import { PANE } from '../locales/pane.ts';
import { ACTIONS } from '../locales/terms.ts';
import styles from './case.module.css';
import { approverNames } from './state-notice.tsx';

const BUTTON_ORDER = ['approve', 'confirm_repeat', 'reject', 'escalate'] as const;

interface DecisionButtonsProps {
  request: RequestView;
  busy: boolean;
  onChoose(action: RequestAction): void;
}

export function DecisionButtons({ request, busy, onChoose }: DecisionButtonsProps): ReactElement {
  const translate = useTranslate();
  const { state, actions, approvals, decision } = request;
  const required = decision.package?.requiredApproval.approvers ?? 0;
  const needsSomeoneElse = state === 'review' && !actions.includes('approve');
  const primary = needsSomeoneElse ? 'escalate' : 'approve';
  const available = BUTTON_ORDER.filter((action) => actions.includes(action));
  return (
    <>
      {state === 'review' && (
        <p>
          {translate(PANE.approvals, { count: approvals.length, required })}
          {approvals.length > 0 && ` (${approverNames(request)})`}
          {needsSomeoneElse && <b> {translate(PANE.mayNotApprove)}</b>}
        </p>
      )}
      {available.length > 0 && (
        <div className={styles.buttons}>
          {available.map((action) => (
            <Button
              key={action}
              appearance={action === primary ? 'primary' : 'secondary'}
              disabledFocusable={busy}
              onClick={() => onChoose(action)}
            >
              {translate(ACTIONS[action])}
            </Button>
          ))}
        </div>
      )}
    </>
  );
}
