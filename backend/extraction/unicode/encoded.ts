import { isUtf8 } from 'node:buffer';
import { asBuffer } from '../bytes.ts';
import type { Draft } from './draft.ts';

/** A run this long is no word, number or key, even if it decodes to nothing readable. */
const MIN_BINARY_LENGTH = 200;
const THREE_WORDS = /\p{L}[,.:]? [\p{L}\d-]{1,40}[,.:]? \p{L}/u;

const fromHex = (run: string): Buffer => Buffer.from(run.replace(/0x|[^\da-f]/gi, ''), 'hex');

/** Only the last line of wrapped Base64 may be short, and it then ends its line. */
const ENCODINGS = [
  {
    technique: 'hex',
    pattern: /(?<![\w%])(?:(?:%|\\x|0x)?[\da-fA-F]{2}(?:[ :,]|\n)?){15,}[\da-fA-F%]?[\da-fA-F]{2}\b/g,
    decode: fromHex,
  },
  {
    technique: 'base64',
    pattern:
      /(?<![\w+/-])[\w+/-]{24,}(?:\n[\w+/-]{24,})*(?:\n[\w+/-]{1,23}(?==)|\n(?:[\w+/-]{4})+(?=\n\n|\n?$))?={0,2}/g,
    decode: (run: string): Buffer => Buffer.from(run, 'base64'),
  },
];

/** The bytes as text, or nothing if they are binary. */
export function asReadable(bytes: Uint8Array): string {
  const text = isUtf8(bytes) ? asBuffer(bytes).toString() : '';
  return /(?![\n\r\t])\p{Cc}/u.test(text) ? '' : text;
}

function isNoise(run: string): boolean {
  return (
    run.length >= MIN_BINARY_LENGTH && /[a-z]/.test(run) && /[A-Z]/.test(run) && /\d/.test(run) && /^[^_-]*$/.test(run)
  );
}

/** A person cannot read an encoded block, but a language model can. */
export function removeEncoded(draft: Draft): void {
  for (const { technique, pattern, decode } of ENCODINGS) {
    draft.rewrite(pattern, (run, offset) => {
      const bytes = decode(run);
      // The last line may be an ordinary word that follows the block.
      const kept = asReadable(bytes) || !run.includes('\n') ? '' : run.slice(run.lastIndexOf('\n'));
      const text = asReadable(kept ? decode(run.slice(0, -kept.length)) : bytes);
      const isProse = THREE_WORDS.test(text);
      const isInLink = /[=?&.:%#]/.test(draft.text.charAt(offset - 1));
      if (!isProse && (isInLink || !isNoise(run))) return run;
      draft.isObfuscated ||= isProse && !isInLink;
      draft.smuggled.push({ text: text || run, technique, offset });
      return isProse ? kept : '';
    });
  }
}
