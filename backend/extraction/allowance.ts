import { MAX_PARTS, MAX_PASSAGES, MAX_TEXT_LENGTH, MAX_UNPACKED_BYTES } from './limits.ts';
import { type Reading, UnreadablePart } from './reader.ts';

/** What is left of the limits that all parts of one mail share. */
export interface Allowance {
  unpack(byteCount: number): void;
  /** Takes the whole reading into account, or nothing of it. */
  admit(reading: Reading): boolean;
}

export function createAllowance(): Allowance {
  const spent = { unpacked: 0, text: 0, passages: 0, parts: 0 };
  return {
    unpack(byteCount: number): void {
      if (!(spent.unpacked + byteCount <= MAX_UNPACKED_BYTES)) {
        throw new UnreadablePart('too_large', 'The mail unpacks to too many bytes.');
      }
      spent.unpacked += Math.max(0, byteCount);
    },
    admit({ visible, hidden, files = [], message }: Reading): boolean {
      const names = [message?.subject, message?.displayName, ...files.map(({ name }) => name)];
      const texts = [...names, ...[...visible, ...hidden].map((passage) => passage.text)];
      const text = texts.reduce((sum, piece) => sum + (piece?.length ?? 0), spent.text);
      const passages = spent.passages + visible.length + hidden.length;
      const parts = spent.parts + files.length;
      if (text > MAX_TEXT_LENGTH || passages > MAX_PASSAGES || parts > MAX_PARTS) return false;
      Object.assign(spent, { text, passages, parts });
      return true;
    },
  };
}
