import libmime from 'libmime';
import addressparser from 'nodemailer/lib/addressparser';
import { joinReadings } from '../join-readings.ts';
import { type Reading, type SourceFile, UnreadablePart } from '../reader.ts';
import { decodeText } from '../text/decode-text.ts';
import { contentOf, headerOf, type MimePart, splitMime } from './split-mime.ts';

function readPart(part: MimePart): Reading {
  const { node } = part;
  if (part.cutOff) throw new UnreadablePart('corrupt', 'The message is cut off.');
  if (node.multipart) return joinReadings(part.children.map(readPart));
  const file = { name: node.filename || '', bytes: contentOf(part), charset: node.charset || undefined };
  if (node.contentType !== 'text/plain' || node.filename) return { visible: [], hidden: [], files: [file] };
  return { visible: [{ text: decodeText(file) }], hidden: [] };
}

export async function readMessage({ bytes }: Pick<SourceFile, 'bytes'>): Promise<Reading> {
  const root = await splitMime(bytes);
  const [sender] = addressparser(headerOf(root, 'from'), { flatten: true });
  const message = {
    subject: libmime.decodeWords(headerOf(root, 'subject')),
    displayName: libmime.decodeWords(sender?.name ?? ''),
  };
  return { ...readPart(root), message };
}
