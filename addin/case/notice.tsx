import { CheckmarkCircle20Filled } from '@fluentui/react-icons/svg/checkmark-circle';
import { Info20Regular } from '@fluentui/react-icons/svg/info';
import { Prohibited20Filled } from '@fluentui/react-icons/svg/prohibited';
import { Warning20Filled } from '@fluentui/react-icons/svg/warning';
import type { ReactElement, ReactNode } from 'react';
import styles from './notice.module.css';

const ICONS = {
  neutral: Info20Regular,
  success: CheckmarkCircle20Filled,
  warning: Warning20Filled,
  danger: Prohibited20Filled,
};

export type Tone = keyof typeof ICONS;

interface NoticeProps {
  tone: Tone;
  title: string;
  children?: ReactNode;
}

export function Notice({ tone, title, children }: NoticeProps): ReactElement {
  const Icon = ICONS[tone];
  return (
    <div className={styles.notice} data-tone={tone} role={tone === 'warning' || tone === 'danger' ? 'alert' : 'status'}>
      <p className={styles.title}>
        <Icon />
        {title}
      </p>
      {children}
    </div>
  );
}
