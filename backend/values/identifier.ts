/** Room for any real invoice number, and none for a message to whoever reads the target system. */
const MAX_IDENTIFIER_LENGTH = 40;

const TOKEN = /^[A-Za-z0-9ÄÖÜäöü](?:[A-Za-z0-9ÄÖÜäöü/._-]*[A-Za-z0-9])?$/;
/** "RE 2026 / 0912" is one number. A word between the spaces would make it a sentence. */
const SPACED_PIECE = /^(?:[A-Z]{1,4}|[/-]|[A-Z/._-]*\d[A-Z\d/._-]*)$/;
const LINK = /\.[A-Za-z]{2}|\/\//;

/** A record's number as it is written, without a leading `#`. */
export function parseIdentifier(text: string): string | undefined {
  const identifier = text.trim().replace(/^#\s?/, '').replace(/[‐‑–]/g, '-');
  if (identifier.length > MAX_IDENTIFIER_LENGTH || LINK.test(identifier)) return undefined;
  const pieces = identifier.split(' ');
  if (pieces.length > 1 && !(/\d/.test(identifier) && pieces.every((piece) => SPACED_PIECE.test(piece)))) {
    return undefined;
  }
  return TOKEN.test(pieces.join('')) ? identifier : undefined;
}
