import type { Candidate } from '../fields/candidates.ts';
import type { Token } from '../text/tokenise.ts';
import type { Ranked } from './rank-by-labels.ts';

/** European rates of value added tax, in per cent. */
const TAX_RATES = [
  2.1, 2.5, 2.6, 3.7, 3.8, 4, 5, 5.5, 6, 7, 7.7, 8, 8.1, 9, 10, 12, 13, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25,
  25.5, 27,
];
/** In hundredths: tax is rounded, sometimes for each line, and Swiss totals go to the next five. */
const ROUNDING = 3;
/** How many amounts before and after a total can be its net amount and tax. */
const NEIGHBOURHOOD = 10;
/** Bounds the arithmetic on a document in which every line has a total. */
const MAX_CONTENDERS = 24;
/** In ranks of labels. */
const ARITHMETIC_WEIGHT = 1.5;

/** From this rank on, a label such as "amount" may as well head a line's price. */
const VAGUE_RANK = 2;

const sizeOf = ({ token }: Candidate): number => Math.abs(Number(token.value));

/** The amounts nearby that give the total once their tax is added. */
function netAmounts(total: number, nearby: readonly number[]): number[] {
  const isPrinted = (amount: number): boolean =>
    nearby.some((other) => other > 0 && Math.abs(other - amount) <= ROUNDING);
  return nearby.filter((net) => {
    const tax = total - net;
    if (tax <= ROUNDING || tax > net * 0.28) return false;
    if (isPrinted(tax))
      return TAX_RATES.some((rate) => Math.abs((net * rate) / 100 - tax) <= ROUNDING) || tax > net * 0.05;
    return nearby.some((part) => part > 0 && part < tax && nearby.includes(tax - part));
  });
}

/** The gross total: the best label, where net and tax adding up to an amount speaks for it, and being the net against. */
export function chooseAmount(ranked: readonly Ranked[], amounts: readonly Candidate[]): Token | undefined {
  const bestRank = ranked[0]?.rank ?? 0;
  const contenders = ranked
    .filter((candidate) => sizeOf(candidate) > 0 && candidate.rank <= bestRank + 2 * ARITHMETIC_WEIGHT)
    .sort((first, second) => Math.floor(first.rank) - Math.floor(second.rank) || sizeOf(second) - sizeOf(first))
    .slice(0, MAX_CONTENDERS)
    .map((candidate) => {
      const at = amounts.findIndex(({ token }) => token === candidate.token);
      const nearby = amounts.slice(Math.max(0, at - NEIGHBOURHOOD), at + NEIGHBOURHOOD).map(sizeOf);
      return { candidate, nearby, nets: netAmounts(sizeOf(candidate), nearby) };
    });
  const allNets = new Set(contenders.flatMap(({ nets }) => nets));
  const scored = contenders
    .map(({ candidate, nearby, nets }) => {
      const arithmetic = allNets.has(sizeOf(candidate)) ? -1 : Number(nets.length > 0);
      return {
        candidate,
        nearby,
        arithmetic,
        size: sizeOf(candidate),
        score: arithmetic * ARITHMETIC_WEIGHT - candidate.rank,
      };
    })
    .sort((first, second) => second.score - first.score || second.size - first.size);
  const [best] = scored;
  if (!best) return undefined;
  // Totals for each tax rate or page stand beside their sum.
  const hasRival = scored.some(
    ({ score, size }) => score === best.score && size !== best.size && !best.nearby.includes(best.size - size),
  );
  const addsUp = best.arithmetic > 0;
  const isLargest = best.nearby.every((size) => size <= best.size);
  const isUnsupported = best.candidate.isUnlabelled
    ? !(addsUp && isLargest)
    : best.candidate.rank >= VAGUE_RANK && !addsUp && !isLargest;
  return hasRival || isUnsupported ? undefined : best.candidate.token;
}
