import { THESAURUS } from './thesaurus.ts';

const MIN_STEM_LENGTH = 5;
/** From this length on, a stem with two letters swapped, one left out or one doubled is still no other word. */
const MIN_MISSPELT_LENGTH = 7;
/** Bounds the memory that mail full of invented words can take. */
const MAX_REMEMBERED_WORDS = 50_000;

interface Index {
  wholeWords: Map<string, string>;
  /** By their first letters. */
  stems: Map<string, { stem: string; wordClass: string }[]>;
}

function buildIndex(): Index {
  const index: Index = { wholeWords: new Map(), stems: new Map() };
  for (const [wordClass, entries] of Object.entries(THESAURUS)) {
    for (const stem of entries.split(/\s+/)) {
      const key = stem.slice(0, 2);
      if (stem.length < MIN_STEM_LENGTH || /[=_]/.test(stem)) index.wholeWords.set(stem.replace('=', ''), wordClass);
      else index.stems.set(key, [...(index.stems.get(key) ?? []), { stem, wordClass }]);
    }
  }
  return index;
}

const { wholeWords, stems } = buildIndex();
const remembered = new Map<string, readonly string[]>();

function startsMisspelt(word: string, stem: string): boolean {
  let at = 0;
  while (at < stem.length && word[at] === stem[at]) at++;
  const isSwapped =
    word[at] === stem[at + 1] && word[at + 1] === stem[at] && word.startsWith(stem.slice(at + 2), at + 2);
  const isLeftOut = at < stem.length - 1 && word.startsWith(stem.slice(at + 1), at);
  const isDoubled = word[at] === word[at - 1] && word.startsWith(stem.slice(at), at + 1);
  return isSwapped || isLeftOut || isDoubled;
}

function lookUp(word: string): readonly string[] {
  const whole = wholeWords.get(word);
  if (whole) return [whole];
  const classes = new Set<string>();
  // A stem inside a longer one that was found, as "liefer" in "geliefert", does not count again.
  for (let start = 0, covered = 0; start + MIN_STEM_LENGTH <= word.length; start++) {
    const fitting = (stems.get(word.slice(start, start + 2)) ?? []).filter(({ stem }) => word.startsWith(stem, start));
    const [longest] = fitting.sort((first, second) => second.stem.length - first.stem.length);
    if (!longest || start + longest.stem.length <= covered) continue;
    classes.add(longest.wordClass);
    covered = start + longest.stem.length;
  }
  if (classes.size > 0) return [...classes];
  const misspelt = stems
    .get(word.slice(0, 2))
    ?.find(({ stem }) => stem.length >= MIN_MISSPELT_LENGTH && startsMisspelt(word, stem));
  return misspelt ? [misspelt.wordClass] : [];
}

/** The thesaurus's classes for a folded word. A compound has one for each of its parts. */
export function classesOf(word: string, previous = ''): readonly string[] {
  let classes = remembered.get(word);
  if (!classes) {
    if (remembered.size >= MAX_REMEMBERED_WORDS) remembered.clear();
    classes = lookUp(word);
    remembered.set(word, classes);
  }
  const ofPhrase = wholeWords.get(`${previous}_${word}`);
  return ofPhrase ? [ofPhrase, ...classes] : classes;
}
