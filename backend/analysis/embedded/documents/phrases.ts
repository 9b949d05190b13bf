import { labelWords } from './grid.ts';

export interface PhraseMatch {
  /** Indexes into the words, with the end excluded. */
  start: number;
  end: number;
}

interface Phrases {
  whole: Set<string>;
  beginnings: Set<string>;
}

const compiled = new Map<string, Phrases>();

function compile(list: string): Phrases {
  let phrases = compiled.get(list);
  if (!phrases) {
    const whole = new Set(list.split(',').map((phrase) => labelWords(phrase).join('')));
    whole.delete('');
    const beginnings = new Set(
      [...whole].flatMap((phrase) => Array.from(phrase, (_, end) => phrase.slice(0, end + 1))),
    );
    phrases = { whole, beginnings };
    compiled.set(list, phrases);
  }
  return phrases;
}

/** The phrases of a comma-separated list, each as one word. */
export function phrasesOf(list: string): ReadonlySet<string> {
  return compile(list).whole;
}

/** Where the words spell a phrase of the list. "Rechnungs-Nr." and "Rechnungsnummer" spell the same. */
export function findPhrases(words: readonly string[], list = ''): PhraseMatch[] {
  const { whole, beginnings } = compile(list);
  const matches: PhraseMatch[] = [];
  for (let start = 0; start < words.length; start++) {
    let spelled = words[start] ?? '';
    for (let end = start + 1; end <= words.length && beginnings.has(spelled); spelled += words[end++]) {
      if (whole.has(spelled)) matches.push({ start, end });
    }
  }
  return matches;
}
