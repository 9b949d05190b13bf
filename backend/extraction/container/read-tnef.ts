import { asBuffer } from '../bytes.ts';
import { MAX_PARTS } from '../limits.ts';
import { type Reader, type SourceFile, UnreadablePart } from '../reader.ts';
import { Cursor } from './cursor.ts';
import { MapiProperties, readBody, TAG, TYPE, toFile } from './mapi.ts';

/** The layout follows [MS-OXTNEF]. */
const HEADER_LENGTH = 6;
const ATTRIBUTE_OVERHEAD = 11;
const ATTRIBUTE = {
  body: 0x800c,
  attachmentData: 0x800f,
  attachmentTitle: 0x8010,
  attachmentStart: 0x9002,
  messageProperties: 0x9003,
  attachmentProperties: 0x9005,
  codePage: 0x9007,
};
const GUID_LENGTH = 16;
const FIRST_NAMED_TAG = 0x8000;
const MULTIPLE = 0x1000;
const VARIABLE_TYPES = new Set([TYPE.object, TYPE.narrowText, TYPE.wideText, TYPE.binary]);
/** Values of any other fixed type take four bytes. */
const FIXED_LENGTHS: Record<number, number> = { 5: 8, 6: 8, 7: 8, 20: 8, 64: 8, 72: GUID_LENGTH };

/** Reads winmail.dat, in which Outlook wraps a rich-text body and the attachments. */
export const readTnef: Reader = async ({ bytes }, budget) => {
  const cursor = new Cursor(asBuffer(bytes));
  const message = new MapiProperties();
  const attachments: MapiProperties[] = [];
  cursor.take(HEADER_LENGTH);
  while (cursor.remaining >= ATTRIBUTE_OVERHEAD) {
    cursor.take(1);
    const id = cursor.integer() & 0xffff;
    const data = cursor.take(cursor.integer());
    cursor.take(2);
    const attachment = attachments.at(-1);
    if (id === ATTRIBUTE.codePage) message.codePage = data.readUInt32LE() || message.codePage;
    else if (id === ATTRIBUTE.body) message.set(TAG.body, TYPE.narrowText, data);
    else if (id === ATTRIBUTE.messageProperties) readProperties(data, message);
    else if (id === ATTRIBUTE.attachmentStart && attachments.length <= MAX_PARTS)
      attachments.push(new MapiProperties());
    else if (id === ATTRIBUTE.attachmentTitle) attachment?.set(TAG.shortFileName, TYPE.narrowText, data);
    else if (id === ATTRIBUTE.attachmentData) attachment?.set(TAG.attachmentData, TYPE.binary, data);
    else if (id === ATTRIBUTE.attachmentProperties && attachment) readProperties(data, attachment);
  }
  // Gateways append a line break; anything else is the stump of an attribute.
  if (/[^\0\r\n]/.test(cursor.take(cursor.remaining).toString('latin1'))) {
    throw new UnreadablePart('corrupt', 'The winmail.dat is cut off.');
  }
  const body = await readBody(message, budget);
  const files = attachments.map((attachment): SourceFile => {
    attachment.codePage = message.codePage;
    return toFile(attachment, attachment.bytes(TAG.attachmentData) ?? Buffer.alloc(0));
  });
  return { ...body, files: [...(body.files ?? []), ...files] };
};

function readProperties(bytes: Buffer, properties: MapiProperties): void {
  const cursor = new Cursor(bytes);
  for (let left = cursor.integer(); left > 0; left--) {
    const declaredType = cursor.integer(2);
    const tag = cursor.integer(2);
    if (tag >= FIRST_NAMED_TAG) {
      cursor.take(GUID_LENGTH);
      if (cursor.integer() === 0) cursor.integer();
      else cursor.sized();
    }
    const type = declaredType & ~MULTIPLE;
    const isVariable = VARIABLE_TYPES.has(type);
    for (let count = isVariable || declaredType & MULTIPLE ? cursor.integer() : 1; count > 0; count--) {
      const value = isVariable ? cursor.sized() : cursor.take(FIXED_LENGTHS[type] ?? 4);
      // An object starts with the id of its interface; an embedded message follows as a winmail.dat of its own.
      properties.set(tag, type, type === TYPE.object ? value.subarray(GUID_LENGTH) : value);
    }
  }
}
