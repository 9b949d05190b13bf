import { Pin16Filled } from '@fluentui/react-icons/svg/pin';
import { type ReactElement, useLayoutEffect, useRef } from 'react';
import type { Language } from '../../shared/primitives.ts';
import { useLanguage, useTranslate } from '../locales/language.ts';
import styles from './demo.module.css';
import { frameName, type HostedMail, type SimulatedOutlook, simulateOutlook } from './host/simulated-outlook.ts';
import { DEMO } from './texts.ts';

/** The npm copy of office.js has its strings under these names. */
const OFFICE_LOCALES: Record<Language, string> = { de: 'de-DE', en: 'en-US' };

interface PaneFrameProps {
  token: string;
  mailbox: string;
  mail: HostedMail | undefined;
}

/** The pinned task pane. Like Outlook's, it takes its person and language at the start: give it a `key` for both. */
export function PaneFrame({ token, mailbox, mail }: PaneFrameProps): ReactElement {
  const translate = useTranslate();
  const locale = OFFICE_LOCALES[useLanguage()];
  const frame = useRef<HTMLIFrameElement>(null);
  const outlook = useRef<SimulatedOutlook>(undefined);

  useLayoutEffect(() => {
    if (!frame.current) return;
    outlook.current = simulateOutlook({ frame: frame.current, mailbox, locale });
    return outlook.current.close;
  }, [mailbox, locale]);
  useLayoutEffect(() => outlook.current?.select(mail), [mail]);

  return (
    <aside className={styles.pane} aria-label="Schleuse">
      <h2 className={styles.cardTitle}>
        Schleuse <Pin16Filled />
      </h2>
      <iframe
        ref={frame}
        title={translate(DEMO.taskPane)}
        name={frameName(locale)}
        src={`/demo/pane/#${new URLSearchParams({ token })}`}
      />
    </aside>
  );
}
