import type { HiddenText } from '../reader.ts';

/** Why a text is not released. */
export type Concealment = Pick<HiddenText, 'technique' | 'visibility'>;

export function hidden(technique: string): Concealment {
  return { technique, visibility: 'hidden' };
}

export function uncertain(technique: string): Concealment {
  return { technique, visibility: 'uncertain' };
}

/** The first of two reasons, unless only the second is certain. */
export function stronger(first: Concealment | undefined, second: Concealment | undefined): Concealment | undefined {
  return first?.visibility === 'hidden' || second?.visibility !== 'hidden' ? (first ?? second) : second;
}
