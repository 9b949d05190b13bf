import iconv from 'iconv-lite';
import { UnreadablePart } from '../reader.ts';

export const WESTERN_CODE_PAGE = 1252;

/** The code pages that are not known by their number. */
const NAMES: Record<number, string> = {
  1200: 'utf-16le',
  10000: 'macintosh',
  20127: 'windows-1252',
  20866: 'koi8-r',
  21866: 'koi8-u',
  28591: 'windows-1252',
  50220: 'iso-2022-jp',
  50221: 'iso-2022-jp',
  50222: 'iso-2022-jp',
  51932: 'euc-jp',
  51949: 'euc-kr',
  54936: 'gb18030',
  65001: 'utf-8',
};

function charsetOf(codePage: number): string {
  return NAMES[codePage] ?? (codePage > 28591 && codePage < 28606 ? `iso-8859-${codePage - 28590}` : `cp${codePage}`);
}

export function decodeCodePage(bytes: Uint8Array, codePage: number): string {
  const charset = charsetOf(codePage);
  if (charset === 'iso-2022-jp') return new TextDecoder(charset).decode(bytes);
  if (!iconv.encodingExists(charset)) throw new UnreadablePart('unsupported', `Code page ${codePage} is not known.`);
  return iconv.decode(bytes, charset);
}
