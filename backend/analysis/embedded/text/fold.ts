const PLAIN = /^[a-z]*$/;
const SPELLED_OUT: Readonly<Record<string, string>> = { ä: 'ae', ö: 'oe', ü: 'ue', ß: 'ss', ł: 'l' };
const NUMBER_WORD = /^(?:nummer|number|numero|numer|num|nro|nº|no|n)$|nummer$/;

/** One spelling for a word, whatever its case and accents, and whether "ü" or "ue" was typed. */
export function fold(word: string): string {
  const lower = word.toLowerCase();
  if (PLAIN.test(lower)) return lower;
  return lower
    .replace(/[äöüßł]/g, (letter) => SPELLED_OUT[letter] ?? letter)
    .normalize('NFD')
    .replace(/[\p{M}'’]/gu, '');
}

/** For a folded word of a label, where "Nummer", "No." and "n°" are the same. */
export function foldNumberWord(word: string): string {
  return word.replace(NUMBER_WORD, 'nr');
}

export function wordSet(words: string): ReadonlySet<string> {
  return new Set(words.split(/\s+/));
}
