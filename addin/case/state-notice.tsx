import { Link } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import type { RequestState, RequestView } from '../../shared/api.ts';
import { formatInstant, shortHash } from '../locales/format.ts';
import { useLanguage, useTranslate } from '../locales/language.ts';
import { PANE } from '../locales/pane.ts';
import { FAILURES } from '../locales/problems.ts';
import { CALL_BACK, PARTNER_CHOICE } from '../locales/steps.ts';
import { ROLES, STATE_SENTENCES, STATES } from '../locales/terms.ts';
import { Facts } from './facts.tsx';
import { MailText } from './mail-text.tsx';
import { Notice, type Tone } from './notice.tsx';
import { Quote } from './quote.tsx';

const TONES: Partial<Record<RequestState, Tone>> = { done: 'success', failed: 'danger', unknown: 'warning' };

export function approverNames({ approvals }: RequestView): string {
  return approvals.map(({ by }) => by.name).join(', ');
}

/** Where a request stands once nothing is left to decide: its receipt, failure or rejection. */
export function StateNotice({ request }: { request: RequestView }): ReactElement {
  const translate = useTranslate();
  const language = useLanguage();
  const { state, receipt, rejection, failure, held } = request;
  const title = rejection ? translate(PANE.rejectedBy, { name: rejection.by.name }) : translate(STATES[state]);
  return (
    <Notice tone={TONES[state] ?? 'neutral'} title={title}>
      {receipt ? (
        <Facts
          facts={[
            [
              PANE.receipt,
              <b key="reference">
                <MailText>{receipt.reference}</MailText>
              </b>,
            ],
            [PANE.approvedBy, approverNames(request)],
            [PANE.confirmedAt, formatInstant(receipt.confirmedAt, language)],
            [PANE.checksum, <code key="hash">{shortHash(receipt.hash)}</code>],
          ]}
        />
      ) : (
        <p>{translate(failure ? FAILURES[failure] : held ? PANE.held : STATE_SENTENCES[state])}</p>
      )}
      {rejection && <Quote>{rejection.reason}</Quote>}
    </Notice>
  );
}

export function ChosenPartnerNotice({ onChange }: { onChange(): void }): ReactElement {
  const translate = useTranslate();
  return (
    <Notice tone="warning" title={translate(PARTNER_CHOICE.chosenByHand)}>
      <p>{translate(PARTNER_CHOICE.chosenNote)}</p>
      <Link inline onClick={onChange}>
        {translate(PARTNER_CHOICE.change)}
      </Link>
    </Notice>
  );
}

export function EscalationNotice({ escalation }: { escalation: NonNullable<RequestView['escalation']> }): ReactElement {
  const translate = useTranslate();
  const { by, role, note } = escalation;
  return (
    <Notice tone="neutral" title={translate(PANE.escalatedBy, { name: by.name, role: translate(ROLES[role]) })}>
      {note && <Quote>{note}</Quote>}
    </Notice>
  );
}

export function CallBackNotice({ callBack }: { callBack: NonNullable<RequestView['callBack']> }): ReactElement {
  const translate = useTranslate();
  const { by, phone, spokeTo } = callBack;
  return (
    <Notice tone="neutral" title={translate(CALL_BACK.recorded, { name: by.name, phone })}>
      <Quote>{spokeTo}</Quote>
    </Notice>
  );
}
