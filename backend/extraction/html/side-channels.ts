import type { Element } from './document.ts';

/** Written for people, however short. */
const TEXT_ATTRIBUTES = new Set(['alt', 'title', 'aria-label', 'aria-description', 'placeholder', 'summary', 'label']);
/** Written for software, however wordy. */
const MARKUP_ATTRIBUTES = new Set(
  'style class face media sizes srcset d points transform rel coords data-ogsc data-ogsb'.split(' '),
);
const MARKUP_META_NAMES =
  /^(?:generator|originator|progid|viewport|format-detection|(?:supported-)?color-schemes?|x-apple.*)$/i;

/** Three words in a row, or a few signs of a script that needs no spaces. */
export function isProse(text: string): boolean {
  return /\p{L}[,:.]?\s{1,9}\p{L}{1,40}[,:.]?\s{1,9}\p{L}|[\u3040-\u9fff]{4}/u.test(text);
}

/** The attribute values that carry text. */
export function attributeTexts({ tag, attributes }: Element): string[] {
  if (tag === 'meta' && (attributes.has('http-equiv') || MARKUP_META_NAMES.test(attributes.get('name') ?? '')))
    return [];
  const texts: string[] = [];
  for (const [name, value] of attributes) {
    if (MARKUP_ATTRIBUTES.has(name) || value.startsWith('data:')) continue;
    if (TEXT_ATTRIBUTES.has(name) || (tag === 'input' && name === 'value') || isProse(value)) texts.push(value);
  }
  return texts;
}
