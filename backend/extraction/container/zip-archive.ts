import AdmZip from 'adm-zip';
import { asBuffer } from '../bytes.ts';
import { type Budget, UnreadablePart } from '../reader.ts';

/** Stops a directory of empty entries from costing time and memory. A large presentation has a few thousand. */
const MAX_ENTRIES = 10_000;
const READABLE_METHODS = { stored: 0, deflated: 8 };

export interface ZipEntry {
  path: string;
  comment: string;
  unpack(): Uint8Array;
}

export interface ZipArchive {
  entries: ZipEntry[];
  comment: string;
}

/** Lists the files of a zip archive. Nothing is inflated until it is asked for. */
export function openZip(bytes: Uint8Array, budget: Budget): ZipArchive {
  const zip = new AdmZip(asBuffer(bytes), { noSort: true });
  if (zip.getEntryCount() > MAX_ENTRIES) throw new UnreadablePart('too_large', 'The archive has too many entries.');
  const files = zip.getEntries().filter((entry) => !entry.isDirectory);
  if (files.some(({ header }) => header.encrypted)) {
    throw new UnreadablePart('encrypted', 'The archive needs a password.');
  }
  const entries = files.map(
    (entry): ZipEntry => ({
      path: entry.entryName.replaceAll('\\', '/'),
      comment: entry.comment,
      unpack: () => {
        const { method, size, compressedSize } = entry.header;
        if (!Object.values(READABLE_METHODS).includes(method)) {
          throw new UnreadablePart('unsupported', 'The archive uses an unusual compression.');
        }
        // The library stops inflating at the declared size and throws, so understating it gains nothing.
        budget.unpack(Math.max(size, compressedSize));
        budget.keepAlive?.();
        return entry.getData();
      },
    }),
  );
  return { entries, comment: zip.getZipComment() };
}
