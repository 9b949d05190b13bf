import { SchleuseError } from '../../shared/errors.ts';
import { verifyChain } from '../audit/verify-chain.ts';
import { type Configuration, readConfiguration } from '../operations/configuration.ts';
import { importReference } from '../reference/import/import-reference.ts';
import { companyOf, folderSource } from '../reference/import/read-folder.ts';
import { openStore, type Store } from '../store/store.ts';
import { plain } from './terminal.ts';

interface StoreOptions {
  config: string;
  tenant?: string;
}

async function withTenant(
  options: StoreOptions,
  work: (store: Store, tenant: Configuration['tenants'][number]) => Promise<void>,
): Promise<void> {
  const configuration = readConfiguration(options.config);
  const [tenant, ...others] = configuration.tenants.filter(({ id }) => id === (options.tenant ?? id));
  if (!tenant || others.length > 0) {
    const ids = configuration.tenants.map(({ id }) => id).join(', ');
    throw new SchleuseError('invalid_request', `Name one of these with --tenant: ${ids}.`);
  }
  const store = await openStore(configuration);
  await work(store, tenant).finally(store.database.close);
}

export function runImport(folder: string, options: StoreOptions): Promise<void> {
  return withTenant(options, async (store, tenant) => {
    const { applied, counts, trustChanges } = await importReference({
      store,
      tenant: tenant.id,
      company: companyOf(tenant),
      source: folderSource(folder),
      intent: 'console',
      now: new Date(),
    });
    for (const change of trustChanges)
      console.error(plain(`${change.record} ${change.field}: ${change.old || '—'} → ${change.new || '—'}`));
    if (!applied) {
      const message = 'Nothing was imported. These changes take two people, through POST /api/reference/import.';
      throw new SchleuseError('other_approver_needed', message);
    }
    console.log(
      `Imported ${Object.entries(counts)
        .map(([kind, count]) => `${count} ${kind}`)
        .join(', ')}.`,
    );
  });
}

export function runAuditVerify(options: StoreOptions): Promise<void> {
  return withTenant(options, async (store, { id }) => {
    const verdict = await store.read({ tenant: id, role: 'front' }, (transaction) => verifyChain(transaction, id));
    console.log(
      verdict.intact
        ? `Intact: ${verdict.entries} entries, head ${verdict.head}`
        : `Broken at entry ${verdict.brokenAt}.`,
    );
    if (!verdict.intact) process.exitCode = 1;
  });
}
