import type { ReactElement } from 'react';
import styles from './evidence.module.css';

/** These reorder the letters after them, so that "fdp.exe" reads as "exe.pdf". */
const DIRECTION_CONTROLS = /[\u202a-\u202e\u2066-\u2069]/g;

/** Text that someone else wrote, isolated so that it cannot reorder the words around it. */
export function MailText({ children }: { children: string }): ReactElement {
  return <bdi>{children.replace(DIRECTION_CONTROLS, '\ufffd')}</bdi>;
}

/** The same inside one of the product's sentences, where it must be plain whose words are whose. */
export function MailValue({ children }: { children: string }): ReactElement {
  return (
    <span className={styles.mailValue}>
      <MailText>{children}</MailText>
    </span>
  );
}
