import { Badge } from '@fluentui/react-components';
import { ShieldCheckmark16Filled } from '@fluentui/react-icons/svg/shield-checkmark';
import { ShieldError16Filled } from '@fluentui/react-icons/svg/shield-error';
import type { ReactElement } from 'react';
import type { ActionPackage } from '../../shared/action-package.ts';
import type { RequestView } from '../../shared/api.ts';
import type { CaseTypeTexts } from '../../shared/case-type.ts';
import type { SenderEvidence } from '../../shared/original.ts';
import { formatMoney } from '../locales/format.ts';
import { useLanguage, useTranslate } from '../locales/language.ts';
import { PANE } from '../locales/pane.ts';
import { AUTHENTICATION, RISKS, TARGETS } from '../locales/terms.ts';
import styles from './case.module.css';
import { MailText, MailValue } from './mail-text.tsx';

const RISK_COLOURS = { low: 'informative', medium: 'warning', high: 'danger' } as const;

function Sender({ sender, needsTrust }: { sender: SenderEvidence; needsTrust: boolean }): ReactElement {
  const translate = useTranslate();
  const { address, authentication } = sender;
  // Where nothing would be done, an unconfirmed sender is no cause for alarm.
  const look = needsTrust ? authentication : 'claimed';
  return (
    <div className={styles.sender}>
      {address && <MailText>{address}</MailText>}
      <span data-authentication={look}>
        {look === 'verified' && <ShieldCheckmark16Filled />}
        {look === 'failed' && <ShieldError16Filled />}
        {translate(AUTHENTICATION[authentication])}
      </span>
    </div>
  );
}

interface EffectProps {
  offered: ActionPackage;
  phrase: string;
  partnerName: string | undefined;
}

function Effect({ offered, phrase, partnerName }: EffectProps): ReactElement {
  const translate = useTranslate();
  const language = useLanguage();
  const { objectId, targetSystem, amount, changes } = offered;
  const [before, after] = phrase.split('{objectId}');
  const target = TARGETS[targetSystem];
  const isAmountListed = changes.some((change) => change.kind === 'money' && change.new === amount?.minorUnits);
  return (
    <div className={styles.effect}>
      <h2>
        {before}
        {after !== undefined && (objectId === partnerName ? partnerName : <MailValue>{objectId}</MailValue>)}
        {after}
      </h2>
      <p>
        {translate(PANE.target)}: {target ? translate(target) : targetSystem}
        {amount && !isAmountListed && ` · ${formatMoney(amount.minorUnits, amount.currency, language)}`}
        <Badge appearance="tint" color={RISK_COLOURS[offered.riskClass]}>
          {translate(RISKS[offered.riskClass])}
        </Badge>
      </p>
    </div>
  );
}

interface CaseHeaderProps {
  request: RequestView;
  sender: SenderEvidence;
  texts: CaseTypeTexts | undefined;
}

export function CaseHeader({ request, sender, texts }: CaseHeaderProps): ReactElement {
  const translate = useTranslate();
  const { partner, package: offered } = request.decision;
  const phrase = texts?.[request.state === 'done' ? 'done' : 'action'];
  return (
    <>
      <div>
        <h1 className={styles.title}>
          {translate(texts?.title ?? PANE.otherMail)}
          {partner && <MailText>{partner.name}</MailText>}
        </h1>
        <Sender sender={sender} needsTrust={request.state !== 'manual'} />
      </div>
      {offered && request.state !== 'rejected' && (
        <Effect
          offered={offered}
          partnerName={partner?.name}
          phrase={phrase ? translate(phrase) : `${offered.actionType} {objectId}`}
        />
      )}
    </>
  );
}
