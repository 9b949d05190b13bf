import { Draft } from './draft.ts';
import { removeEncoded } from './encoded.ts';
import { removeInvisible, resolveDirection } from './invisible.ts';
import { replaceLookAlikes } from './look-alikes.ts';

/** Most mail has nothing but Latin letters and common punctuation, and needs none of the steps. */
const UNUSUAL = /[^\n\t -~¡-¬®-ſ–—‘’‚“”„•…€]/;
/** Fillers and the blank Braille cell look like a space. */
const SPACE = /[\u00a0\u1680\u2000-\u200a\u202f\u205f\u3000\u2800\u3164\uffa0]/g;
/** Ligatures, and the bold, circled and other alphabets that imitate a font. */
const STYLED_LETTERS = /[\ufb00-\ufb06\u24b6-\u24c1\u24c3-\u24e9\u{1d400}-\u{1d7ff}]/gu;
const FULL_WIDTH = /[\uff01-\uff5e]/g;
const EAST_ASIAN = /[\u3040-\u9fff\uac00-\ud7af]/;
/** No script stacks more marks, and normalising a long pile takes quadratic time. */
const MARK_PILE = /\p{M}{9,}/gu;

function cleanCharacters(draft: Draft): void {
  draft.rewrite(SPACE, () => ' ');
  resolveDirection(draft);
  removeInvisible(draft);
  draft.rewrite(STYLED_LETTERS, (letter) => letter.normalize('NFKC'));
  if (!EAST_ASIAN.test(draft.text)) draft.rewrite(FULL_WIDTH, (letter) => letter.normalize('NFKC'));
  draft.rewrite(MARK_PILE, (pile) => [...pile].slice(0, 8).join(''));
  replaceLookAlikes(draft);
  if (draft.text.normalize() !== draft.text) draft.rewrite(/\S+/g, (word) => word.normalize());
}

/** The text as a person reads it: NFC, with ordinary spaces and no control characters besides `\n` and `\t`. */
export function cleanText(text: string): Draft {
  const draft = new Draft(text);
  draft.rewrite(/\r\n?|[\v\f\u0085\u2028\u2029]/g, () => '\n');
  if (UNUSUAL.test(draft.text)) cleanCharacters(draft);
  removeEncoded(draft);
  return draft;
}
