import { Field, Radio, RadioGroup } from '@fluentui/react-components';
import { type ReactElement, useState } from 'react';
import type { BodyOf, PartnerMatch } from '../../shared/api.ts';
import { useTranslate } from '../locales/language.ts';
import { PARTNER_CHOICE } from '../locales/steps.ts';
import { DecisionForm, type FormControls } from './decision-form.tsx';
import { MailText } from './mail-text.tsx';
import { PartnerSearch, type SearchPartners } from './partner-search.tsx';

interface ChoosePartnerFormProps extends FormControls {
  search: SearchPartners;
  onChoose(partnerId: string): void;
}

export function ChoosePartnerForm({ search, onChoose, ...controls }: ChoosePartnerFormProps): ReactElement {
  const [partner, setPartner] = useState<PartnerMatch>();
  return (
    <DecisionForm
      {...controls}
      submitLabel={PARTNER_CHOICE.choose}
      note={PARTNER_CHOICE.chooseNote}
      complete={partner !== undefined}
      onSubmit={() => partner && onChoose(partner.id)}
    >
      <PartnerSearch search={search} chosen={partner} onChoose={setPartner} />
    </DecisionForm>
  );
}

type Scope = BodyOf<'add_sender'>['scope'];

interface AddSenderFormProps extends FormControls {
  search: SearchPartners;
  address: string;
  onAdd(sender: BodyOf<'add_sender'>): void;
}

export function AddSenderForm({ search, address, onAdd, ...controls }: AddSenderFormProps): ReactElement {
  const translate = useTranslate();
  const [partner, setPartner] = useState<PartnerMatch>();
  const [scope, setScope] = useState<Scope>('address');
  const option = (value: Scope, sender: string): ReactElement => (
    <Radio
      value={value}
      label={
        <>
          {translate(PARTNER_CHOICE[value])}
          <small>
            <MailText>{sender}</MailText>
          </small>
        </>
      }
    />
  );
  return (
    <DecisionForm
      {...controls}
      submitLabel={PARTNER_CHOICE.add}
      note={PARTNER_CHOICE.addNote}
      complete={partner !== undefined}
      onSubmit={() => partner && onAdd({ partnerId: partner.id, scope })}
    >
      <PartnerSearch search={search} chosen={partner} onChoose={setPartner} />
      <Field label={translate(PARTNER_CHOICE.scope)}>
        <RadioGroup value={scope} onChange={(_event, { value }) => setScope(value as Scope)}>
          {option('address', address)}
          {option('domain', address.slice(address.lastIndexOf('@')))}
        </RadioGroup>
      </Field>
    </DecisionForm>
  );
}
