import type { ZipArchive, ZipEntry } from '../container/zip-archive.ts';
import { UnreadablePart } from '../reader.ts';

/** The zip archive around an Office or OpenDocument file. As in Office, the case of a path does not matter. */
export interface Package {
  /** In lower case. */
  paths: string[];
  has(path: string): boolean;
  bytes(path: string): Uint8Array;
}

export function openPackage(archive: ZipArchive): Package {
  const entries = new Map<string, ZipEntry>();
  for (const entry of archive.entries) {
    const path = entry.path.toLowerCase();
    // We might read one and Office the other.
    if (entries.has(path)) throw new UnreadablePart('corrupt', 'The file holds two parts of the same name.');
    entries.set(path, entry);
  }
  return {
    paths: [...entries.keys()],
    has: (path) => entries.has(path.toLowerCase()),
    bytes: (path) => {
      const entry = entries.get(path.toLowerCase());
      if (!entry) throw new UnreadablePart('corrupt', 'A part of the file is missing.');
      return entry.unpack();
    },
  };
}
