import { type Functions, init } from '@embedpdf/pdfium';

import { readAsset } from '../assets.ts';
import { UnreadablePart } from '../reader.ts';

/** The module's own exports: pointers, handles and booleans are all numbers. */
export type PdfiumCalls = Record<keyof Functions | 'malloc' | 'free', (...values: number[]) => number>;

const SCRATCH_BYTES = 64;

/** PDFium, called past the package's wrappers, which cost more than the functions that we call for each character. */
export class Pdfium {
  readonly call: PdfiumCalls;
  /** Room for out parameters, valid until the next call. */
  readonly scratch: number;
  readonly #memory: { buffer: ArrayBuffer };
  #floats = new Float32Array();
  #doubles = new Float64Array();
  #integers = new Uint32Array();

  constructor(exports: PdfiumCalls & { memory: { buffer: ArrayBuffer } }) {
    this.call = exports;
    this.#memory = exports.memory;
    this.scratch = exports.malloc(SCRATCH_BYTES);
  }

  /** A view that lasts only until PDFium next allocates. */
  bytes(pointer: number, length: number): Uint8Array {
    return new Uint8Array(this.#memory.buffer, pointer, length);
  }

  float(index: number): number {
    return this.#floats[index] ?? this.#attach().#floats[index] ?? 0;
  }

  double(index: number): number {
    return this.#doubles[index] ?? this.#attach().#doubles[index] ?? 0;
  }

  integer(index: number): number {
    return this.#integers[index] ?? this.#attach().#integers[index] ?? 0;
  }

  setFloats(values: readonly number[]): void {
    this.#attach().#floats.set(values);
  }

  withMemory<T>(length: number, use: (pointer: number) => T): T {
    const pointer = this.allocate(length);
    try {
      return use(pointer);
    } finally {
      this.call.free(pointer);
    }
  }

  withBytes<T>(bytes: Uint8Array, use: (pointer: number) => T): T {
    return this.withMemory(bytes.length, (pointer) => {
      this.bytes(pointer, bytes.length).set(bytes);
      return use(pointer);
    });
  }

  withString<T>(text: string, use: (pointer: number) => T): T {
    return this.withBytes(Buffer.from(`${text}\0`), use);
  }

  allocate(length: number): number {
    const pointer = this.call.malloc(length);
    if (!pointer) throw new UnreadablePart('too_large', 'The file needs too much memory.');
    return pointer;
  }

  /** For the functions that return the length they need when given no buffer. */
  fetchBytes(fill: (pointer: number, length: number) => number): Buffer {
    const length = fill(0, 0);
    if (length <= 0) return Buffer.alloc(0);
    return this.withMemory(length, (pointer) => {
      fill(pointer, length);
      return Buffer.from(this.bytes(pointer, length));
    });
  }

  fetchText(fill: (pointer: number, length: number) => number, encoding: 'utf16le' | 'utf8' = 'utf16le'): string {
    return this.fetchBytes(fill).toString(encoding).replace(/\0$/, '');
  }

  /** Growing the memory empties all views of it. */
  #attach(): this {
    const { buffer } = this.#memory;
    this.#floats = new Float32Array(buffer, this.scratch, SCRATCH_BYTES / 4);
    this.#doubles = new Float64Array(buffer, this.scratch, SCRATCH_BYTES / 8);
    this.#integers = new Uint32Array(buffer, this.scratch, SCRATCH_BYTES / 4);
    return this;
  }
}

let loading: Promise<Pdfium> | undefined;

async function load(): Promise<Pdfium> {
  const module = await init({ wasmBinary: new Uint8Array(readAsset('pdfium')).buffer });
  module.PDFiumExt_Init();
  // The package declares only two of the exports.
  return new Pdfium(module.pdfium.wasmExports as ConstructorParameters<typeof Pdfium>[0]);
}

/** Lends the one instance. After a trap its heap may be damaged, so the next file gets a new one. */
export async function withPdfium<T>(use: (pdfium: Pdfium) => T | Promise<T>): Promise<T> {
  loading ??= load();
  try {
    return await use(await loading);
  } catch (error) {
    if (!(error instanceof UnreadablePart)) loading = undefined;
    throw error;
  }
}
