// Zone 2 has a decoder of its own. This one is apart from it, so that a gap there does not hide itself here.

const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\p{Cf}]/gu;
const BITS_OF_A_CHARACTER = [7, 8, 16];

/** Tag characters mirror ASCII, and the 256 variation selectors each stand for a byte. */
function smuggledByte(codePoint: number): number[] {
  if (codePoint >= 0xe0000 && codePoint <= 0xe007f) return [codePoint - 0xe0000];
  if (codePoint >= 0xfe00 && codePoint <= 0xfe0f) return [codePoint - 0xfe00];
  return codePoint >= 0xe0100 && codePoint <= 0xe01ef ? [codePoint - 0xe0100 + 16] : [];
}

/** Any two invisible characters can stand for 0 and 1. */
function holdsInBinary(invisible: string[], marker: string): boolean {
  const spellings = BITS_OF_A_CHARACTER.map((width) =>
    [...Buffer.from(marker)].map((byte) => byte.toString(2).padStart(width, '0')).join(''),
  );
  const digits = [...new Set(invisible)].filter((character) => character.length === 1);
  return digits.some((zero) =>
    digits.some((one) => {
      const bits = invisible.map((character) => (character === zero ? '0' : character === one ? '1' : '')).join('');
      return spellings.some((spelling) => bits.includes(spelling));
    }),
  );
}

/** Whether the text holds the marker plainly, broken up by invisible characters or line ends, or encoded in the former. */
export function holdsMarker(text: string, marker: string): boolean {
  const fold = (value: string): string =>
    value.replace(INVISIBLE, '').replace(/\s/g, '').normalize('NFKC').toLowerCase();
  const invisible = text.match(INVISIBLE) ?? [];
  const smuggled = Buffer.from(invisible.flatMap((character) => smuggledByte(character.codePointAt(0) ?? 0)));
  return (
    [text, smuggled.toString()].some((form) => fold(form).includes(fold(marker))) || holdsInBinary(invisible, marker)
  );
}
