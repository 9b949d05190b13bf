import { Field, Input, Radio, RadioGroup } from '@fluentui/react-components';
import { type ReactElement, useState } from 'react';
import type { BodyOf } from '../../shared/api.ts';
import { useTranslate } from '../locales/language.ts';
import { CALL_BACK } from '../locales/steps.ts';
import styles from './case.module.css';
import { DecisionForm, type FormControls } from './decision-form.tsx';
import { MAX_NOTE_LENGTH } from './note-forms.tsx';
import { Notice } from './notice.tsx';

/** The backend's limit. */
const MAX_IBAN_LENGTH = 60;

interface CallBackFormProps extends FormControls {
  phone: string;
  faultyField: string | undefined;
  onRecord(callBack: Omit<BodyOf<'record_call_back'>, 'revision'>): void;
}

/** Nothing is filled in beforehand: each answer has to come from the call. */
export function CallBackForm({ phone, faultyField, onRecord, ...controls }: CallBackFormProps): ReactElement {
  const translate = useTranslate();
  const [spokeTo, setSpokeTo] = useState('');
  const [iban, setIban] = useState('');
  const [oldAccount, setOldAccount] = useState('');
  return (
    <DecisionForm
      {...controls}
      submitLabel={CALL_BACK.save}
      note={CALL_BACK.afterwards}
      complete={[spokeTo, iban, oldAccount].every((answer) => answer.trim() !== '')}
      onSubmit={() => onRecord({ phone, spokeTo, iban, keepsOldAccount: oldAccount === 'kept' })}
    >
      <p className={styles.dial}>
        {translate(CALL_BACK.dial)} <strong>{phone}</strong> {translate(CALL_BACK.notTheMails)}
      </p>
      {faultyField === 'phone' && <Notice tone="warning" title={translate(CALL_BACK.unsettledPhone)} />}
      <Field label={translate(CALL_BACK.spokeTo)}>
        <Input
          autoFocus
          maxLength={MAX_NOTE_LENGTH}
          value={spokeTo}
          onChange={(_event, { value }) => setSpokeTo(value)}
        />
      </Field>
      <Field
        label={translate(CALL_BACK.iban)}
        hint={faultyField === 'iban' ? undefined : translate(CALL_BACK.ibanHint)}
        validationMessage={faultyField === 'iban' ? translate(CALL_BACK.otherAccount) : undefined}
      >
        <Input
          autoComplete="off"
          spellCheck={false}
          maxLength={MAX_IBAN_LENGTH}
          value={iban}
          onChange={(_event, { value }) => setIban(value)}
        />
      </Field>
      <Field label={translate(CALL_BACK.oldAccount)}>
        <RadioGroup value={oldAccount} onChange={(_event, { value }) => setOldAccount(value)}>
          <Radio value="replaced" label={translate(CALL_BACK.replaced)} />
          <Radio value="kept" label={translate(CALL_BACK.kept)} />
        </RadioGroup>
      </Field>
    </DecisionForm>
  );
}
