import { cpSync, existsSync, mkdtempSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { inject } from 'vitest';
import { openStore } from '../../backend/store/store.ts';

export const scratchFolder = () => mkdtempSync(join(inject('scratch'), 'folder-'));

/** A data folder with an empty, migrated database. Making one takes seconds; copying it does not. */
export async function preparedDataFolder() {
  const template = join(inject('scratch'), 'template');
  if (!existsSync(template)) {
    const dataFolder = scratchFolder();
    await (await openStore({ dataFolder })).database.close();
    try {
      renameSync(dataFolder, template);
    } catch (error) {
      if (!existsSync(template)) throw error;
    }
  }
  const folder = scratchFolder();
  cpSync(template, folder, { recursive: true });
  return folder;
}
