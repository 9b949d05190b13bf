import { Field, Select, Textarea } from '@fluentui/react-components';
import { type ReactElement, useState } from 'react';
import type { BodyOf } from '../../shared/api.ts';
import { useTranslate } from '../locales/language.ts';
import { PANE } from '../locales/pane.ts';
import { ACTIONS, ROLES } from '../locales/terms.ts';
import { DecisionForm, type FormControls } from './decision-form.tsx';

/** The backend's limit; stopping the typing is kinder than refusing the text. */
export const MAX_NOTE_LENGTH = 1000;

export type ReceivingRole = BodyOf<'escalate'>['role'];
const RECEIVING_ROLES: ReceivingRole[] = ['approver', 'manager', 'security'];

export function RejectForm({ onReject, ...controls }: FormControls & { onReject(reason: string): void }): ReactElement {
  const translate = useTranslate();
  const [reason, setReason] = useState('');
  return (
    <DecisionForm
      {...controls}
      submitLabel={ACTIONS.reject}
      complete={reason.trim() !== ''}
      onSubmit={() => onReject(reason)}
    >
      <Field label={translate(PANE.rejectReason)} required>
        <Textarea
          autoFocus
          maxLength={MAX_NOTE_LENGTH}
          value={reason}
          onChange={(_event, { value }) => setReason(value)}
        />
      </Field>
    </DecisionForm>
  );
}

interface EscalateFormProps extends FormControls {
  suggested: ReceivingRole;
  onEscalate(escalation: BodyOf<'escalate'>): void;
}

export function EscalateForm({ suggested, onEscalate, ...controls }: EscalateFormProps): ReactElement {
  const translate = useTranslate();
  const [role, setRole] = useState(suggested);
  const [note, setNote] = useState('');
  return (
    <DecisionForm {...controls} submitLabel={ACTIONS.escalate} complete onSubmit={() => onEscalate({ role, note })}>
      <Field label={translate(PANE.escalateTo)}>
        <Select autoFocus value={role} onChange={(_event, { value }) => setRole(value as ReceivingRole)}>
          {RECEIVING_ROLES.map((option) => (
            <option key={option} value={option}>
              {translate(ROLES[option])}
            </option>
          ))}
        </Select>
      </Field>
      <Field label={translate(PANE.note)}>
        <Textarea maxLength={MAX_NOTE_LENGTH} value={note} onChange={(_event, { value }) => setNote(value)} />
      </Field>
    </DecisionForm>
  );
}
