import { isUtf8 } from 'node:buffer';
import { decode } from 'libmime/lib/charset';
import { asBuffer } from '../bytes.ts';
import type { SourceFile } from '../reader.ts';

/** Reads the bytes as mail clients do: in the declared character set, or else in the one that Windows saved them in. */
export function decodeText({ bytes, charset }: Pick<SourceFile, 'bytes' | 'charset'>): string {
  const buffer = asBuffer(bytes);
  const isUtf16 = /^(?:fffe|feff)/.test(buffer.toString('hex', 0, 2));
  const text = decode(buffer, isUtf16 ? 'utf-16' : charset);
  // libmime takes ASCII, an unknown name and no name for UTF-8. Bytes that are none then come from Windows.
  const isMisread =
    text.includes('\ufffd') && !/^utf-?8$/i.test(charset ?? '') && !isUtf8(buffer) && text === buffer.toString();
  return (isMisread ? decode(buffer, 'windows-1252') : text).replace(/^\uFEFF/, '');
}
