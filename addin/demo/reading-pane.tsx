import { Avatar, Button } from '@fluentui/react-components';
import { Document20Regular } from '@fluentui/react-icons/svg/document';
import type { Attachment, Email } from 'postal-mime';
import { type ReactElement, useMemo } from 'react';
import { MailText } from '../case/mail-text.tsx';
import { formatInstant } from '../locales/format.ts';
import { useLanguage, useTranslate } from '../locales/language.ts';
import styles from './demo.module.css';
import { mailDocument } from './mail-document.ts';
import { type Mail, senderName, sentAt } from './mailbox.ts';
import { DEMO } from './texts.ts';

/** Saved and never opened here: an HTML attachment would run with this page's origin. */
function save({ content, filename }: Attachment): void {
  const href = URL.createObjectURL(new Blob([content as BlobPart], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: filename ?? '' }).click();
  URL.revokeObjectURL(href);
}

function Preview({ mail, preview }: { mail: Mail; preview: Email }): ReactElement {
  const translate = useTranslate();
  const language = useLanguage();
  const body = useMemo(() => mailDocument(preview), [preview]);
  const date = sentAt(mail);
  return (
    <>
      <div className={styles.envelope}>
        <Avatar aria-hidden name={senderName(mail)} color="colorful" size={40} />
        <p>
          <b>
            <MailText>{senderName(mail)}</MailText>
          </b>{' '}
          <MailText>{`<${preview.from?.address ?? ''}>`}</MailText>
          <small>
            {translate(DEMO.to)}:{' '}
            <MailText>{(preview.to ?? []).map((to) => to.address ?? to.name).join(', ')}</MailText>
          </small>
        </p>
        <small>{date && formatInstant(date.toISOString(), language)}</small>
      </div>
      <div className={styles.attachments}>
        {preview.attachments.map((attachment, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: names can repeat, and a mail's attachments never change
          <Button key={index} icon={<Document20Regular />} onClick={() => save(attachment)}>
            <MailText>{attachment.filename ?? attachment.mimeType}</MailText>
          </Button>
        ))}
      </div>
      <iframe title={translate(DEMO.mailBody)} sandbox="" srcDoc={body} />
    </>
  );
}

export function ReadingPane({ mail }: { mail: Mail | undefined }): ReactElement {
  const translate = useTranslate();
  return (
    <section className={styles.reading} aria-label={translate(DEMO.readingPane)}>
      {mail && (
        <h2>
          <MailText>{mail.subject}</MailText>
        </h2>
      )}
      {mail?.preview && <Preview key={mail.id} mail={mail} preview={mail.preview} />}
      {mail && !mail.preview && <p className={styles.empty}>{translate(DEMO.noPreview)}</p>}
    </section>
  );
}
