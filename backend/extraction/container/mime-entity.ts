import { readMessage } from '../message/read-message.ts';
import type { Budget, Reader, Reading } from '../reader.ts';

/** Reads MIME content that a wrapper holds. Its text is the body of the message around it, not a forwarded one. */
export async function readEntity(bytes: Uint8Array, budget: Budget): Promise<Reading> {
  const { visible, hidden, files, findings } = await (readMessage as Reader)({ name: '', bytes }, budget);
  return { visible: visible.map((text) => ({ role: 'body', ...text })), hidden, files, findings };
}

/** Goes by way of MIME, so that these bodies are compared and judged exactly like those of any other mail. */
export function readAlternatives({ plain, html }: { plain?: string; html?: string }, budget: Budget): Promise<Reading> {
  const part = (type: string, text: string | undefined): string =>
    text?.trim()
      ? `--=_\r\nContent-Type: ${type}; charset=utf-8\r\nContent-Transfer-Encoding: base64\r\n\r\n${Buffer.from(text).toString('base64')}\r\n`
      : '';
  const parts = part('text/plain', plain) + part('text/html', html);
  if (!parts) return Promise.resolve({ visible: [], hidden: [] });
  return readEntity(
    Buffer.from(`Content-Type: multipart/alternative; boundary="=_"\r\n\r\n${parts}--=_--\r\n`),
    budget,
  );
}
