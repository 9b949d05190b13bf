import type { OrderLinePassages } from '../../../../shared/proposal.ts';
import { parseQuantity } from '../../../values/quantity.ts';
import type { ModelReader, Rated } from '../model/reader.ts';
import { wordSet } from '../text/fold.ts';
import type { Sentence } from '../text/sentences.ts';
import { isLetterCode, passageOf, type Token, textOf } from '../text/tokenise.ts';

interface Mention extends Rated {
  isSku: boolean;
  /** A quantity that opens a further line, and so is no part of an item's name. */
  continuesList?: boolean;
  /** A quantity with its unit, as in "4 pcs". */
  counts?: boolean;
}

/** A candidate between these log-odds might be part of the order, and an order with a line missing is a wrong one. */
const LIKELY = 0;
const POSSIBLE = -1;
const CLEAR_LEAD = 4;
const PIECES = wordSet('stueck stk st ea pcs pieces units');
const AND = wordSet('und and sowie plus');
const BULLETS = wordSet('- – * •');
const EACH = wordSet('je jeweils each');

function toLine(first: Mention, second: Mention): OrderLinePassages {
  const [sku, quantity] = first.isSku ? [first.token, second.token] : [second.token, first.token];
  return { sku: passageOf(sku.segment, sku), quantity: passageOf(quantity.segment, quantity) };
}

/** Every item needs its quantity right before or after it, or one quantity holds for each. */
function pairUp(mentions: readonly Mention[]): OrderLinePassages[] | undefined {
  const quantities = mentions.filter(({ isSku }) => !isSku);
  const [only] = quantities;
  if (only && quantities.length === 1 && mentions.length > 2) {
    const isForEach = only.sentences[only.sentenceIndex]?.tokens.some(({ word }) => EACH.has(word));
    return isForEach ? mentions.filter(({ isSku }) => isSku).map((sku) => toLine(sku, only)) : undefined;
  }
  const lines: OrderLinePassages[] = [];
  for (let index = 0; index < mentions.length; index += 2) {
    const [first, second] = [mentions[index], mentions[index + 1]];
    if (!first || !second || first.isSku === second.isSku) return undefined;
    lines.push(toLine(first, second));
  }
  return lines;
}

/** An item's name may hold numbers too, as in "2 x battery 5 Ah". */
function pairWithClearest(mentions: readonly Mention[]): OrderLinePassages[] | undefined {
  const [sku, ...otherItems] = mentions.filter(({ isSku }) => isSku);
  const [best, ...others] = mentions
    .filter(({ isSku }) => !isSku)
    .sort((first, second) => Number(second.counts) - Number(first.counts) || second.score - first.score);
  const isClear =
    best &&
    otherItems.length === 0 &&
    others.every(
      (other) => !other.continuesList && (best.counts ? !other.counts : best.score - other.score >= CLEAR_LEAD),
    );
  return sku && isClear && others.length > 0 ? [toLine(sku, best)] : undefined;
}

function pairSentence(mentions: readonly Mention[]): OrderLinePassages[] | undefined {
  const likely = mentions.filter(({ score }) => score > LIKELY);
  if (!likely.some(({ isSku }) => isSku))
    return likely.length === 0 && !mentions.some(({ isSku }) => isSku) ? [] : undefined;
  const withEveryItem = mentions.filter(({ score, isSku }) => isSku || score > LIKELY);
  return pairUp(withEveryItem) ?? pairUp(mentions) ?? pairWithClearest(withEveryItem);
}

function isNegated({ sentences, sentenceIndex, token }: Mention): boolean {
  const clause = sentences[sentenceIndex]?.clauses.find(({ tokens }) => (tokens.at(-1)?.end ?? 0) >= token.end);
  return clause?.mood === 'negated';
}

function assured(mention: Mention, isSure: boolean): Mention {
  return isSure ? { ...mention, score: Math.max(mention.score, LIKELY + 1) } : mention;
}

