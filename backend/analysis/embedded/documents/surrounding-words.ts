import type { Candidate } from '../fields/candidates.ts';
import type { Span } from '../text/find-addresses.ts';
import { foldNumberWord, wordSet } from '../text/fold.ts';
import type { Token } from '../text/tokenise.ts';
import { boxOf, cellsOf, inColumn, labelWords, lineBefore, overlap, splitSpan } from './grid.ts';

const REACH = 24;
/** A label's line may be followed by an empty one, or by lines of the neighbouring column. */
const LINES_ABOVE = 4;
/** How far a right-aligned value can stand from the end of its left-aligned label, in points. */
const MAX_INDENT = 130;
const CLAUSE_ENDS = wordSet(', ; | · • oder or sonst danach otherwise');
const UNITS = wordSet('eur euro usd gbp chf pln rs');

function labelWord({ kind, word }: Token): string | undefined {
  if (kind === 'word') return UNITS.has(word) ? undefined : foldNumberWord(word);
  return word === '#' ? 'nr' : undefined;
}

function isValue({ kind }: Token): boolean {
  return kind !== 'word' && kind !== 'mark' && kind !== 'number';
}

function walk(candidate: Candidate, step: 1 | -1, stopsAt: (token: Token, words: string[]) => boolean): string[] {
  const tokens = candidate.sentences[candidate.sentenceIndex]?.tokens ?? [];
  const words: string[] = [];
  for (let distance = 1; distance <= REACH; distance++) {
    const token = tokens[candidate.tokenIndex + step * distance];
    if (!token || stopsAt(token, words)) break;
    const word = labelWord(token);
    if (word && word !== words.at(-1)) words.push(word);
  }
  return step < 0 ? words.reverse() : words;
}

function endsLabel(token: Token, words: string[]): boolean {
  return token.word === '\t' ? words.length > 0 : CLAUSE_ENDS.has(token.word);
}

/** The words to the left, up to the previous value. */
export function wordsBefore(candidate: Candidate): string[] {
  const isNumber = candidate.token.kind === 'identifier' || candidate.token.kind === 'number';
  return walk(
    candidate,
    -1,
    (token, words) =>
      isValue(token) || (isNumber && token.kind === 'number' && words.length === 0) || endsLabel(token, words),
  );
}

/** The words to the left, past values of other kinds, as in "invoice 4711 of". */
export function wordsFarBefore(candidate: Candidate): string[] {
  return walk(candidate, -1, (token, words) => token.kind === candidate.token.kind || endsLabel(token, words));
}

export function wordsAfter(candidate: Candidate): string[] {
  return walk(
    candidate,
    1,
    ({ kind, word }) => kind === candidate.token.kind || word === '\t' || CLAUSE_ENDS.has(word),
  );
}

/** The sentence up to the value, and the one before it unless that has a value of the same kind. */
export function wordsLeadingUpTo(candidate: Candidate): string[] {
  const { sentences, sentenceIndex, tokenIndex, token } = candidate;
  const own = sentences[sentenceIndex]?.tokens.slice(Math.max(0, tokenIndex - 2 * REACH), tokenIndex) ?? [];
  const earlier = sentences[sentenceIndex - 1]?.tokens.slice(-REACH) ?? [];
  const continues = earlier.at(-1)?.word !== '.' && !earlier.some(({ kind }) => kind === token.kind);
  const tokens = continues ? [...earlier, ...own] : own;
  return tokens
    .slice(tokens.findLastIndex(({ kind }) => kind === token.kind) + 1)
    .flatMap((each) => labelWord(each) ?? []);
}

function cellAbove(token: Token, line: Span, cellsBefore: readonly Span[]): Span | undefined {
  const { segment } = token;
  const cells = cellsOf(segment, line);
  const box = boxOf(segment, token);
  if (!box) return line.end > line.start ? cells[cellsBefore.length] : undefined;
  const neighbour = cellsBefore.at(-1);
  const left = Math.max(box.left - MAX_INDENT, (neighbour && boxOf(segment, neighbour)?.right) ?? 0);
  const indented = cells.filter(
    (each) => !neighbour || (boxOf(segment, each)?.left ?? 0) > (boxOf(segment, neighbour)?.right ?? 0),
  );
  const cell = inColumn(segment, cells, box) ?? inColumn(segment, indented, { ...box, left });
  if (!cell) return undefined;
  // Headings that stand close together come as one cell.
  const words = splitSpan(segment.text, cell, / /g).filter((word) => {
    const wordBox = boxOf(segment, word);
    return wordBox && overlap(wordBox, box) > -box.height;
  });
  const isOneLabel = cell.end - cell.start < 30 && cells.length > 1;
  return isOneLabel || words.length === 0 ? cell : { start: words[0]?.start ?? 0, end: words.at(-1)?.end ?? 0 };
}

/** The label in the same column of the line above. A cell with a value of its own is none. */
export function wordsAbove({ token }: Candidate): string[] {
  const { segment } = token;
  let line = lineBefore(segment, token.start);
  const cellsBefore = cellsOf(segment, line).slice(0, -1);
  for (let count = 0; count < LINES_ABOVE && line.start > 0; count++) {
    line = lineBefore(segment, line.start - 1);
    const cell = cellAbove(token, line, cellsBefore);
    const text = cell && segment.text.slice(cell.start, cell.end);
    const continuesColumn = token.kind === 'money' && /^-?[\d.,' ]+[.,]\d\d$/.test(text ?? '');
    if (text && !continuesColumn) return /\d(?![\d.,]* ?%)/.test(text) ? [] : labelWords(text);
  }
  return [];
}

/** Whether nothing but marks and a currency stand before the value in its cell. */
export function opensCell(candidate: Candidate): boolean {
  return walk(candidate, -1, (token) => token.word === '\t' || isValue(token)).length === 0;
}
