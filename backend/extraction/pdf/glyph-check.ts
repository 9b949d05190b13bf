import type { PdfPage } from './document.ts';
import { DIGITS, likeness, type Specimens, shapeOf } from './glyph-shapes.ts';
import { type Glyph, inkHeight, UNKNOWN_CHARACTER } from './glyphs.ts';
import type { Comparison } from './ink.ts';
import { enlarge, type InkListener } from './visibility.ts';
import type { GlyphWord } from './words.ts';

/** `odd`: unlike its character. `numeral`: like a digit that it does not claim to be. */
export type Misfit = 'odd' | 'numeral';

const MIN_LIKENESS = 0.6;
/** By how much another digit must fit better than the digit or letter that is claimed. */
const DIGIT_MARGIN = 0.03;
const LETTER_MARGIN = 0.15;
const NUMERAL_LIKENESS = 0.88;
/** In degrees off the page's axes. Beyond it, neighbours fill a glyph's box. */
const MAX_TILT = 12;
/** Letters in decorative type are odd here and there; a word that was rewritten has many. */
const MAX_ODD_SHARE = 0.3;
const LIGATURE = /^(?:[a-zT][a-z]{1,2}|\P{ASCII}{2,4}|.\p{M}+)$/u;
/** Signs that look like a digit in some typeface. */
const DIGIT_LIKE = /[/\\|()[\]{}!&§?$@ßøØ]/;
const DIGIT = /\d/;

export interface GlyphCheck {
  inspect: InkListener;
  /** Whether the word's glyphs may show other characters than the PDF says. */
  isSuspect(page: PdfPage, word: GlyphWord): boolean;
}

/**
 * A PDF says separately what it draws and which characters that means. This compares the pixels of each visible glyph
 * with specimens of the character that it claims to be, and so is indifferent to how the two were made to differ.
 */
export function createGlyphCheck(specimens: Specimens): GlyphCheck {
  const verdicts = new Map<number, Misfit | null>();

  function judge(glyph: Glyph, comparison: Comparison): Misfit | null {
    const text = glyph.text.normalize('NFKC');
    if (text.length > 1) return glyph.text.length === 1 || LIGATURE.test(text) ? null : 'numeral';
    const quarterTurns = Math.round(glyph.angle / 90);
    if (Math.abs(glyph.angle - quarterTurns * 90) > MAX_TILT) return null;
    const known = specimens.has(text);
    if (!known && (inkHeight(glyph) < 0.45 * glyph.size || DIGIT_LIKE.test(text))) return null;
    const shape = shapeOf(comparison, glyph, quarterTurns % 4);
    if (!known) return likeness(specimens, shape, DIGITS) > NUMERAL_LIKENESS ? 'numeral' : null;
    // Small capitals are drawn for lower-case letters.
    const enough = 1 - (DIGIT.test(text) ? DIGIT_MARGIN : LETTER_MARGIN);
    const claimed = likeness(specimens, shape, text >= 'a' ? text + text.toUpperCase() : text, enough);
    if (claimed >= enough) return null;
    const lead = likeness(specimens, shape, DIGITS) - claimed;
    if (DIGIT.test(text)) return lead > DIGIT_MARGIN || claimed < MIN_LIKENESS ? 'numeral' : null;
    if (lead > LETTER_MARGIN && lead + claimed > NUMERAL_LIKENESS) return 'numeral';
    return claimed < MIN_LIKENESS ? 'odd' : null;
  }

  return {
    inspect(glyph, { fingerprint }, comparison) {
      const key =
        glyph.text.length === 1 ? (fingerprint + Math.imul(glyph.text.charCodeAt(0), 0x1f3d5b79)) >> 1 : undefined;
      let verdict = key === undefined ? undefined : verdicts.get(key);
      if (verdict === undefined) verdict = judge(glyph, comparison);
      if (key !== undefined) verdicts.set(key, verdict);
      glyph.misfit = verdict;
    },
    isSuspect(page, word) {
      if (word.text.length > 1 && word.text.includes(UNKNOWN_CHARACTER)) return true;
      if (!hasMisfits(word)) return false;
      for (const glyph of word.glyphs) {
        if (glyph.misfit) glyph.misfit = judge(glyph, enlarge(page, glyph.run, [glyph]));
      }
      return hasMisfits(word);
    },
  };
}

function hasMisfits({ glyphs, text }: GlyphWord): boolean {
  let odd = 0;
  for (const glyph of glyphs) {
    if (glyph.misfit === 'numeral' && (DIGIT.test(text) || glyph.text.length > 1)) return true;
    // Letters of other scripts often resemble digits.
    if (glyph.misfit && glyph.text <= 'z') odd++;
  }
  return odd >= 2 && odd > MAX_ODD_SHARE * glyphs.length;
}
