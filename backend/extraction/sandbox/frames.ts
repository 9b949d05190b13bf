import type { Writable } from 'node:stream';

const LENGTH_BYTES = 4;

/** Each frame goes out behind its length. Node's own channel would deserialise whatever a hostile child sends. */
export function writeFrames(stream: Writable, ...frames: Uint8Array[]): void {
  stream.cork();
  for (const frame of frames) {
    const length = Buffer.allocUnsafe(LENGTH_BYTES);
    length.writeUInt32BE(frame.length);
    stream.write(length);
    stream.write(frame);
  }
  stream.uncork();
}

/** Returns a function that takes a stream's chunks. It throws at a frame longer than `maxLength`. */
export function createFrameReader(maxLength: number, onFrame: (frame: Buffer) => void): (chunk: Buffer) => void {
  let target = Buffer.alloc(LENGTH_BYTES);
  let filled = 0;
  let isLength = true;
  return (chunk) => {
    for (let offset = 0; offset < chunk.length || filled === target.length; ) {
      const copied = chunk.copy(target, filled, offset);
      offset += copied;
      filled += copied;
      if (filled < target.length) return;
      const complete = target;
      const nextLength = isLength ? complete.readUInt32BE() : LENGTH_BYTES;
      if (nextLength > maxLength) throw new RangeError('The frame is too long.');
      target = Buffer.allocUnsafe(nextLength);
      filled = 0;
      isLength = !isLength;
      if (isLength) onFrame(complete);
    }
  };
}
