import { Link } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import type { CaseTypeTexts } from '../../shared/case-type.ts';
import type { Decision } from '../../shared/decision.ts';
import type { Passage } from '../../shared/primitives.ts';
import type { Reason } from '../../shared/reasons.ts';
import { formatIban } from '../locales/format.ts';
import { GATE_RULES } from '../locales/gate.ts';
import { useTranslate } from '../locales/language.ts';
import { PANE } from '../locales/pane.ts';
import { REASONS } from '../locales/reasons.ts';
import { STATES } from '../locales/terms.ts';
import { MailValue } from './mail-text.tsx';
import { adviceOn } from './next-steps.ts';
import { Notice } from './notice.tsx';

/** A mail that lists a thousand accounts must not push the next step out of sight. */
const MAX_SUBJECTS = 5;

/** Their next step is a call to the partner. */
const CALL_MATTERS: Reason['code'][] = ['sender_not_authenticated', 'unknown_bank_account', 'unknown_recipient'];

interface StopNoticeProps {
  decision: Decision;
  texts: CaseTypeTexts | undefined;
  onShow(passage: Passage): void;
}

/** The fields and values at fault, for reasons of one code. */
function Subjects({
  reasons,
  texts,
  onShow,
}: Omit<StopNoticeProps, 'decision'> & { reasons: Reason[] }): ReactElement[] {
  const translate = useTranslate();
  const bySubject = new Map(reasons.map((reason) => [reason.value || reason.field, reason]));
  bySubject.delete(undefined);
  return [...bySubject].slice(0, MAX_SUBJECTS).map(([subject, { code, field, value, passages = [] }]) => {
    const label = field === undefined ? undefined : texts?.labels[field];
    const rule = code === 'output_blocked' && GATE_RULES[field ?? ''];
    return (
      <p key={subject}>
        {rule && <b>{translate(rule)} </b>}
        {value ? (
          <MailValue>{code === 'unknown_bank_account' ? formatIban(value) : value}</MailValue>
        ) : (
          <b>{label && translate(label)}</b>
        )}
        {passages.length > 1 &&
          passages.map((passage, index) => (
            <Link key={`${passage.segmentId} ${passage.start}`} inline onClick={() => onShow(passage)}>
              {translate(PANE.numberedPassage, { number: index + 1 })}
            </Link>
          ))}
      </p>
    );
  });
}

export function StopNotice({ decision, texts, onShow }: StopNoticeProps): ReactElement {
  const translate = useTranslate();
  const { reasons, partner } = decision;
  const { code: gravest, why, next } = adviceOn(decision);
  const [, ...others] = new Set(reasons.map(({ code }) => code));
  const subjectsOf = (code: Reason['code']): ReactElement => (
    <Subjects reasons={reasons.filter((reason) => reason.code === code)} texts={texts} onShow={onShow} />
  );
  return (
    <Notice tone="danger" title={translate(STATES.stopped)}>
      <h2>{translate(why)}</h2>
      {subjectsOf(gravest)}
      <p>
        <b>{translate(PANE.nextStep)}:</b> {translate(next)}
      </p>
      {partner?.phone && CALL_MATTERS.includes(gravest) && (
        <p>
          {translate(PANE.storedPhone)}: <strong>{partner.phone}</strong>
        </p>
      )}
      {others.map((code) => (
        <div key={code}>
          <p>
            {translate(PANE.alsoStopped)}: {translate(REASONS[code].why)}
          </p>
          {subjectsOf(code)}
        </div>
      ))}
    </Notice>
  );
}
