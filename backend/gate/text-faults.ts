import { findIbans } from '../values/iban.ts';

export interface TextFault {
  rule:
    | 'invisible_character'
    | 'markup'
    | 'link'
    | 'address'
    | 'account_number'
    | 'phone_number'
    | 'internal_id'
    | 'record_number'
    | 'system_text'
    | 'forbidden_term';
  value: string;
}

const INVISIBLE = /[^\P{C}\n\t]|[\p{Default_Ignorable_Code_Point}\p{Zl}\p{Zp}\u2800]/u;

/** What a letter needs and no attacker gains from: dates and amounts of money. */
const HARMLESS_NUMBERS =
  /(?<![\p{L}\d./-])(?:[0-3]?\d[./][01]?\d[./](?:20)?\d\d|20\d\d-[01]\d-[0-3]\d|\d{1,3}(?:[.,']\d{3}){0,2}[.,]\d\d)(?![\p{L}\d]|[./-]\d)/gu;

/** Whatever could lead the recipient somewhere, or tell them more than the released values. */
const FORBIDDEN_PATTERNS: [TextFault['rule'], RegExp][] = [
  ['system_text', /<\|[^|]{0,40}\|>|\[\/?INST\]|<<\/?SYS>>|system[- ]?(?:prompt|anweisung|nachricht|instruction)/iu],
  ['markup', /<\/?[a-z!][^>]{0,200}>|!?\[[^\]]{0,200}\]\(/iu],
  ['address', /\S{0,64}@\S{1,80}|\S{1,64} ?[([](?:at|ät)[)\]] ?\S{1,80}/iu],
  [
    'link',
    /\b[a-z][a-z+]{1,10}:\/\/\S*|\b(?:mailto|tel|data|javascript):\S+|\\\\\S+|[\p{L}\d-]{1,63}(?:[.。]|[([](?:\.|dot|punkt)[)\]])\p{L}{2,24}/iu,
  ],
  ['internal_id', /\b[0-9a-f]{8}-[0-9a-f-]{27}\b|\b[0-9a-f]{16,}\b|[A-Za-z0-9+/_=]{48,}/iu],
  ['record_number', /\p{L}{1,8}[-/_]?\p{Nd}[\p{Nd}/_-]{3,}|\p{Nd}{5,6}(?!\p{Nd})(?<!\p{Nd}{7})/u],
  // A code of any other shape, such as a voucher's or a password. "M8x40" is short enough to pass.
  ['record_number', /(?<![\p{L}\p{Nd}_-])(?=[\p{L}\p{Nd}_-]{6})[\p{L}\p{Nd}_-]*?\p{L}[_-]?\p{Nd}[\p{L}\p{Nd}_-]*/u],
  ['phone_number', /\+?\p{Nd}(?:[\s()./–-]{0,3}\p{Nd}){6,}/u],
];

/** A reader puts "f r e m d" and "fremd . example" together again, so the patterns must see them whole. */
function rejoin(text: string): string {
  return text
    .replace(/(?<!\S)\S(?: \S(?!\S)){2,}/gu, (spaced) => spaced.replaceAll(' ', ''))
    .replace(/(?<=[\p{L}\d])\s{1,3}(?:\.|dot\b)\s{0,3}(?=\p{L})/giu, '.');
}

function wholeWords(terms: readonly string[]): RegExp {
  const alternatives = terms
    .filter((term) => term !== '')
    .toSorted((first, second) => second.length - first.length)
    .map((term) =>
      term
        .normalize('NFKC')
        .replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&')
        .replace(/\s+/g, '\\s+'),
    );
  return new RegExp(`(?<![\\p{L}\\p{N}])(?:${alternatives.join('|') || '(?!)'})(?![\\p{L}\\p{N}])`, 'giu');
}

/** Not one pattern of all terms: there is one for each partner, and compiling that would take seconds. */
function findTerm(text: string, terms: readonly string[]): string | undefined {
  const wordsOf = (phrase: string): string[] =>
    phrase
      .normalize('NFKC')
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu) ?? [];
  const words = wordsOf(text);
  const present = new Set(words);
  const sequence = ` ${words.join(' ')} `;
  return terms.find((term) => {
    const termWords = wordsOf(term);
    return (
      termWords.length > 0 &&
      termWords.every((word) => present.has(word)) &&
      sequence.includes(` ${termWords.join(' ')} `)
    );
  });
}

/** Works by exclusion: what remains after taking out the permitted values must be plain words. */
export function findTextFaults(options: {
  text: string;
  permitted: readonly string[];
  forbiddenTerms: readonly string[];
}): TextFault[] {
  const faults: TextFault[] = [];
  const invisible = INVISIBLE.exec(options.text)?.[0].codePointAt(0);
  if (invisible !== undefined) {
    faults.push({ rule: 'invisible_character', value: `U+${invisible.toString(16).toUpperCase().padStart(4, '0')}` });
  }
  // A letter stands in for each value, so that text glued to one still reads as the link or address that it would be.
  const rest = rejoin(options.text.normalize('NFKC').replace(wholeWords(options.permitted), 'x'));
  // Without the commas, an account cannot pass as a row of amounts.
  for (const { value } of findIbans(rest.replaceAll(',', ''))) faults.push({ rule: 'account_number', value });
  const words = rest.replace(HARMLESS_NUMBERS, 'x');
  for (const [rule, pattern] of FORBIDDEN_PATTERNS) {
    const value = pattern.exec(words)?.[0];
    if (value !== undefined) faults.push({ rule, value });
  }
  const term = findTerm(words, options.forbiddenTerms);
  return term === undefined ? faults : [...faults, { rule: 'forbidden_term', value: term }];
}
