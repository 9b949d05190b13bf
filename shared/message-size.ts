import { SchleuseError } from './errors.ts';

/** Exchange Online's default limit is 35 MB before encoding. More would only fill memory and disk. */
export const MAX_MESSAGE_BYTES = 50 * 1024 * 1024;

export function messageTooLarge(): SchleuseError {
  return new SchleuseError('message_too_large', `The mail is larger than ${MAX_MESSAGE_BYTES / 1024 / 1024} MiB.`);
}