/** What is numbered like a sure item is an item too, so that no line drops out unnoticed. */
function withSiblings(items: Mention[]): Mention[] {
  const seriesOf = ({ token }: Mention): string => textOf(token).toUpperCase().replace(/\d/g, '0');
  const series = new Set(items.filter(({ score }) => score > LIKELY).map(seriesOf));
  const isSibling = (item: Mention): boolean =>
    (/[A-Z]/.test(seriesOf(item)) && series.has(seriesOf(item))) ||
    (series.size > 0 && isLetterCode(textOf(item.token)));
  return items.map((item) => assured(item, isSibling(item)));
}

interface Options {
  caseType: string;
  reader: ModelReader;
  /** The values of the other fields, such as the order's own number. */
  taken: readonly Token[];
}

function findMentions(sentences: readonly Sentence[], { caseType, reader, taken }: Options): Mention[] {
  const rate = (kind: 'sku' | 'quantity'): Mention[] =>
    reader.rate(sentences, { caseType, name: kind, kind }).map((rated) => ({ ...rated, isSku: kind === 'sku' }));
  const hasQuantity = new Set<number>();
  const quantities = rate('quantity').map((quantity) => {
    const unit = sentences[quantity.sentenceIndex]?.tokens[quantity.tokenIndex + 1]?.word ?? '';
    // "… and 2 dimmers" is a line even without an item number, and must not drop out unnoticed.
    const before = sentences[quantity.sentenceIndex]?.tokens[quantity.tokenIndex - 1]?.word ?? '';
    const isArticle = quantity.token.kind === 'word' && parseQuantity(textOf(quantity.token)) === 1;
    const opensLine = AND.has(before)
      ? hasQuantity.has(quantity.sentenceIndex)
      : quantity.tokenIndex === 1 && BULLETS.has(before);
    const continuesList = opensLine && !isArticle && quantity.token.kind !== 'identifier';
    const rated = assured({ ...quantity, continuesList, counts: PIECES.has(unit) }, PIECES.has(unit) || continuesList);
    if (rated.score > LIKELY) hasQuantity.add(rated.sentenceIndex);
    return rated;
  });
  const isTaken = ({ token, sentenceIndex }: Mention): boolean =>
    !hasQuantity.has(sentenceIndex) &&
    taken.some(({ segment, start }) => segment === token.segment && start === token.start);
  // "Not AB-10 but AB-20" orders one item.
  const items = withSiblings(rate('sku')).filter((item) => !isTaken(item) && !isNegated(item));
  return [...items, ...quantities]
    .filter(({ score }) => score > POSSIBLE)
    .sort((first, second) => first.sentenceIndex - second.sentenceIndex || first.tokenIndex - second.tokenIndex);
}

/** Order lines in sentences and lists. Undefined unless every item and every quantity finds its partner. */
export function linesInProse(sentences: readonly Sentence[], options: Options): OrderLinePassages[] | undefined {
  const mentions = findMentions(sentences, options);
  const inText = mentions.filter(({ sentenceIndex }) => sentences[sentenceIndex]?.place === 'text');
  const used = inText.some(({ isSku }) => isSku) ? inText : mentions;
  const lines: OrderLinePassages[] = [];
  // An item and its quantity may stand on lines of their own, so what does not pair up waits for the next sentence.
  let waiting: Mention[] = [];
  for (const [index, mention] of used.entries()) {
    waiting.push(mention);
    if (used[index + 1]?.sentenceIndex === mention.sentenceIndex) continue;
    const paired = pairSentence(waiting);
    if (paired) {
      lines.push(...paired);
      waiting = [];
    } else if (waiting.length > 1 || (used[index + 1]?.sentenceIndex ?? 0) > mention.sentenceIndex + 2)
      return undefined;
  }
  return waiting.length === 0 && lines.length > 0 ? lines : undefined;
}
