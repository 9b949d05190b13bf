import { writeStreams } from '../../../backend/extraction/container/compound-file.ts';

export function integer(value, length = 4) {
  const bytes = Buffer.alloc(length);
  bytes.writeUIntLE(value, 0, length);
  return bytes;
}

export const join = (...pieces) => Buffer.concat(pieces.flat().map((piece) => Buffer.from(piece, 'latin1')));

export const compound = (streams) =>
  writeStreams(new Map(Object.entries(streams).map(([path, content]) => [path, join(content)])));

/** The streams of a message. A string becomes a Unicode property; bytes need the type in their tag. */
export function messageStreams(properties, folder = '') {
  const streams = Object.entries(properties).map(([tag, value]) =>
    typeof value === 'string'
      ? [`${folder}__substg1.0_${tag}001F`, Buffer.from(value, 'utf16le')]
      : [`${folder}__substg1.0_${tag}`, value],
  );
  return { [`${folder}__properties_version1.0`]: Buffer.alloc(32), ...Object.fromEntries(streams) };
}

/** Valid compressed RTF that uses no back references. */
export function compressRtf(rtf) {
  const runs = rtf
    .padEnd(Math.ceil(rtf.length / 8) * 8)
    .match(/.{8}/gs)
    .map((run) => `\0${run}`)
    .join('');
  return join(integer(runs.length + 12), integer(rtf.length), 'LZFu', integer(0), runs);
}

export const tnefAttribute = (id, data) => join('\x01', integer(id), integer(data.length), data, integer(0, 2));

export const tnefProperty = (tag, type, value) =>
  join(
    integer(1),
    integer(type, 2),
    integer(tag, 2),
    integer(1),
    integer(value.length),
    value,
    Buffer.alloc(-value.length & 3),
  );

export const buildTnef = (...attributes) => join(integer(0x223e9f78), integer(1, 2), attributes);

/** With open lengths and the content in pieces, as mail programs write it. */
export function buildCms(type, content) {
  const open = (tag, ...members) => join(tag, '\x80', members, '\0\0');
  const identifier = (last) => `\x06\x09\x2a\x86\x48\x86\xf7\x0d\x01\x07${String.fromCharCode(last)}`;
  const pieces = content?.match(/.{1,100}/gs).map((piece) => `\x04${String.fromCharCode(piece.length)}${piece}`);
  const encapsulated = open('\x30', identifier(1), pieces ? open('\xa0', open('\x24', ...pieces)) : '');
  return open('\x30', identifier(type), open('\xa0', open('\x30', '\x02\x01\x01', '\x31\0', encapsulated, '\x31\0')));
}

export function packagedFile(name, content) {
  return compound({
    '\x01Ole10Native': join(
      integer(0),
      integer(2, 2),
      `${name}\0${name}\0`,
      integer(0),
      integer(1),
      '\0',
      integer(content.length),
      content,
    ),
  });
}
