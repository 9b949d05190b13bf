import PostalMime, { type Email } from 'postal-mime';
import type { HostedMail } from './host/simulated-outlook.ts';

/** Parsing runs on the page's own thread, and a file of any size can be dropped. */
const MAX_PREVIEW_BYTES = 20 * 1024 * 1024;

const SAMPLE_ADDRESSES = import.meta.glob<string>('../../samples/mail/*.eml', {
  query: '?url',
  import: 'default',
  eager: true,
});

export interface Mail extends HostedMail {
  /** Absent where the file is no mail. The pane gets the file all the same, and says what is wrong with it. */
  preview: Email | undefined;
}

export async function openMail(file: File): Promise<Mail> {
  const parsed = file.size > MAX_PREVIEW_BYTES ? undefined : await PostalMime.parse(file).catch(() => undefined);
  const preview = parsed?.from || parsed?.subject ? parsed : undefined;
  return { id: crypto.randomUUID(), subject: preview?.subject ?? file.name, file, preview };
}

export function loadSamples(): Promise<Mail[]> {
  return Promise.all(
    Object.values(SAMPLE_ADDRESSES).map(async (address) => {
      const response = await fetch(address);
      return openMail(new File([await response.blob()], address));
    }),
  );
}

export function senderName({ preview }: Mail): string {
  return preview?.from?.name || preview?.from?.address || '?';
}

/** The `Date` header is the sender's text and need not be a date. */
export function sentAt({ preview }: Mail): Date | undefined {
  const date = new Date(preview?.date ?? Number.NaN);
  return Number.isNaN(date.getTime()) ? undefined : date;
}
