import { asBuffer } from '../bytes.ts';
import { UnreadablePart } from '../reader.ts';

/** Stops a file of opening braces from filling the memory with saved states. */
const MAX_DEPTH = 1000;
const TOKEN = /\\([a-zA-Z]{1,32})(-?\d{1,10})? ?|\\'([\da-fA-F]{2})|\\([\s\S])|([{}])|([^\\{}\r\n]+)|[\r\n]+/y;
const LITERALS = '\\{}';

export type Token =
  | { kind: 'open' | 'close' }
  | { kind: 'word'; name: string; value: number | undefined }
  /** One character a byte, still in the document's code page. */
  | { kind: 'bytes'; text: string }
  | { kind: 'unicode'; text: string };

/** Splits RTF up to the brace that closes it. The stand-in after each `\u` character is dropped here. */
export function* tokenize(bytes: Uint8Array): Generator<Token> {
  const source = asBuffer(bytes).toString('latin1');
  const pattern = new RegExp(TOKEN);
  pattern.lastIndex = Math.max(0, source.indexOf('{'));
  /** For each open group, how many characters stand in for a Unicode one. */
  const standInLengths = [1];
  let toSkip = 0;
  let pending = '';
  for (let match = pattern.exec(source); match; match = pattern.exec(source)) {
    const [, word, digits, hex, symbol, brace, plain] = match;
    const literal = hex
      ? String.fromCharCode(Number.parseInt(hex, 16))
      : symbol && LITERALS.includes(symbol)
        ? symbol
        : plain;
    if (literal) {
      // Gathered, because the two bytes of one character may be written differently.
      pending += literal.slice(toSkip);
      toSkip = Math.max(0, toSkip - literal.length);
      continue;
    }
    if (!word && !symbol && !brace) continue;
    if (pending) yield { kind: 'bytes', text: pending };
    pending = '';
    toSkip = 0;
    const value = digits === undefined ? undefined : Number(digits);
    if (brace === '{') {
      if (standInLengths.push(standInLengths.at(-1) ?? 1) > MAX_DEPTH)
        throw new UnreadablePart('too_large', 'The RTF is nested too deeply.');
      yield { kind: 'open' };
    } else if (brace) {
      standInLengths.pop();
      yield { kind: 'close' };
      if (standInLengths.length <= 1) return;
    } else if (word === 'uc') standInLengths[standInLengths.length - 1] = Math.max(0, value ?? 1);
    else if (word === 'bin') pattern.lastIndex += Math.max(0, value ?? 0);
    else if (word === 'u') {
      toSkip = standInLengths.at(-1) ?? 1;
      yield { kind: 'unicode', text: String.fromCharCode(value ?? 0) };
    } else yield { kind: 'word', name: word ?? (symbol === '\n' || symbol === '\r' ? 'par' : (symbol ?? '')), value };
  }
  throw new UnreadablePart('corrupt', 'The RTF is cut off.');
}

/** The control words that stand for a character. */
export const CHARACTERS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    '~': '\u00a0',
    _: '-',
    emdash: '—',
    endash: '–',
    emspace: ' ',
    enspace: ' ',
    qmspace: ' ',
    bullet: '•',
    lquote: '‘',
    rquote: '’',
    ldblquote: '“',
    rdblquote: '”',
  }),
);
