import { readHtml } from '../html/read-html.ts';
import type { Reading, SourceFile } from '../reader.ts';
import { decodeText } from './decode-text.ts';

/** Browsers look this far for the page's own word on its character set. */
const PRESCAN_BYTES = 1024;

export function readHtmlFile({ bytes, charset }: SourceFile): Reading {
  const head = Buffer.from(bytes.subarray(0, PRESCAN_BYTES)).toString('latin1');
  const declared = /<meta[^>]*charset=["']?([\w-]+)/i.exec(head)?.[1];
  return readHtml(decodeText({ bytes, charset: charset ?? declared }));
}
