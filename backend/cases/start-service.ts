import { join } from 'node:path';
import type { VerifyToken } from '../authorization/access/identity.ts';
import { createPolicy } from '../authorization/access/policy.ts';
import { readPolicyFile } from '../authorization/access/policy-file.ts';
import { createAuthorizer } from '../authorization/authorizer.ts';
import { openSigner } from '../authorization/signing.ts';
import { createExecutor, type ExecutorOptions } from '../execution/executor.ts';
import type { ScannerAddress } from '../intake/scan-for-malware.ts';
import type { Playbook } from '../playbooks/define-playbook.ts';
import type { Company } from '../reference/records.ts';
import { createCaseLoader } from '../store/case-records.ts';
import { openExecutionQueue } from '../store/execution-queue.ts';
import type { Store } from '../store/store.ts';
import type { Readers } from './read-mail.ts';
import { runExecutions } from './run-executions.ts';
import { createService, type Service } from './service.ts';

export interface Tenant {
  id: string;
  company: Company;
  /** The From address of its replies. */
  replyFrom: string;
}

export interface StartOptions {
  store: Store;
  readers: Readers;
  /** For the signing key and the outbox. */
  dataFolder: string;
  tenants: Tenant[];
  playbooks: readonly Playbook[];
  verifyToken: VerifyToken;
  approvalHours: number;
  policyFile?: string | undefined;
  scanner?: ScannerAddress | undefined;
  gateway?: string | undefined;
  connectors?: ExecutorOptions['connectors'];
  clock?: () => Date;
}

/** Wires the five zones into one process, and hands each only what it holds. */
export async function startService(options: StartOptions): Promise<{ service: Service; stop(): Promise<void> }> {
  const { store, dataFolder, tenants, playbooks, verifyToken, clock = () => new Date() } = options;
  function tenantOf(id: string): Tenant {
    const tenant = tenants.find((candidate) => candidate.id === id);
    if (!tenant) throw new Error(`The tenant ${id} is not configured.`);
    return tenant;
  }
  const policy = createPolicy(readPolicyFile(options.policyFile));
  const companyOf = (id: string): Company => tenantOf(id).company;
  const common = { store, loadCase: createCaseLoader(store.files), policy, verifyToken, companyOf, playbooks, clock };

  const signer = await openSigner(join(dataFolder, 'keys', 'signing.pem'));
  const queue = await openExecutionQueue(store.database);
  const authorizer = createAuthorizer({
    ...common,
    queue,
    signer,
    approvalLifetimeMs: options.approvalHours * 3_600_000,
  });
  const executor = createExecutor({
    store,
    clock,
    publicKey: signer.publicKey,
    connectors: options.connectors,
    outbox: {
      folder: join(dataFolder, 'outbox'),
      senderOf: (id) => ({ name: companyOf(id).name, address: tenantOf(id).replyFrom }),
    },
  });
  for (const { id } of tenants) await authorizer.resume(id);
  const executions = await runExecutions({ queue, authorizer, executor });
  const { readers, scanner, gateway } = options;
  return {
    service: createService({ ...common, readers, scanner, gateway, authorizer, executions }),
    stop: queue.close,
  };
}
