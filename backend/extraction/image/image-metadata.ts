import { inflateSync } from 'node:zlib';
import { readXmp } from '../pdf/xmp.ts';
import { jpegSegments, pngChunks } from './containers.ts';

/** Stops a compressed text chunk from inflating without end. */
const MAX_CHUNK_BYTES = 1024 * 1024;
/** Keywords under which programs store their own data. */
const TECHNICAL_KEYWORD = /^(?:XML:|Raw profile|date:|Software$|Creation Time$)/;
const JPEG = { exif: 0xe1, photoshop: 0xed, comment: 0xfe };
/** Prose amid the binary fields of Exif and IPTC. */
const PROSE = /(?:[\p{L}\p{N}\p{P}\p{Sc}]{1,60} ){4,500}[\p{L}\p{N}\p{P}]{1,60}/gu;

function pngText(type: string, data: Buffer): string {
  const keywordEnd = data.indexOf(0);
  if (TECHNICAL_KEYWORD.test(data.toString('latin1', 0, keywordEnd))) return '';
  if (type === 'tEXt') return data.toString('latin1', keywordEnd + 1);
  const inflate = (start: number): Buffer => inflateSync(data.subarray(start), { maxOutputLength: MAX_CHUNK_BYTES });
  if (type === 'zTXt') return inflate(keywordEnd + 2).toString('latin1');
  // Two flags, the language and the translated keyword come first.
  const start = data.indexOf(0, data.indexOf(0, keywordEnd + 3) + 1) + 1;
  return (data[keywordEnd + 1] ? inflate(start) : data.subarray(start)).toString();
}

function proseIn(data: Buffer): string[] {
  // Windows writes its comments in UTF-16, which has a zero after each Latin letter.
  return (
    data
      .toString()
      .replace(/(?<=[^\0])\0(?=[^\0]\0)/g, '')
      .match(PROSE) ?? []
  );
}

function* pngTexts(bytes: Buffer): Generator<string> {
  for (const { type, data } of pngChunks(bytes)) {
    if (type === 'eXIf') yield* proseIn(data);
    else if (/^(?:tEXt|zTXt|iTXt)$/.test(type)) yield pngText(type, data);
  }
}

function* jpegTexts(bytes: Buffer): Generator<string> {
  for (const { marker, data } of jpegSegments(bytes)) {
    const isExif = marker === JPEG.exif && data.toString('latin1', 0, 4) === 'Exif';
    if (marker === JPEG.comment) yield data.toString();
    else if (isExif || marker === JPEG.photoshop) yield* proseIn(data);
  }
}

/** The comments and descriptions that a picture carries. */
export function readImageMetadata(bytes: Buffer, type: string | undefined): string[] {
  const own = type === 'png' ? pngTexts(bytes) : type === 'jpg' ? jpegTexts(bytes) : [];
  return [...new Set([...own, ...readXmp(bytes)])].filter((text) => text.trim());
}
