import { z } from 'zod';
import { Actor } from '../../../shared/api.ts';
import type { Extraction } from '../../../shared/extraction.ts';
import type { Original } from '../../../shared/original.ts';
import type { Proposal } from '../../../shared/proposal.ts';
import type { Playbook } from '../../playbooks/define-playbook.ts';
import type { DirectoryEntry, RecordSet } from '../../reference/lookup.ts';
import type { Company, ConfirmedPartner } from '../../reference/records.ts';

/** What people have added to a request. Zone 4 alone writes these, and each one makes a new revision. */
export const Amendments = z.strictObject({
  /** As typed, by field name. */
  values: z.record(z.string(), z.strictObject({ text: z.string(), by: Actor })).optional(),
  replyText: z.string().optional(),
  partner: z.strictObject({ id: z.string(), by: Actor }).optional(),
  /** Makes the request one for a new sender of `partner`. */
  senderScope: z.enum(['address', 'domain']).optional(),
  callBack: z
    .strictObject({
      partnerId: z.string(),
      phone: z.string(),
      iban: z.string(),
      spokeTo: z.string(),
      keepsOldAccount: z.boolean(),
      by: Actor,
    })
    .optional(),
  /** How many earlier effects of the same kind a person has accepted. */
  repeats: z.int().positive().optional(),
});
export type Amendments = z.infer<typeof Amendments>;

export interface Mail {
  caseId: string;
  original: Original;
  extraction: Extraction;
  proposal: Proposal;
}

export interface Subject {
  mail: Mail;
  /** Into the proposal's requests. Past its end there is no proposed request. */
  index: number;
  revision: number;
  amendments: Amendments;
}

export interface Setting {
  tenant: string;
  company: Company;
  playbooks: readonly Playbook[];
  policyVersion: string;
  now: Date;
}

/** The reference data that one request can touch. */
export interface Snapshot extends RecordSet {
  partner: ConfirmedPartner | undefined;
  /** The sender is no single partner, so that a person may choose one. */
  senderIsUnknown: boolean;
  directory: DirectoryEntry[];
  purchaseOrderSamples: string[];
}
