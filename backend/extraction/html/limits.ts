import { UnreadablePart } from '../reader.ts';

/** Stops markup that would fill the parser's memory. Pictures embedded as `data:` addresses count too. */
export const MAX_HTML_LENGTH = 50_000_000;
/** Stops a flood of nodes and attributes, also one that the parser makes by reopening formatting elements. */
export const MAX_NODES = 1_000_000;
/** Stops stack overflows and the parser's quadratic scope checks. Browsers flatten the tree from 512 levels on. */
export const MAX_ELEMENT_DEPTH = 500;
/** Stops stack overflows through nested brackets, rules, selectors and variables. */
export const MAX_CSS_DEPTH = 32;
/** Stops style sheets that would fill the memory. */
export const MAX_CSS_TOKENS = 2_000_000;
/** Stops selectors that backtrack, and rules, elements and clients that multiply each other. */
const MAX_STEPS = 40_000_000;

export function refuseAbove(limit: number, count: number, what: string): void {
  if (count > limit) throw new UnreadablePart('too_large', `The HTML has more than ${limit} ${what}.`);
}

/** Counts the work on one document. A step is about one selector test. */
export type Spend = (steps: number) => void;

export function createStepCounter(): Spend {
  let spent = 0;
  return (steps) => {
    spent += steps;
    refuseAbove(MAX_STEPS, spent, 'steps of work in it');
  };
}
