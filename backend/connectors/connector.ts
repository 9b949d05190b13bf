import type { ActionPackage } from '../../shared/action-package.ts';

export type ReadBack = { effect: 'present'; reference: string } | { effect: 'absent' } | { effect: 'unknown' };

/** One outside system. Any error other than `TargetRefusal` may have left an effect, and leads to a read-back. */
export interface Connector {
  /** Compares the package's old values, stores the effect key with the effect, and gives the target's reference. */
  apply(approved: ActionPackage): Promise<string>;
  readBack(approved: ActionPackage): Promise<ReadBack>;
}

/** The target has certainly not acted. */
export class TargetRefusal extends Error {
  readonly code: 'target_changed' | 'target_refused';

  constructor(code: TargetRefusal['code'], options?: ErrorOptions) {
    super(code, options);
    this.name = 'TargetRefusal';
    this.code = code;
  }
}
