import type { Playbook } from '../playbooks/define-playbook.ts';
import type { Company } from '../reference/records.ts';
import type { CaseLoader } from '../store/case-records.ts';
import type { Transaction } from '../store/database.ts';
import type { ExecutionQueue } from '../store/execution-queue.ts';
import type { Store } from '../store/store.ts';
import type { VerifyToken } from './access/identity.ts';
import type { Policy } from './access/policy.ts';
import type { Setting } from './decide/inputs.ts';
import type { Signer } from './signing.ts';

/** All that zone 4 holds. */
export interface AuthorizerOptions {
  store: Store;
  loadCase: CaseLoader;
  queue: ExecutionQueue;
  signer: Signer;
  policy: Policy;
  verifyToken: VerifyToken;
  companyOf(tenant: string): Company;
  playbooks: readonly Playbook[];
  /** How long an offer can be approved, and how long an approval can wait for its execution. */
  approvalLifetimeMs: number;
  clock(): Date;
}

/** Zone 4 within one transaction of one tenant. */
export interface Workspace extends AuthorizerOptions, Setting {
  transaction: Transaction;
}

export function inWorkspace<T>(
  options: AuthorizerOptions,
  tenant: string,
  work: (workspace: Workspace) => Promise<T>,
): Promise<T> {
  return options.store.write({ tenant, role: 'authorizer' }, (transaction) =>
    work({
      ...options,
      transaction,
      tenant,
      company: options.companyOf(tenant),
      policyVersion: options.policy.version,
      now: options.clock(),
    }),
  );
}

export function expiryOf({ now, approvalLifetimeMs }: Workspace): Date {
  return new Date(now.getTime() + approvalLifetimeMs);
}
