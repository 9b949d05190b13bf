import { crc32 } from 'node:zlib';

const PNG_SIGNATURE_LENGTH = 8;
const JPEG_START_OF_SCAN = 0xda;
const JPEG_END = Buffer.of(0xff, 0xd9);

export function* pngChunks(bytes: Buffer): Generator<{ type: string; data: Buffer; checksum: number }> {
  for (let at = PNG_SIGNATURE_LENGTH; at + 12 <= bytes.length; ) {
    const end = at + 8 + bytes.readUInt32BE(at);
    if (end + 4 > bytes.length) return;
    yield {
      type: bytes.toString('latin1', at + 4, at + 8),
      data: bytes.subarray(at + 8, end),
      checksum: bytes.readUInt32BE(end),
    };
    at = end + 4;
  }
}

/** The last segment is the start of the scan, with all that follows it. */
export function* jpegSegments(bytes: Buffer): Generator<{ marker: number; data: Buffer }> {
  for (let at = 2; at + 4 <= bytes.length && bytes[at] === 0xff; ) {
    const marker = bytes.readUInt8(at + 1);
    const isPadding = marker === 0xff;
    const end = marker === JPEG_START_OF_SCAN ? bytes.length : at + 2 + bytes.readUInt16BE(at + 2);
    if (!isPadding) yield { marker, data: bytes.subarray(at + 4, end) };
    at = isPadding ? at + 1 : end;
  }
}

/** PDFium draws as much of a damaged picture as it can, and does not tell. */
export function isDamaged(bytes: Buffer, type: 'png' | 'jpg'): boolean {
  if (type === 'jpg') {
    return [...jpegSegments(bytes)].some(
      ({ marker, data }) => marker === JPEG_START_OF_SCAN && !data.includes(JPEG_END),
    );
  }
  const chunks = [...pngChunks(bytes)];
  return (
    !chunks.some((chunk) => chunk.type === 'IEND') ||
    chunks.some((chunk) => chunk.type === 'IDAT' && crc32(chunk.data, crc32(chunk.type)) !== chunk.checksum)
  );
}
