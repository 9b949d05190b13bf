import { type ReactElement, useMemo, useRef, useState } from 'react';
import type { CaseView, RequestView } from '../../shared/api.ts';
import type { CaseTypeInfo } from '../../shared/case-type.ts';
import type { Localized, Passage } from '../../shared/primitives.ts';
import { FINDINGS } from '../locales/findings.ts';
import { useTranslate } from '../locales/language.ts';
import { PANE } from '../locales/pane.ts';
import { ACTIONS } from '../locales/terms.ts';
import styles from './case.module.css';
import { CaseHeader } from './case-header.tsx';
import { Disclosure } from './disclosure.tsx';
import { Evidence, type Focus } from './evidence.tsx';
import { Facts } from './facts.tsx';
import { MailText } from './mail-text.tsx';
import { isOpen, type Step } from './next-steps.ts';
import { OtherReading } from './other-reading.tsx';
import { Outgoing } from './outgoing.tsx';
import { PartList } from './part-list.tsx';
import { Quote } from './quote.tsx';
import { SectionHead } from './section-head.tsx';
import { CallBackNotice, ChosenPartnerNotice, EscalationNotice, StateNotice } from './state-notice.tsx';
import { StopNotice } from './stop-notice.tsx';
import { ValueList } from './value-list.tsx';
import { passagesOf, type ValueRow, valueRowsOf } from './value-rows.ts';
import { oneOfEachCode, Warnings } from './warnings.tsx';
import { WithheldList } from './withheld-list.tsx';

interface RequestProps {
  view: CaseView;
  request: RequestView;
}

function headingOf(request: RequestView, rows: ValueRow[]): Localized {
  if (!request.decision.package || rows.every((row) => row.old === row.new)) return PANE.readValues;
  return rows.some(({ old }) => old !== null) ? PANE.changedValues : PANE.newValues;
}

function Particulars({ view, request }: RequestProps): ReactElement {
  const translate = useTranslate();
  const offered = request.decision.package;
  const notes = [...view.findings, ...request.decision.findings].filter(({ severity }) => severity === 'info');
  return (
    <Disclosure title={translate(PANE.details)}>
      {oneOfEachCode(notes).map(({ code }) => (
        <p key={code}>{translate(FINDINGS[code])}</p>
      ))}
      <Facts
        facts={[
          [PANE.subject, <MailText key="subject">{view.subject}</MailText>],
          [PANE.revision, request.revision],
          [PANE.checksum, offered && <code key="hash">{offered.hash}</code>],
        ]}
      />
    </Disclosure>
  );
}

interface RequestDetailsProps extends RequestProps {
  caseType: CaseTypeInfo | undefined;
  caseTypes: CaseTypeInfo[];
  onStep(step: Step): void;
}

/** The effect first, then its evidence. */
export function RequestDetails({ view, request, caseType, caseTypes, onStep }: RequestDetailsProps): ReactElement {
  const translate = useTranslate();
  const { decision, state, escalation, callBack, otherReading } = request;
  const { reasons, package: offered } = decision;
  const texts = caseType?.texts;
  const rows = useMemo(() => valueRowsOf(decision, caseType), [decision, caseType]);
  const passages = useMemo(() => passagesOf(decision, rows), [decision, rows]);
  const [focus, setFocus] = useState<Focus | undefined>(passages[0] && { passage: passages[0], chosen: false });
  const withheld = useRef<HTMLDetailsElement>(null);
  const canCorrect = caseType !== undefined && request.actions.includes('correct');
  const editBy = (step: Step): (() => void) | undefined => (canCorrect ? () => onStep(step) : undefined);
  const isPartnerChosen = decision.partner !== null && request.actions.includes('choose_partner');
  const said = new Set<string>(state === 'stopped' ? reasons.map(({ code }) => code) : []);
  const warnings = [...view.findings, ...decision.findings].filter(
    ({ severity, code, withheldId, passage }) => severity !== 'info' && (!said.has(code) || withheldId || passage),
  );

  const show = (passage: Passage): void => setFocus({ passage, chosen: true });
  function showWithheld(): void {
    if (!withheld.current) return;
    withheld.current.open = true;
    withheld.current.querySelector('summary')?.focus();
    // Its content is rendered after the toggle event.
    withheld.current.addEventListener('toggle', () => requestAnimationFrame(() => withheld.current?.scrollIntoView()), {
      once: true,
    });
  }

  return (
    <>
      <CaseHeader request={request} sender={view.original.sender} texts={texts} />
      {state === 'stopped' && <StopNotice decision={decision} texts={texts} onShow={show} />}
      {!isOpen(request) && <StateNotice request={request} />}
      {escalation && (isOpen(request) || state === 'manual') && <EscalationNotice escalation={escalation} />}
      {callBack && state === 'review' && <CallBackNotice callBack={callBack} />}
      {isPartnerChosen && <ChosenPartnerNotice onChange={() => onStep('choose_partner')} />}
      <Warnings
        warnings={warnings}
        onShow={show}
        onShowWithheld={showWithheld}
        otherReading={
          otherReading && (
            <OtherReading reading={otherReading} segments={view.segments} caseTypes={caseTypes} onShow={show} />
          )
        }
      />
      {offered && <Outgoing offered={offered} onEdit={editBy('edit_reply')} />}
      {(rows.length > 0 || canCorrect) && (
        <section className={styles.section}>
          <SectionHead title={headingOf(request, rows)} editLabel={ACTIONS.correct} onEdit={editBy('correct')} />
          <ValueList rows={rows} texts={texts} selected={focus?.passage} onSelect={show} />
        </section>
      )}
      {focus && <Evidence view={view} focus={focus} passages={passages} />}
      {offered?.quoted && (
        <section className={styles.section}>
          <h2>{translate(PANE.quoted)}</h2>
          <Quote>{offered.quoted}</Quote>
        </section>
      )}
      <div>
        <WithheldList ref={withheld} view={view} />
        <PartList parts={view.parts} />
        <Particulars view={view} request={request} />
      </div>
    </>
  );
}
