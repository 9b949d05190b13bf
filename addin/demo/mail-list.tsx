import { Avatar, Button } from '@fluentui/react-components';
import { ArrowUpload16Regular } from '@fluentui/react-icons/svg/arrow-upload';
import { Attach16Regular } from '@fluentui/react-icons/svg/attach';
import { type ReactElement, useRef } from 'react';
import { MailText } from '../case/mail-text.tsx';
import { LOCALES, useLanguage, useTranslate } from '../locales/language.ts';
import styles from './demo.module.css';
import { type Mail, senderName, sentAt } from './mailbox.ts';
import { DEMO } from './texts.ts';

interface MailListProps {
  mails: Mail[];
  selected: Mail | undefined;
  onSelect(mail: Mail): void;
  onFiles(files: File[]): void;
}

function FilePicker({ onFiles }: Pick<MailListProps, 'onFiles'>): ReactElement {
  const translate = useTranslate();
  const input = useRef<HTMLInputElement>(null);
  return (
    <div className={styles.filePicker}>
      <Button size="small" icon={<ArrowUpload16Regular />} onClick={() => input.current?.click()}>
        {translate(DEMO.pickFile)}
      </Button>
      <small>{translate(DEMO.dropHint)}</small>
      <input
        ref={input}
        type="file"
        accept=".eml,.msg"
        multiple
        hidden
        onChange={({ target }) => {
          onFiles([...(target.files ?? [])]);
          // Otherwise picking the same file again would go unnoticed.
          target.value = '';
        }}
      />
    </div>
  );
}

export function MailList({ mails, selected, onSelect, onFiles }: MailListProps): ReactElement {
  const translate = useTranslate();
  const locale = LOCALES[useLanguage()];
  return (
    <nav className={styles.inbox} aria-label={translate(DEMO.inbox)}>
      <h2 className={styles.cardTitle}>{translate(DEMO.inbox)}</h2>
      <ul>
        {mails.map((mail) => (
          <li key={mail.id}>
            <button
              type="button"
              className={styles.mail}
              aria-current={mail === selected}
              onClick={() => onSelect(mail)}
            >
              <Avatar aria-hidden name={senderName(mail)} color="colorful" />
              <b>
                <MailText>{senderName(mail)}</MailText>
              </b>
              <small>{sentAt(mail)?.toLocaleTimeString(locale, { timeStyle: 'short' })}</small>
              <MailText>{mail.subject}</MailText>
              {Boolean(mail.preview?.attachments.length) && (
                <Attach16Regular aria-label={translate(DEMO.hasAttachment)} />
              )}
            </button>
          </li>
        ))}
      </ul>
      <FilePicker onFiles={onFiles} />
    </nav>
  );
}
