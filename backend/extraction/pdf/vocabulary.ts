const WORD = /[\p{L}\p{N}]{3,}/gu;

export function wordsOf(text: string): string[] {
  return text.toLowerCase().match(WORD) ?? [];
}

/** Tells which share of a text's words stand somewhere in `known`. */
export function shareFoundIn(known: string): (text: string) => number {
  let vocabulary: Set<string> | undefined;
  return (text) => {
    vocabulary ??= new Set(wordsOf(known));
    const words = wordsOf(text);
    return words.length > 0 ? words.filter((word) => vocabulary?.has(word)).length / words.length : 1;
  };
}
