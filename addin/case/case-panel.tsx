import { Button, Field, Select } from '@fluentui/react-components';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import type { CaseView, RequestView, Session } from '../../shared/api.ts';
import type { CaseTypeInfo } from '../../shared/case-type.ts';
import type { ApiClient } from '../api/client.ts';
import { useTranslate } from '../locales/language.ts';
import { PANE } from '../locales/pane.ts';
import { STATES } from '../locales/terms.ts';
import styles from './case.module.css';
import { DecisionBar } from './decision-bar.tsx';
import { onFirstClick } from './first-click.ts';
import { isOpen, mayTake, type Step } from './next-steps.ts';
import { Problem } from './problem.tsx';
import { RequestDetails } from './request-details.tsx';
import { useCase } from './use-case.ts';

function caseTypeOf({ decision }: RequestView, { caseTypes }: Session): CaseTypeInfo | undefined {
  return caseTypes.find(({ caseType }) => caseType === decision.caseType);
}

/** One that awaits approval comes first: a new sender, for one, is what its stopped sibling waits for. */
function firstToShow({ requests }: CaseView): number {
  return Math.max(
    0,
    requests.findIndex(({ state }) => state === 'review'),
  );
}

interface RequestPickerProps {
  requests: RequestView[];
  session: Session;
  index: number;
  onPick(index: number): void;
}

function RequestPicker({ requests, session, index, onPick }: RequestPickerProps): ReactElement {
  const translate = useTranslate();
  const open = requests.filter(isOpen).length;
  return (
    <nav className={styles.picker} aria-label={translate(PANE.requestPicker)}>
      <Field label={translate(PANE.requests, { count: requests.length, open })}>
        <Select value={index} onChange={(_event, { value }) => onPick(Number(value))}>
          {requests.map((request, position) => (
            <option key={request.id} value={position}>
              {position + 1}. {translate(caseTypeOf(request, session)?.texts.title ?? PANE.otherMail)} ·{' '}
              {translate(STATES[request.state])}
            </option>
          ))}
        </Select>
      </Field>
    </nav>
  );
}

interface CasePanelProps {
  api: ApiClient;
  session: Session;
  initial: CaseView;
  assertCurrent(): void;
}

/** One case. Give it a `key` for each case, so that nothing of one is carried over to the next. */
export function CasePanel({ session, ...options }: CasePanelProps): ReactElement | null {
  const translate = useTranslate();
  const live = useCase(options);
  const { view, problem, faultyField } = live;
  const [picked, setPicked] = useState({ index: firstToShow(view), among: view.requests.length });
  // A request that has been added since is the one to look at.
  const index = view.requests.length > picked.among ? view.requests.length - 1 : picked.index;
  const [typedReplies, setTypedReplies] = useState<Record<string, string>>({});
  const [chosenForm, setForm] = useState<Step>();
  const details = useRef<HTMLElement>(null);
  const request = view.requests[index];
  const stage = `${request?.id} ${request?.revision} ${request?.state} ${request?.escalation?.role}`;

  // biome-ignore lint/correctness/useExhaustiveDependencies: the news of each new stage is at the top
  useEffect(() => {
    details.current?.scrollTo({ top: 0 });
  }, [stage]);

  if (!request) return null;
  const caseType = caseTypeOf(request, session);
  const form = chosenForm && mayTake(request, chosenForm) ? chosenForm : undefined;
  const nextOpen = isOpen(request) || form ? -1 : view.requests.findIndex(isOpen);
  const key = `${request.id} ${request.revision}`;

  function showForm(next: Step | undefined): void {
    live.dismissProblem();
    setForm(next);
    // The form's controls go away, and the keyboard would lose its place with them.
    if (!next) details.current?.focus({ preventScroll: true });
  }

  function pick(next: number): void {
    live.dismissProblem();
    setForm(undefined);
    setPicked({ index: next, among: view.requests.length });
  }

  function pickNextOpen(): void {
    pick(nextOpen);
    showForm(undefined);
  }

  return (
    <div className={styles.panel}>
      {view.requests.length > 1 && (
        <RequestPicker requests={view.requests} session={session} index={index} onPick={pick} />
      )}
      <main ref={details} className={styles.details} tabIndex={-1}>
        <RequestDetails
          key={key}
          view={view}
          request={request}
          caseType={caseType}
          caseTypes={session.caseTypes}
          onStep={showForm}
        />
      </main>
      <footer className={styles.decision}>
        {problem && !(form && faultyField) && <Problem code={problem} />}
        {nextOpen >= 0 && (
          <Button appearance="primary" onClick={onFirstClick(pickNextOpen)}>
            {translate(PANE.nextRequest)}
          </Button>
        )}
        <DecisionBar
          key={key}
          live={live}
          request={request}
          session={session}
          caseType={caseType}
          form={form}
          onForm={showForm}
          typedReply={typedReplies[request.id]}
          onTypedReply={(text) => setTypedReplies({ ...typedReplies, [request.id]: text })}
        />
      </footer>
    </div>
  );
}
