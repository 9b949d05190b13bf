import libmime from 'libmime';
import { joinReadings } from '../join-readings.ts';
import type { Budget, Reading } from '../reader.ts';
import { type Streams, writeStreams } from './compound-file.ts';
import { MapiProperties, readBody, TAG, TYPE, toFile } from './mapi.ts';
import { readEntity } from './mime-entity.ts';

export const PROPERTY_STREAM = '__properties_version1.0';
const VALUE_STREAM = /^__substg1\.0_([\da-f]{4})([\da-f]{4})$/i;
const ATTACHMENT_FOLDER = /^__attach_version1\.0_#[\da-f]{8}$/i;
const OBJECT_FOLDER = '__substg1.0_3701000D';
const ENTRY_LENGTH = 16;
/** The property stream's header is 32 bytes long at the top, and 24 in an embedded message. */
const HEADER_LENGTH = { top: 32, embedded: 24 };
/** Narrow texts are never in these, though the body was sent in them. */
const TRANSPORT_CODE_PAGES: Record<number, number> = { 50220: 932, 50221: 932, 50222: 932, 65001: 1252 };
const ADDRESS = /^[^\s<>@",;]+@[^\s<>@",;]+$/;

export async function readMsg(streams: Streams, budget: Budget): Promise<Reading> {
  const message = readProperties(streams);
  const table = streams.get(PROPERTY_STREAM) ?? Buffer.alloc(0);
  for (let offset = HEADER_LENGTH.top; offset + ENTRY_LENGTH <= table.length; offset += ENTRY_LENGTH) {
    if (table.readUInt16LE(offset) !== TYPE.integer) continue;
    message.set(table.readUInt16LE(offset + 2), TYPE.integer, table.subarray(offset + 8, offset + 12));
  }
  const sentIn = message.integer(TAG.internetCodePage) || message.codePage;
  message.codePage = message.integer(TAG.messageCodePage) || (TRANSPORT_CODE_PAGES[sentIn] ?? sentIn);

  const readings = [await readBody(message, budget)];
  for (const [name, folder] of [...foldersOf(streams)].sort(([first], [second]) => first.localeCompare(second))) {
    if (ATTACHMENT_FOLDER.test(name)) readings.push(await readAttachment(folder, message.codePage, budget));
  }
  const displayName = message.text(TAG.representedName) || message.text(TAG.senderName);
  const headers = message.text(TAG.transportHeaders);
  return {
    ...joinReadings(readings),
    mediaType: 'application/vnd.ms-outlook',
    channel: 'message',
    message: {
      subject: message.text(TAG.subject),
      displayName,
      headers: /^from:/im.test(headers) ? headers : fromHeader(message, displayName),
    },
  };
}

function readProperties(streams: Streams): MapiProperties {
  const properties = new MapiProperties();
  for (const [path, bytes] of streams) {
    const [, tag, type] = VALUE_STREAM.exec(path) ?? [];
    if (tag && type) properties.set(Number.parseInt(tag, 16), Number.parseInt(type, 16), bytes);
  }
  return properties;
}

function foldersOf(streams: Streams): Map<string, Streams> {
  const folders = new Map<string, Streams>();
  for (const [path, bytes] of streams) {
    const end = path.indexOf('/');
    if (end < 0) continue;
    const name = path.slice(0, end);
    folders.set(name, (folders.get(name) ?? new Map()).set(path.slice(end + 1), bytes));
  }
  return folders;
}

async function readAttachment(streams: Streams, codePage: number, budget: Budget): Promise<Reading> {
  const attachment = readProperties(streams);
  attachment.codePage = codePage;
  const object = foldersOf(streams).get(OBJECT_FOLDER);
  const bytes = object ? standAlone(object) : attachment.bytes(TAG.attachmentData);
  // Outlook keeps a signed message whole, as its only attachment.
  if (bytes && attachment.text(TAG.mediaType) === 'multipart/signed') return readEntity(bytes, budget);
  // Without data it is a link to a file elsewhere, which the body shows.
  return { visible: [], hidden: [], files: bytes ? [toFile(attachment, bytes)] : [] };
}

/** An embedded message or object as a file of its own. */
function standAlone(streams: Streams): Buffer {
  const table = streams.get(PROPERTY_STREAM);
  if (table) {
    const header = Buffer.alloc(HEADER_LENGTH.top);
    streams.set(PROPERTY_STREAM, Buffer.concat([header, table.subarray(HEADER_LENGTH.embedded)]));
  }
  return writeStreams(streams);
}

/** A message that never left Exchange has no transport headers. */
function fromHeader(message: MapiProperties, displayName: string): string | undefined {
  const tags = [TAG.representedSmtpAddress, TAG.representedAddress, TAG.senderSmtpAddress, TAG.senderAddress];
  const address = tags.map((tag) => message.text(tag)).find((text) => ADDRESS.test(text));
  return address && `From: ${libmime.encodeWord(displayName, 'B')} <${address}>\r\n`;
}
