import { asBuffer } from './bytes.ts';
import type { SourceFile } from './reader.ts';
import { decodeText } from './text/decode-text.ts';

const HEAD_BYTES = 8192;
/** PDF viewers look this far for the header. */
const PDF_HEADER_WINDOW = 1024;

type Signatures = readonly (readonly [RegExp, string])[];

/** Matched on the first bytes in hex. The families that we open ourselves, and those that file-type does not know. */
const BINARY_SIGNATURES: Signatures = [
  [/^504b(?:0304|0506|0708)/, 'application/zip'],
  [/^d0cf11e0a1b11ae1/, 'application/x-cfb'],
  [/^789f3e22/, 'application/vnd.ms-tnef'],
  [/^30(?:..){1,5}06092a864886f70d0107/, 'application/pkcs7-mime'],
  [/^76e80460c411e386/, 'application/x-microsoft-rpmsg-message'],
  [/^0005160[07]/, 'multipart/appledouble'],
];

const TEXT_SIGNATURES: Signatures = [
  [/^\{\\rtf/, 'application/rtf'],
  [
    /^(?:#! ?\/|@echo off|<\?php|<job\b|Windows Registry Editor|\[InternetShortcut\])|<hta:application/i,
    'text/x-script',
  ],
  [/^BEGIN:VCALENDAR/i, 'text/calendar'],
  [/^BEGIN:VCARD/i, 'text/vcard'],
  [/^-----BEGIN PGP MESSAGE/, 'application/pgp-encrypted'],
  [/^-----BEGIN PGP SIGNATURE/, 'application/pgp-signature'],
  [/^-----BEGIN PGP PUBLIC KEY/, 'application/pgp-keys'],
  [/^%!PS/, 'application/postscript'],
];

const EXTENSION_OF: ReadonlyMap<unknown, string> = new Map([
  ['message/rfc822', 'eml'],
  ['text/csv', 'csv'],
  ['text/html', 'html'],
]);

const HTML_ROOTS = /^(?:html|head|body|meta|title|style|script|link|div|span|p|a|b|br|img|font|table|center|h[1-6])$/i;
const HEADER_BLOCK = /^(?:From .*\r?\n)?(?:[!-9;-~]+:.*\r?\n(?:[ \t].*\r?\n)*){2}/;
/** A note that merely starts with "From:" and "Subject:" has none of these. */
const TRANSPORT_HEADER = /^(?:received|mime-version|message-id|content-type|return-path|dkim-signature):/im;
// biome-ignore lint/suspicious/noControlCharactersInRegex: these are what tells binary data from text
const BINARY_CHARACTER = /[\0-\x08\x0e-\x19\x1c-\x1f]/g;
const MAX_BINARY_SHARE = 0.01;

export function extensionOf(name: string): string {
  return /\.([\w-]{1,20})[.\s]{0,64}$/.exec(name)?.[1]?.toLowerCase() ?? '';
}

function match(signatures: Signatures, head: string): string | undefined {
  return signatures.find(([pattern]) => pattern.test(head))?.[1];
}

function sniffMarkup(head: string): string | undefined {
  if (!head.startsWith('<')) return undefined;
  const root = /<([A-Za-z_][\w:.-]*)[\s/>]/.exec(head.replace(/<!--.*?(?:-->|$)/gs, ''))?.[1] ?? '';
  if (/^<!doctype html/i.test(head) || HTML_ROOTS.test(root)) return 'text/html';
  if (root === 'svg') return 'image/svg+xml';
  return root || head.startsWith('<?xml') ? 'application/xml' : undefined;
}

/** Text without a signature can be a table, a page or a message at once. There the name tells how it will be opened. */
function sniffText(head: string, extension: string): string {
  const signed = match(TEXT_SIGNATURES, head) ?? sniffMarkup(head);
  if (signed) return signed;
  if (extension === 'csv' || extension === 'tsv') return 'text/csv';
  return extension === 'html' || extension === 'htm' ? 'text/html' : 'text/plain';
}

export async function sniffMediaType(file: SourceFile): Promise<string> {
  if (file.bytes.length === 0) return 'application/x-empty';
  const bytes = asBuffer(file.bytes).subarray(0, HEAD_BYTES);
  const family = match(BINARY_SIGNATURES, bytes.toString('hex', 0, 24));
  if (family) return family;
  const extension = extensionOf(file.name) || (EXTENSION_OF.get(file.declaredType) ?? '');
  const head = decodeText({ ...file, bytes }).trimStart();
  if (HEADER_BLOCK.test(head) && (extension === 'eml' || TRANSPORT_HEADER.test(head))) return 'message/rfc822';
  if (/%PDF-\d/.test(bytes.toString('latin1', 0, PDF_HEADER_WINDOW))) return 'application/pdf';
  // Text first: several binary signatures are two ordinary letters, as in "BMW" or "MZ-4711".
  if ((head.match(BINARY_CHARACTER)?.length ?? 0) <= head.length * MAX_BINARY_SHARE) return sniffText(head, extension);
  const { fileTypeFromBuffer } = await import('file-type/core');
  return (await fileTypeFromBuffer(file.bytes))?.mime ?? 'application/octet-stream';
}
