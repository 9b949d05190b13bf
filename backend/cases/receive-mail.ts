import { createHash } from 'node:crypto';
import { and, eq, sum } from 'drizzle-orm';
import type { Actor } from '../../shared/api.ts';
import type { Source } from '../../shared/original.ts';
import { appendAudit } from '../audit/audit-log.ts';
import type { Authorizer } from '../authorization/authorizer.ts';
import { acceptMessage } from '../intake/accept-message.ts';
import { describeOriginal } from '../intake/describe-original.ts';
import { type ScannerAddress, scanForMalware } from '../intake/scan-for-malware.ts';
import type { Company } from '../reference/records.ts';
import type { CaseRecord } from '../store/case-records.ts';
import type { Transaction } from '../store/database.ts';
import { extractions, originals, proposals } from '../store/schema/cases.ts';
import type { Store } from '../store/store.ts';
import { consultModel } from './consult-model.ts';
import { analyse, extract, type Readers } from './read-mail.ts';

export interface Front {
  store: Store;
  readers: Readers;
  authorizer: Pick<Authorizer, 'isPartner'>;
  scanner: ScannerAddress | undefined;
  gateway: string | undefined;
  companyOf(tenant: string): Company;
  clock(): Date;
}

export interface Delivery {
  tenant: string;
  mailbox: string;
  bytes: Buffer;
  source: Source;
  by: Actor;
}

/** By content and never by Message-ID, which the sender chooses. */
async function findCase(transaction: Transaction, mailbox: string, digest: string): Promise<string | undefined> {
  const [row] = await transaction
    .select({ caseId: originals.caseId })
    .from(originals)
    .where(and(eq(originals.mailbox, mailbox), eq(originals.digest, digest)));
  return row?.caseId;
}

async function sumModelTokens(transaction: Transaction, day: string): Promise<number> {
  const tokens = sum(proposals.modelTokens).mapWith(Number);
  const [row] = await transaction.select({ tokens }).from(proposals).where(eq(proposals.day, day));
  return row?.tokens ?? 0;
}

async function storeCase({ store, clock }: Front, { tenant, by }: Delivery, record: CaseRecord): Promise<string> {
  const { caseId, mailbox, original, extraction, proposal } = record;
  const { parserVersion } = extraction;
  const extractionDigest = await store.files.put(tenant, Buffer.from(JSON.stringify(extraction)));
  return store.write({ tenant, role: 'front' }, async (transaction) => {
    const inserted = await transaction
      .insert(originals)
      .values({ caseId, mailbox, digest: original.sha256, record: original })
      .onConflictDoNothing()
      .returning({ caseId: originals.caseId });
    // Someone else sent the same mail in the meantime.
    if (inserted.length === 0) return (await findCase(transaction, mailbox, original.sha256)) ?? caseId;
    await transaction.insert(extractions).values({ caseId, digest: extractionDigest, parserVersion });
    const modelTokens = (proposal.model?.inputTokens ?? 0) + (proposal.model?.outputTokens ?? 0);
    await transaction
      .insert(proposals)
      .values({ caseId, record: proposal, day: original.receivedAt.slice(0, 10), modelTokens });
    const { sha256, source, malware } = original;
    const details = {
      mailbox,
      source,
      malware,
      original: sha256,
      extraction: extractionDigest,
      parserVersion,
      analyser: proposal.analyser,
    };
    await appendAudit(transaction, { tenant, now: clock() }, { event: 'received', actor: by, caseId, details });
    return caseId;
  });
}

async function openCase(front: Front, delivery: Delivery, digest: string): Promise<string> {
  const { store, readers, gateway } = front;
  const { tenant, mailbox, bytes, source } = delivery;
  const headers = acceptMessage(bytes);
  const known = await store.read({ tenant, role: 'front' }, (transaction) => findCase(transaction, mailbox, digest));
  if (known) return known;

  const malware = await scanForMalware(bytes, front.scanner);
  const ownDomains = front.companyOf(tenant).domains;
  const original = describeOriginal({ bytes, headers, source, malware, ownDomains, gateway, now: front.clock() });
  const [extraction] = await Promise.all([extract(readers, { bytes, malware }), store.files.put(tenant, bytes)]);
  const proposal = await consultModel({
    model: readers.model,
    mail: { caseId: original.id, original, extraction, proposal: await analyse(readers, extraction) },
    tenant,
    isPartner: (address) => front.authorizer.isPartner({ tenant, address }),
    spentOn: (day) => store.read({ tenant, role: 'front' }, (transaction) => sumModelTokens(transaction, day)),
  });
  return storeCase(front, delivery, { caseId: original.id, mailbox, original, extraction, proposal });
}

const underWay = new Map<string, Promise<string>>();

/**
 * Runs zones 1 to 3 and stores what each gives. The same bytes in the same mailbox give the same case, and are read
 * once even where two people click at the same time.
 */
export function receiveMail(front: Front, delivery: Delivery): Promise<string> {
  const digest = createHash('sha256').update(delivery.bytes).digest('hex');
  const key = `${delivery.tenant} ${delivery.mailbox} ${digest}`;
  const opening = underWay.get(key) ?? openCase(front, delivery, digest).finally(() => underWay.delete(key));
  underWay.set(key, opening);
  return opening;
}
