import type { Reason } from '../../../shared/reasons.ts';
import type { Mention, Playbook } from '../../playbooks/define-playbook.ts';
import { reasonsAt } from '../../playbooks/drafting.ts';
import { isDistinctive, recordKey } from '../../reference/record-key.ts';
import type { Snapshot } from './inputs.ts';
import { recordsFor } from './resolve-records.ts';

export interface NamedRecordsInput {
  playbook: Playbook;
  snapshot: Snapshot;
  mentions: Mention<string>[];
}

/** Another partner's record anywhere in the request stops it, whichever record the analyser picked. */
export function findForeignRecords({ playbook, snapshot, mentions }: NamedRecordsInput): Reason[] {
  const kinds = new Set(Object.values(playbook.recognition.fields).map(({ kind }) => kind));
  const records = (['order', 'invoice'] as const).flatMap((kind) =>
    kinds.has(kind) ? recordsFor(kind, playbook, snapshot) : [],
  );
  const foreign = new Set(
    records.flatMap(({ id, partnerId }) => (partnerId === snapshot.partner?.id ? [] : recordKey(id))),
  );
  const named = mentions.filter(({ value, text }) => foreign.has(value) && isDistinctive(text));
  return reasonsAt(
    'foreign_record',
    named.map((mention) => ({ ...mention, value: mention.text })),
  );
}
