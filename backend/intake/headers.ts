import libmime from 'libmime';

/** Real header blocks stay under 100 KB. This bounds the work that intake does outside the sandbox. */
const MAX_HEADER_BYTES = 512 * 1024;

/** A text with a colon in its first line is not yet a mail. */
const TELLING_HEADERS = ['from', 'received', 'message-id', 'mime-version', 'return-path', 'content-type'];

export interface HeaderBlock {
  /** Unfolded values in the order in which they stand, by lower-case name. */
  all(name: string): string[];
  /** Whether an empty line ends the block. */
  complete: boolean;
}

export function parseHeaders(text: string): HeaderBlock {
  const end = text.search(/\r?\n\r?\n/);
  const fields = new Map<string, string[]>();
  for (const line of (end < 0 ? text : text.slice(0, end)).split(/\r?\n(?![ \t])/)) {
    const { key, value } = libmime.decodeHeader(line);
    fields.get(key)?.push(value) ?? fields.set(key, [value]);
  }
  return { all: (name) => fields.get(name) ?? [], complete: end >= 0 };
}

/** The header block of a mail, or undefined where the bytes are no mail. */
export function readHeaders(bytes: Buffer): HeaderBlock | undefined {
  const head = bytes.subarray(0, MAX_HEADER_BYTES);
  const blankLine = head.indexOf('\r\n\r\n');
  const text = head.toString('utf8', 0, blankLine < 0 ? undefined : blankLine + 4).trimStart();
  // "From " opens a mail that was saved from an mbox.
  if (!/^(?:>?From |[A-Za-z][!-9;-~]*[ \t]*:)/.test(text)) return undefined;
  const headers = parseHeaders(text);
  const has = (name: string): boolean => headers.all(name).length > 0;
  return TELLING_HEADERS.some(has) || (has('subject') && has('to')) ? headers : undefined;
}
