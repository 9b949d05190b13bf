import { Link } from '@fluentui/react-components';
import { type ReactElement, useState } from 'react';
import { useTranslate } from '../locales/language.ts';
import { PANE } from '../locales/pane.ts';
import styles from './evidence.module.css';
import { MailText } from './mail-text.tsx';

/** Shown at a time, so that megabytes of hidden text cannot freeze the pane. Longer than any text in a package. */
const STEP_LENGTH = 12_000;

/** A block of words that are not the pane's own. */
export function Quote({ children }: { children: string }): ReactElement {
  const translate = useTranslate();
  const [length, setLength] = useState(STEP_LENGTH);
  return (
    <>
      <blockquote className={styles.quote}>
        <MailText>{children.slice(0, length)}</MailText>
      </blockquote>
      {children.length > length && <Link onClick={() => setLength(length * 2)}>{translate(PANE.showMore)}</Link>}
    </>
  );
}
