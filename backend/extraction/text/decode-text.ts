import { isUtf8 } from 'node:buffer';
import { decode } from 'libmime/lib/charset';
import { asBuffer } from '../bytes.ts';
import type { SourceFile } from '../reader.ts';

/** Reads the bytes as mail clients do: in the declared character set, or else in the one that Windows saved them in. */
export function decodeText({ bytes, charset }: Pick<SourceFile, 'bytes' | 'charset'>): string {
  const buffer = asBuffer(bytes);
  const isUtf16 = /^(?:fffe|feff)/.test(buffer.toString('hex', 0, 2));
  const name = isUtf16 ? 'utf-16' : (charset ?? (isUtf8(buffer) ? 'utf-8' : 'windows-1252'));
  return decode(buffer, name).replace(/^\uFEFF/, '');
}
