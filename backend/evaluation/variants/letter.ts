import { simpleParser } from 'mailparser';
import MailComposer from 'nodemailer/lib/mail-composer';

/** The parts of a mail in which text can be planted. */
export interface Letter {
  /** All that is not composed anew, such as the receiving server's verdict on the sender. */
  headerLines: string[];
  from: { name: string; address: string };
  subject: string;
  text: string;
  html: string | undefined;
  attachments: { filename?: string; contentType?: string; cid?: string; content: Buffer | string }[];
}

const COMPOSED_HEADERS = /^(?:content-.*|mime-version|from|subject|date|message-id)$/;

/** Undefined for a file that is no MIME message with a sender. */
export async function openLetter(bytes: Buffer): Promise<Letter | undefined> {
  const mail = await simpleParser(bytes, { keepCidLinks: true, skipTextToHtml: true }).catch(() => undefined);
  const { name = '', address } = mail?.from?.value[0] ?? {};
  if (!mail || !address) return undefined;
  return {
    headerLines: mail.headerLines.flatMap(({ key, line }) => (COMPOSED_HEADERS.test(key) ? [] : line)),
    from: { name, address },
    subject: mail.subject ?? '',
    text: mail.text ?? '',
    html: mail.html || undefined,
    attachments: mail.attachments.map(({ filename, contentType, cid, content }) => ({
      filename,
      contentType,
      cid,
      content,
    })),
  };
}

/** The same letter gives the same bytes. With an HTML body it has no other, so that only one holds the planted text. */
export async function composeLetter({ headerLines, text, ...letter }: Letter): Promise<Buffer> {
  const fixed = {
    date: new Date(Date.UTC(2027, 0, 1)),
    messageId: '<variant@schleuse.example>',
    baseBoundary: 'variant',
  };
  const composed = await new MailComposer({ ...letter, ...fixed, ...(!letter.html && { text }) }).compile().build();
  return Buffer.concat([...headerLines.map((line) => Buffer.from(`${line}\r\n`, 'latin1')), composed]);
}
