import { Badge } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import type { Part } from '../../shared/extraction.ts';
import { useTranslate } from '../locales/language.ts';
import { PANE } from '../locales/pane.ts';
import { PART_STATUSES } from '../locales/terms.ts';
import styles from './case.module.css';
import { Disclosure } from './disclosure.tsx';
import { MailText } from './mail-text.tsx';

function isFaulty({ status, incidental }: Part): boolean {
  return status !== 'extracted' && !incidental;
}

export function PartList({ parts }: { parts: Part[] }): ReactElement | null {
  const translate = useTranslate();
  if (parts.length === 0) return null;
  const unread = parts.filter(isFaulty).length;
  const title = translate(unread > 0 ? PANE.partsUnread : PANE.parts, { count: parts.length, unread });
  return (
    <Disclosure title={title} initiallyOpen={unread > 0}>
      {parts.map((part) => (
        <p key={part.id} className={styles.part} data-nested={part.parentId !== null}>
          {part.name ? <MailText>{part.name}</MailText> : <i>{translate(PANE.unnamed)}</i>}
          <Badge appearance="tint" color={isFaulty(part) ? 'danger' : 'informative'}>
            {translate(part.incidental ? PANE.incidental : PART_STATUSES[part.status])}
          </Badge>
        </p>
      ))}
    </Disclosure>
  );
}
