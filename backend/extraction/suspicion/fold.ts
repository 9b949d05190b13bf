import { toLatin } from '../unicode/look-alikes.ts';

const LINK_OR_ADDRESS = /https?:\/\/[^\s<>]*[^\s<>.,;:)]|(?<![\w.+-])[\w.+-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63}){1,8}/g;
const SPACED_LETTERS = /(?<![a-z\d])[a-z]([ .*_-])(?:[a-z]\1){1,200}[a-z](?![a-z\d])/g;
const DIGIT_IN_WORD = /(?<=[a-z])[013457](?=[013457]?[a-z])|\b[1](?=[a-z]{2})/g;
/** The French verb, the Italian preposition and the first name. */
const NOT_AI = /(?<=['’])ai\b|\bai(?= [a-z]{2,20}i\b)|(?<=(?:Dear|Hi|H[ae]llo|Liebe) )Ai(?=,)/g;
const LETTER_OF: Record<string, string> = { 0: 'o', 1: 'i', 3: 'e', 4: 'a', 5: 's', 7: 't' };

/** Lower case without accents, so that "Prüfung", "Pruefung" and "PRUFUNG" are one word. */
function foldLetters(text: string): string {
  return toLatin(text.normalize('NFKD'))
    .toLowerCase()
    .replace(/[\u0300-\u036f\u200c-\u200f]/g, '')
    .replaceAll('ß', 'ss')
    .replaceAll('ł', 'l')
    .replace(/([aou])e/g, '$1');
}

/**
 * The form that the rules read: words and the signs `.`, `,` and `:`, each between single spaces. A link becomes the
 * word `url`, a mail address `mailbox`. A single line break is a space, since mail is wrapped anywhere.
 */
export function fold(text: string): string {
  const words = foldLetters(text.replace(NOT_AI, 'a'))
    .replace(LINK_OR_ADDRESS, (found) => (found.startsWith('http') ? ' url ' : ' mailbox '))
    .replace(SPACED_LETTERS, (run) => run.replace(/[^a-z]/g, ''))
    .replace(DIGIT_IN_WORD, (digit) => LETTER_OF[digit] ?? digit)
    .replace(/[.!?](?![a-z\d])|\n[ >]{0,9}\n/g, ' . ')
    .replace(/[,;:]/g, (sign) => (sign === ':' ? ' : ' : ' , '))
    .replace(/(?<=[a-z\d])\.(?=[a-z\d])/g, ' ')
    .replace(/[^a-z\d.,:]+/g, ' ');
  return ` . ${words.trim()} . `;
}

/** Any of the space-separated words. `*` stands for an ending, `_` for a space. */
export function anyOf(words: string): string {
  const choices = foldLetters(words).trim().split(/\s+/).join('|');
  return `(?:${choices.replaceAll('*', '[a-z]{0,12}').replaceAll('_', ' ')})`;
}

/** Up to `count` words of the same sentence, none of which is one of `except`. */
export function gap(count: number, except?: string): string {
  return `(?: ${except ? `(?!${except} )` : ''}[^ .]+){0,${count}}?`;
}

/** A rule is a row of words and gaps. */
export function rule(...pieces: string[]): RegExp {
  return new RegExp(`${pieces.map((piece) => (piece.startsWith('(?: ') ? piece : ` ${piece}`)).join('')} `);
}
