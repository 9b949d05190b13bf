import { Spinner } from '@fluentui/react-components';
import { type ReactElement, type ReactNode, useEffect, useState, useSyncExternalStore } from 'react';
import type { CaseView, Session } from '../../shared/api.ts';
import type { ApiClient } from '../api/client.ts';
import { CasePanel } from '../case/case-panel.tsx';
import { Notice } from '../case/notice.tsx';
import { Problem, problemOf } from '../case/problem.tsx';
import { useTranslate } from '../locales/language.ts';
import { PANE } from '../locales/pane.ts';
import type { ProblemCode } from '../locales/problems.ts';
import type { SelectedMail, Selection } from '../outlook/selection.ts';
import styles from './pane.module.css';

export function WithoutCase({ children }: { children: ReactNode }): ReactElement {
  return <main className={styles.waiting}>{children}</main>;
}

interface Opened {
  session: Session;
  initial: CaseView;
}

async function openCase(api: ApiClient, mail: SelectedMail): Promise<Opened> {
  const [session, initial] = await Promise.all([api.session(), mail.read().then((copy) => api.submit(copy))]);
  return { session, initial };
}

function MailCase({ api, mail }: { api: ApiClient; mail: SelectedMail }): ReactElement {
  const translate = useTranslate();
  const [outcome, setOutcome] = useState<Opened | ProblemCode>();

  useEffect(() => {
    if (!outcome) openCase(api, mail).catch(problemOf).then(setOutcome);
  }, [api, mail, outcome]);

  if (typeof outcome === 'object') return <CasePanel api={api} assertCurrent={mail.assertSelected} {...outcome} />;
  return (
    <WithoutCase>
      {outcome ? (
        <Problem code={outcome} onRetry={() => setOutcome(undefined)} />
      ) : (
        <Spinner size="small" label={translate(PANE.checking)} />
      )}
    </WithoutCase>
  );
}

export function Pane({ api, selection }: { api: ApiClient; selection: Selection }): ReactElement {
  const translate = useTranslate();
  const mail = useSyncExternalStore(selection.subscribe, selection.current);
  // The key discards all that belongs to the previous mail, answers still on their way included.
  if (mail) return <MailCase key={mail.key} api={api} mail={mail} />;
  return (
    <WithoutCase>
      <Notice tone="neutral" title={translate(PANE.noMail)} />
    </WithoutCase>
  );
}
