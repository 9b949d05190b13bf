import { decompressRTF } from '@kenjiuno/decompressrtf';
import { joinReadings } from '../join-readings.ts';
import { type Budget, type Reading, type SourceFile, UnreadablePart } from '../reader.ts';
import { encapsulatedHtml } from '../rtf/encapsulated-html.ts';
import { readRtf } from '../rtf/read-rtf.ts';
import { decodeCodePage, WESTERN_CODE_PAGE } from './code-page.ts';
import { readAlternatives } from './mime-entity.ts';

/** The message properties that .msg and winmail.dat have in common, from [MS-OXPROPS]. */
export const TAG = {
  subject: 0x0037,
  representedName: 0x0042,
  representedAddress: 0x0065,
  transportHeaders: 0x007d,
  senderName: 0x0c1a,
  senderAddress: 0x0c1f,
  body: 0x1000,
  compressedRtf: 0x1009,
  html: 0x1013,
  displayName: 0x3001,
  attachmentData: 0x3701,
  shortFileName: 0x3704,
  fileName: 0x3707,
  mediaType: 0x370e,
  contentId: 0x3712,
  internetCodePage: 0x3fde,
  messageCodePage: 0x3ffd,
  senderSmtpAddress: 0x5d01,
  representedSmtpAddress: 0x5d02,
};
export const TYPE = { integer: 0x03, object: 0x0d, narrowText: 0x1e, wideText: 0x1f, binary: 0x102 };

/** Compressed RTF grows at most ninefold, and the library holds each byte as a number. */
const RTF_MEMORY_FACTOR = 9;

export class MapiProperties {
  readonly #values = new Map<number, { type: number; bytes: Buffer }>();
  /** Of the texts that are not in Unicode. */
  codePage = WESTERN_CODE_PAGE;

  set(tag: number, type: number, bytes: Buffer): void {
    this.#values.set(tag, { type, bytes });
  }

  bytes(tag: number): Buffer | undefined {
    return this.#values.get(tag)?.bytes;
  }

  integer(tag: number): number | undefined {
    return this.bytes(tag)?.readUInt32LE();
  }

  text(tag: number, codePage = this.codePage): string {
    const value = this.#values.get(tag);
    if (!value) return '';
    const text = value.type === TYPE.wideText ? value.bytes.toString('utf16le') : decodeCodePage(value.bytes, codePage);
    return text.split('\0', 1)[0] ?? '';
  }
}

export function toFile(attachment: MapiProperties, bytes: Uint8Array): SourceFile {
  const name = attachment.text(TAG.fileName) || attachment.text(TAG.shortFileName) || attachment.text(TAG.displayName);
  return { name, bytes, ...(attachment.text(TAG.contentId) && { inline: true }) };
}

/** The body that Outlook shows: HTML, or else RTF, or else plain text. */
export async function readBody(message: MapiProperties, budget: Budget): Promise<Reading> {
  const plain = message.text(TAG.body);
  const stored = message.text(TAG.html, message.integer(TAG.internetCodePage));
  const rtf = stored ? undefined : decompress(message.bytes(TAG.compressedRtf), budget);
  const html = rtf ? encapsulatedHtml(rtf) : stored;
  if (!rtf || html !== undefined) return readAlternatives({ plain, html }, budget);
  const reading = await readRtf({ name: '', bytes: rtf }, budget);
  // As a message of plain text, it is parted into body, signature and history. That would move marks and anchors.
  const [only] = reading.visible;
  if (only?.marks || reading.hidden.some(({ anchor }) => anchor)) return reading;
  return joinReadings([await readAlternatives({ plain: only?.text }, budget), { ...reading, visible: [] }]);
}

function decompress(compressed: Buffer | undefined, budget: Budget): Buffer | undefined {
  if (!compressed?.length) return undefined;
  // The library believes the stated length, and would read on past the end.
  if (compressed.readUInt32LE() > compressed.length)
    throw new UnreadablePart('corrupt', 'The message body is cut off.');
  budget.unpack(compressed.length * RTF_MEMORY_FACTOR);
  return Buffer.from(decompressRTF([...compressed]));
}
