import { type Reader, UnreadablePart } from '../reader.ts';
import { readStreams } from './compound-file.ts';
import { holdsProgram, wrappedFile } from './embedded-object.ts';
import { PROPERTY_STREAM, readMsg } from './read-msg.ts';

/** The stream that tells each legacy Office format. */
const LEGACY_TYPES = {
  WordDocument: 'application/msword',
  Workbook: 'application/vnd.ms-excel',
  Book: 'application/vnd.ms-excel',
  'PowerPoint Document': 'application/vnd.ms-powerpoint',
};
const WORD_ENCRYPTED = { offset: 11, bit: 1 };
const EXCEL_RECORDS = { endOfGlobals: 0x0a, password: 0x2f, sheet: 0x85 };
const EXCEL_SHEET_KIND = { offset: 5, macros: 1 };

/** Reads an Outlook message, and tells what else an OLE compound file is. */
export const readCompoundFile: Reader = (file, budget) => {
  const streams = readStreams(file.bytes);
  // Streams can share their sectors, so together they may be far larger than the file.
  for (const stream of streams.values()) budget.unpack(stream.length);
  if (streams.has(PROPERTY_STREAM)) return readMsg(streams, budget);
  const mediaType = Object.entries(LEGACY_TYPES).find(([name]) => streams.has(name))?.[1];
  const workbook = inspectWorkbook(streams.get('Workbook') ?? streams.get('Book'));
  if (workbook === 'macros' || holdsProgram(streams)) {
    throw new UnreadablePart('blocked', 'The file contains macros or a program.', mediaType);
  }
  const wordFlags = streams.get('WordDocument')?.[WORD_ENCRYPTED.offset] ?? 0;
  if (
    workbook === 'password' ||
    wordFlags & WORD_ENCRYPTED.bit ||
    streams.has('EncryptedPackage') ||
    streams.has('EncryptedSummary')
  ) {
    throw new UnreadablePart('encrypted', 'The file needs a password.', mediaType);
  }
  const wrapped = mediaType ? undefined : wrappedFile(streams);
  if (wrapped) return { visible: [], hidden: [], files: [wrapped] };
  throw new UnreadablePart('unsupported', 'Files in the formats of Office 2003 are not read.', mediaType);
};

/** Excel 4 macros are a kind of sheet, not a stream of their own. */
function inspectWorkbook(stream: Buffer | undefined): 'password' | 'macros' | undefined {
  for (let offset = 0; stream && offset + 4 <= stream.length; offset += 4 + stream.readUInt16LE(offset + 2)) {
    const record = stream.readUInt16LE(offset);
    if (record === EXCEL_RECORDS.endOfGlobals) break;
    if (record === EXCEL_RECORDS.password) return 'password';
    if (record === EXCEL_RECORDS.sheet && stream[offset + 4 + EXCEL_SHEET_KIND.offset] === EXCEL_SHEET_KIND.macros)
      return 'macros';
  }
  return undefined;
}
