import fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { appendAudit, systemActor } from '../../backend/audit/audit-log.ts';
import { createFileStore } from '../../backend/store/file-store.ts';
import { openStore } from '../../backend/store/store.ts';
import { preparedDataFolder, scratchFolder } from '../support/folders.ts';

describe('the embedded store', () => {
  it('calls fsync for each commit, and admits one opener at a time', async () => {
    const dataFolder = await preparedDataFolder();
    const store = await openStore({ dataFolder });
    onTestFinished(store.database.close);
    await expect(openStore({ dataFolder: join(dataFolder, '.') })).rejects.toMatchObject({ code: 'store_locked' });

    const fsync = vi.spyOn(fs, 'fsyncSync');
    for (let commit = 0; commit < 5; commit++) {
      fsync.mockClear();
      await store.write({ tenant: 't', role: 'front' }, (transaction) =>
        appendAudit(transaction, { tenant: 't', now: new Date() }, { event: 'received', actor: systemActor('test') }),
      );
      expect(fsync).toHaveBeenCalled();
    }
  });
});

describe('the file store', () => {
  it('syncs a file and its folder before it answers', async () => {
    const handle = await fs.promises.open(import.meta.filename);
    const sync = vi.spyOn(Object.getPrototypeOf(handle), 'sync');
    await handle.close();
    const folder = scratchFolder();
    await createFileStore(folder).put('t', Buffer.from('Inhalt'));
    // The file, its folder, and the parents of the two folders that were made.
    expect(sync).toHaveBeenCalledTimes(4);
  });

  it("notices an altered file, and keeps tenants' files apart", async () => {
    const folder = scratchFolder();
    const files = createFileStore(folder);
    const digest = await files.put('t', Buffer.from('Inhalt'));
    await expect(files.get('other', digest)).rejects.toMatchObject({ code: 'ENOENT' });
    fs.writeFileSync(join(folder, 't', digest.slice(0, 2), digest), 'Anderes');
    await expect(files.get('t', digest)).rejects.toThrow('altered');
  });
});
