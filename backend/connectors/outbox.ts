import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readFile, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import MailComposer from 'nodemailer/lib/mail-composer';
import type { ActionPackage } from '../../shared/action-package.ts';
import { hasCode, syncFolder, writeOnce } from '../store/durable-files.ts';
import type { FileStore } from '../store/file-store.ts';
import { domainOf } from '../values/email-address.ts';
import { type Connector, TargetRefusal } from './connector.ts';

export interface OutboxOptions {
  folder: string;
  files: FileStore;
  senderOf(tenant: string): { name: string; address: string };
}

/**
 * Writes approved mail as .eml files, for a person or a mail server to pick up. Since they may take a file away, a
 * journal keeps the effect key: it names the one staged file for that key, and renaming that file is the delivery.
 */
export function createOutbox({ folder, files, senderOf }: OutboxOptions): Connector {
  const journalOf = ({ tenant }: ActionPackage): string => join(folder, tenant, '.journal');
  const fileNameOf = ({ effectKey }: ActionPackage): string => `${effectKey.slice(0, 16)}.eml`;

  async function compose({ tenant, recipients, message, effectKey }: ActionPackage): Promise<Buffer> {
    if (!message) throw new TargetRefusal('target_refused');
    const from = senderOf(tenant);
    const attachments = await Promise.all(
      message.attachments.map(async ({ name, sha256 }) => ({
        filename: name,
        content: await files.get(tenant, sha256),
      })),
    ).catch((cause) => Promise.reject(new TargetRefusal('target_refused', { cause })));
    return new MailComposer({
      from,
      to: recipients.map((address) => ({ name: '', address })),
      subject: message.subject,
      text: message.text,
      attachments,
      messageId: `<${effectKey}@${domainOf(from.address)}>`,
      // Keeps the other side's auto-responder quiet (RFC 3834), and us too if this mail comes back.
      headers: { 'Auto-Submitted': 'auto-replied' },
      newline: 'win',
    })
      .compile()
      .build();
  }

  async function deliver(approved: ActionPackage): Promise<string> {
    const journal = journalOf(approved);
    const staged = await readFile(join(journal, approved.effectKey), 'utf8');
    const outbox = join(folder, approved.tenant);
    await rename(join(journal, staged), join(outbox, fileNameOf(approved))).catch((error) => {
      if (!hasCode(error, 'ENOENT')) throw error;
    });
    await Promise.all([syncFolder(outbox), syncFolder(journal)]);
    return fileNameOf(approved);
  }

  return {
    async apply(approved) {
      const journal = journalOf(approved);
      const staged = `${randomUUID()}.staged`;
      await writeOnce(join(journal, staged), await compose(approved));
      if (!(await writeOnce(join(journal, approved.effectKey), staged))) await rm(join(journal, staged));
      return deliver(approved);
    },

    async readBack(approved) {
      if (!existsSync(join(journalOf(approved), approved.effectKey))) return { effect: 'absent' };
      return { effect: 'present', reference: await deliver(approved) };
    },
  };
}
