import type { ReactElement } from 'react';
import type { ActionPackage } from '../../shared/action-package.ts';
import { useTranslate } from '../locales/language.ts';
import { PANE } from '../locales/pane.ts';
import { DATA_CLASSES } from '../locales/terms.ts';
import styles from './case.module.css';
import { Facts } from './facts.tsx';
import { MailText } from './mail-text.tsx';
import { Quote } from './quote.tsx';
import { SectionHead } from './section-head.tsx';

function listOf(values: string[]): ReactElement | null {
  return values.length > 0 ? <MailText>{values.join(', ')}</MailText> : null;
}

/** Everything that leaves Schleuse with the package, word for word. */
export function Outgoing({
  offered,
  onEdit,
}: {
  offered: ActionPackage;
  onEdit: (() => void) | undefined;
}): ReactElement | null {
  const translate = useTranslate();
  const { message, recipients, dataRelease } = offered;
  if (!message && recipients.length === 0 && dataRelease.length === 0) return null;
  const dataClasses = new Set(dataRelease.map(({ dataClass }) => translate(DATA_CLASSES[dataClass])));
  return (
    <section className={styles.section} aria-label={translate(PANE.outgoing)}>
      <SectionHead title={PANE.outgoing} editLabel={PANE.edit} onEdit={message ? onEdit : undefined} />
      <Facts
        facts={[
          [PANE.recipients, listOf(recipients)],
          [PANE.subject, message && listOf([message.subject])],
          [PANE.attachments, message && listOf(message.attachments.map(({ name }) => name))],
          [PANE.dataRelease, listOf([...dataClasses])],
        ]}
      />
      {message && <Quote>{message.text}</Quote>}
    </section>
  );
}
