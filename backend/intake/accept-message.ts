import libmime from 'libmime';
import { SchleuseError } from '../../shared/errors.ts';
import { MAX_MESSAGE_BYTES, messageTooLarge } from '../../shared/message-size.ts';
import { type HeaderBlock, readHeaders } from './headers.ts';

export function acceptSize(size: number): void {
  if (size === 0) throw new SchleuseError('empty_message', 'The file is empty.');
  if (size > MAX_MESSAGE_BYTES) throw messageTooLarge();
}

/** Only a multipart mail marks its own end, so a cut in the body of any other cannot be seen. */
function isCutOff(bytes: Buffer, headers: HeaderBlock): boolean {
  if (!headers.complete) return true;
  const { value, params } = libmime.parseHeaderValue(headers.all('content-type')[0] ?? '');
  if (!value.toLowerCase().startsWith('multipart/') || !params.boundary) return false;
  return bytes.lastIndexOf(`--${params.boundary}--`) < 0;
}

/** Refuses what is not one whole mail, before anything is stored. */
export function acceptMessage(bytes: Buffer): HeaderBlock {
  acceptSize(bytes.length);
  const headers = readHeaders(bytes);
  if (!headers) throw new SchleuseError('not_a_message', 'The file is not a mail in .eml format.');
  if (isCutOff(bytes, headers)) throw new SchleuseError('truncated_message', 'The mail is cut off before its end.');
  return headers;
}
