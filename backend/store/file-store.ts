import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Digest } from '../../shared/primitives.ts';
import { writeOnce } from './durable-files.ts';

/** Originals, extractions and documents, named by tenant and digest. */
export interface FileStore {
  /** Gives the digest once the bytes are on disk. */
  put(tenant: string, bytes: Uint8Array): Promise<string>;
  /** Throws where the file no longer matches its name. */
  get(tenant: string, digest: string): Promise<Buffer>;
}

const sha256 = (bytes: Uint8Array): string => createHash('sha256').update(bytes).digest('hex');

export function createFileStore(folder: string): FileStore {
  const pathOf = (tenant: string, digest: string): string =>
    join(folder, tenant, Digest.parse(digest).slice(0, 2), digest);
  return {
    async put(tenant, bytes) {
      const digest = sha256(bytes);
      await writeOnce(pathOf(tenant, digest), bytes);
      return digest;
    },
    async get(tenant, digest) {
      const bytes = await readFile(pathOf(tenant, digest));
      if (sha256(bytes) !== digest) throw new Error(`The stored file ${digest} was altered.`);
      return bytes;
    },
  };
}
