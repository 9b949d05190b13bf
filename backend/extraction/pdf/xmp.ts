/** Real packets are smaller; this stops a search through the whole file for each opening tag. */
const MAX_PACKET_BYTES = 200_000;
const FREE_TEXT =
  /<(dc:(?:title|description|subject|creator|rights)|pdf:Keywords|exif:UserComment)>(.{0,4000}?)<\/\1>/gs;

export function withoutTags(markup: string): string {
  return markup
    .replace(/<[^<>]*>/g, ' ')
    .replace(/\s+/g, ' ')
    .trim();
}

/** The free text in a file's last XMP packet. The standard keeps packets uncompressed, to be found by scanning. */
export function readXmp(bytes: Buffer): string[] {
  const start = bytes.lastIndexOf('<x:xmpmeta');
  if (start < 0) return [];
  const packet = bytes.subarray(start, start + MAX_PACKET_BYTES);
  const end = packet.indexOf('</x:xmpmeta');
  const fields = packet.toString('utf8', 0, end < 0 ? undefined : end).matchAll(FREE_TEXT);
  return [...fields].map(([, , text = '']) => withoutTags(text));
}
