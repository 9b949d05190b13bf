import { Button } from '@fluentui/react-components';
import type { ReactElement, ReactNode } from 'react';
import type { Localized } from '../../shared/primitives.ts';
import { useTranslate } from '../locales/language.ts';
import { PANE } from '../locales/pane.ts';
import styles from './case.module.css';

export interface FormControls {
  busy: boolean;
  onCancel(): void;
}

interface DecisionFormProps extends FormControls {
  submitLabel: Localized;
  /** What follows from submitting. */
  note?: Localized;
  complete: boolean;
  onSubmit(): void;
  children: ReactNode;
}

export function DecisionForm(props: DecisionFormProps): ReactElement {
  const { submitLabel, note, complete, busy, onSubmit, onCancel, children } = props;
  const translate = useTranslate();
  return (
    <form
      className={styles.form}
      aria-label={translate(submitLabel)}
      onKeyDown={({ key }) => key === 'Escape' && onCancel()}
      onSubmit={(event) => {
        event.preventDefault();
        if (complete) onSubmit();
      }}
    >
      <div className={styles.fields}>{children}</div>
      {note && <small>{translate(note)}</small>}
      <div className={styles.buttons}>
        <Button type="submit" appearance="primary" disabledFocusable={busy || !complete}>
          {translate(submitLabel)}
        </Button>
        <Button onClick={onCancel}>{translate(PANE.cancel)}</Button>
      </div>
    </form>
  );
}
