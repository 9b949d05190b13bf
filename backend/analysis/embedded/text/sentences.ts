import { wordSet } from './fold.ts';
import { type Token, textOf } from './tokenise.ts';

/** `reply_subject` was written for an earlier mail, and says little about this one. */
export type Place = 'subject' | 'reply_subject' | 'text';

export interface Clause {
  tokens: Token[];
  /** "Do not cancel", "or else we cancel" and "thanks for cancelling" must not count like "cancel". */
  mood: 'plain' | 'negated' | 'conditional' | 'question' | 'thanking';
}

export interface Sentence {
  place: Place;
  /** Without line breaks. */
  tokens: Token[];
  clauses: Clause[];
}

/** A shorter line was ended by its writer, a longer one perhaps by the mail program. */
const WRAPPED_LINE_LENGTH = 58;

const ABBREVIATIONS =
  wordSet(`nr no ca bzw stk st art pos best ref inkl incl zzgl exkl excl mwst ust bzgl ggf evtl lt gem
  re rg rechn auftr kd kdnr idnr tel dr mr mrs ms hr fr str co ltd inc pcs qty approx inv ord vs abzgl wg geb artnr bestellnr
  auftragsnr rechnungsnr artikelnr kundennr belegnr ges fact`);
const NEGATIONS = wordSet(`nicht nich kein keine keinen keiner keinem keinesfalls nichts nie weder not no never nothing
  dont doesnt didnt cant cannot wont isnt arent wasnt havent hasnt shouldnt couldnt neither`);
const CONDITIONS = wordSet(
  'falls wenn sofern sollte sollten sonst ansonsten andernfalls bevor vielleicht eventuell evtl moeglicherweise notfalls if unless otherwise before might maybe perhaps',
);
export const CLAUSE_MARKS = wordSet(', ; – — - ( )');
const THANKS = wordSet('dank danke danken merci thanks thank');
const REASONS = wordSet('fuer fuers for');
const CLAUSE_OPENERS = wordSet('sondern aber but weil because oder or');

function endsSentence(token: Token, previous: Token | undefined, next: Token | undefined): boolean {
  if (token.word === '?' || token.word === '!') return next?.word !== '?' && next?.word !== '!';
  if (token.word !== '.' || !previous || next?.start === token.end) return false;
  // Dots that lead from a label to its value.
  if (previous.word === '.' && next?.kind !== 'word') return false;
  if (previous.word === '.' && /^[A-Z]{3}$/.test(next ? textOf(next) : '')) return false;
  if (previous.kind === 'word') return previous.word.length > 1 && !ABBREVIATIONS.has(previous.word);
  return previous.kind !== 'number';
}

function isWrapped(lineBreak: Token, lineStart: number, next: Token | undefined): boolean {
  if (!next || next.kind === 'mark') return false;
  const line = lineBreak.segment.text.slice(lineStart, lineBreak.start).trim();
  return line.length >= WRAPPED_LINE_LENGTH && !line.includes('\t') && !line.endsWith(':') && !/^\s*[-*•\d]/.test(line);
}

function isNegation(token: Token, index: number, tokens: Token[]): boolean {
  // "order no 4711"
  return NEGATIONS.has(token.word) && (token.word !== 'no' || tokens[index + 1]?.kind === 'word');
}

/** "Cancel it and do not charge us" is two clauses, "orders A and B" is part of one. */
function opensClause({ word }: Token, index: number, tokens: Token[]): boolean {
  if (word !== 'und' && word !== 'and') return CLAUSE_OPENERS.has(word);
  return [1, 2, 3].every((distance) => tokens[index + distance]?.kind === 'word');
}

function toSentence(tokens: Token[], place: Place): Sentence {
  const clauses: Clause[] = [];
  const conditional = tokens.some(({ word }) => CONDITIONS.has(word));
  const mood = conditional ? 'conditional' : tokens.at(-1)?.word === '?' ? 'question' : 'plain';
  let clause: Clause | undefined;
  tokens.forEach((token, index) => {
    if (!clause || opensClause(token, index, tokens)) {
      clause = { tokens: [], mood };
      clauses.push(clause);
    }
    clause.tokens.push(token);
    if (!conditional && isNegation(token, index, tokens)) clause.mood = 'negated';
    if (THANKS.has(token.word) && tokens.slice(index + 1, index + 3).some(({ word }) => REASONS.has(word)))
      clause.mood = 'thanking';
    if (CLAUSE_MARKS.has(token.word)) clause = undefined;
  });
  return { place, tokens, clauses };
}

/** Sentences, list items and table rows. */
export function splitSentences(tokens: Token[], place: Place): Sentence[] {
  const sentences: Sentence[] = [];
  let current: Token[] = [];
  let lineStart = tokens[0]?.start ?? 0;
  tokens.forEach((token, index) => {
    const next = tokens[index + 1];
    const isBreak = token.word === '\n';
    const ends = isBreak ? !isWrapped(token, lineStart, next) : endsSentence(token, tokens[index - 1], next);
    if (isBreak) lineStart = token.end;
    else current.push(token);
    if ((ends || !next) && current.length > 0) {
      sentences.push(toSentence(current, place));
      current = [];
    }
  });
  return sentences;
}
