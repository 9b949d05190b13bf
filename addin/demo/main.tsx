import { type ReactElement, useMemo, useState } from 'react';
import { mailbox, people } from '../../samples/people.json';
import { createApiClient } from '../api/client.ts';
import { Notice } from '../case/notice.tsx';
import { languageOf } from '../locales/language.ts';
import { createPageRoot, Page, prefersDark } from '../taskpane/page.tsx';
import { WithoutCase } from '../taskpane/pane.tsx';
import styles from './demo.module.css';
import { DropZone } from './drop-zone.tsx';
import { ApprovalLog, DraftInvoices } from './ledgers.tsx';
import { MailList } from './mail-list.tsx';
import { loadSamples, type Mail, openMail } from './mailbox.ts';
import { PaneFrame } from './pane-frame.tsx';
import { ReadingPane } from './reading-pane.tsx';
import { DEMO } from './texts.ts';
import { tokenInAddress } from './token.ts';
import { TopBar } from './top-bar.tsx';

const browserLanguage = languageOf(navigator.language);

function Demo({ secret, samples }: { secret: string; samples: Mail[] }): ReactElement {
  const [language, setLanguage] = useState(browserLanguage);
  const [personId, setPersonId] = useState(people[0]?.id ?? '');
  const [mails, setMails] = useState(samples);
  const [selected, setSelected] = useState(samples[0]);
  const token = `${secret}.${personId}`;
  const api = useMemo(() => createApiClient({ getToken: async () => token }), [token]);

  async function addFiles(files: File[]): Promise<void> {
    const added = await Promise.all(files.map(openMail));
    setMails((present) => [...added, ...present]);
    setSelected((present) => added[0] ?? present);
  }

  return (
    <Page language={language} dark={prefersDark()}>
      <div className={styles.demo}>
        <TopBar personId={personId} onPerson={setPersonId} onLanguage={setLanguage} />
        <MailList mails={mails} selected={selected} onSelect={setSelected} onFiles={addFiles} />
        <ReadingPane mail={selected} />
        <PaneFrame key={`${token} ${language}`} token={token} mailbox={mailbox} mail={selected} />
        <div className={styles.ledgers}>
          <ApprovalLog api={api} />
          <DraftInvoices api={api} />
        </div>
        <DropZone onFiles={addFiles} />
      </div>
    </Page>
  );
}

const secret = tokenInAddress();
// Pasting the link of a restarted demo changes only the fragment, which loads nothing by itself.
addEventListener('hashchange', () => location.reload());
createPageRoot().render(
  secret ? (
    <Demo secret={secret} samples={await loadSamples()} />
  ) : (
    <Page language={browserLanguage} dark={prefersDark()}>
      <WithoutCase>
        <Notice tone="neutral" title={DEMO.noToken[browserLanguage]} />
      </WithoutCase>
    </Page>
  ),
);
