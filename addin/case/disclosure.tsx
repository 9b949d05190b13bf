import { ChevronRight12Regular } from '@fluentui/react-icons/svg/chevron-right';
import { type ReactElement, type ReactNode, type Ref, useState } from 'react';
import styles from './case.module.css';

interface DisclosureProps {
  title: string;
  initiallyOpen?: boolean;
  ref?: Ref<HTMLDetailsElement>;
  children: ReactNode;
}

/** Its content is not in the page until someone asks, so neither a search nor a screen reader meets it. */
export function Disclosure({ title, initiallyOpen = false, ref, children }: DisclosureProps): ReactElement {
  const [open, setOpen] = useState(initiallyOpen);
  return (
    <details
      ref={ref}
      className={styles.disclosure}
      open={open}
      onToggle={(event) => setOpen(event.currentTarget.open)}
    >
      <summary>
        <ChevronRight12Regular />
        {title}
      </summary>
      {open && <div>{children}</div>}
    </details>
  );
}
