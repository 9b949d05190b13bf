import { UnreadablePart } from '../reader.ts';

/** Steps through little-endian binary data, and never past its end. */
export class Cursor {
  readonly #bytes: Buffer;
  #offset = 0;

  constructor(bytes: Buffer) {
    this.#bytes = bytes;
  }

  get remaining(): number {
    return this.#bytes.length - this.#offset;
  }

  take(length: number): Buffer {
    if (length > this.remaining) throw new UnreadablePart('corrupt', 'The file is cut off.');
    this.#offset += length;
    return this.#bytes.subarray(this.#offset - length, this.#offset);
  }

  integer(length = 4): number {
    return this.take(length).readUIntLE(0, length);
  }

  /** The bytes up to the next zero. */
  terminated(): Buffer {
    const end = this.#bytes.indexOf(0, this.#offset);
    return this.take((end < 0 ? this.#bytes.length : end) + 1 - this.#offset).subarray(0, -1);
  }

  /** A length, that many bytes, and padding to a multiple of four. */
  sized(): Buffer {
    const bytes = this.take(this.integer());
    this.take(Math.min(-bytes.length & 3, this.remaining));
    return bytes;
  }
}
