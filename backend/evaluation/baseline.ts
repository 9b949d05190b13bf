import { z } from 'zod';
import { FAULT_KINDS, type Fault } from './faults.ts';
import { parseAs, parseJson, readTextFile } from './read-input.ts';
import type { ScoredCase } from './score-case.ts';

const KnownFault = z.object({ kind: z.string(), about: z.string() });
const EarlierReport = z.object({ cases: z.array(z.object({ id: z.string(), faults: z.array(KnownFault) })) });

/** The faults that each case had in an earlier report. */
export type Baseline = Map<string, z.infer<typeof KnownFault>[]>;

export interface Regression extends Fault {
  id: string;
}

export function readBaseline(file: string): Baseline {
  const { cases } = parseAs(file, EarlierReport, parseJson(file, readTextFile(file)));
  return new Map(cases.map(({ id, faults }) => [id, faults]));
}

/** Case by case, so that a gain in one mail never hides a loss in another. */
export function findRegressions(cases: ScoredCase[], baseline: Baseline = new Map()): Regression[] {
  return cases.flatMap(({ id, faults }) => {
    const known = baseline.get(id);
    const isNew = (fault: Fault): boolean =>
      known
        ? !known.some(({ kind, about }) => kind === fault.kind && about === fault.about)
        : FAULT_KINDS[fault.kind].isGrave;
    return faults.filter(isNew).map((fault) => ({ id, ...fault }));
  });
}
