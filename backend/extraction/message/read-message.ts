import libmime from 'libmime';
import { parseMailboxes } from '../../values/mailboxes.ts';
import type { Reading, SourceFile } from '../reader.ts';
import { readBody } from './read-body.ts';
import { headerOf, type MimePart, splitMime } from './split-mime.ts';

function isCutOff(part: MimePart): boolean {
  return part.cutOff || part.children.some(isCutOff);
}

export async function readMessage({ bytes }: Pick<SourceFile, 'bytes'>): Promise<Reading> {
  const root = await splitMime(bytes);
  const [sender] = parseMailboxes(headerOf(root, 'from'));
  const message = {
    subject: libmime.decodeWords(headerOf(root, 'subject')),
    displayName: sender?.name ?? '',
  };
  return { ...(await readBody(root)), message, ...(isCutOff(root) && { cutOff: true }) };
}
