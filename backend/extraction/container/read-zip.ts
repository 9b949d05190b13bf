import { MAX_PARTS } from '../limits.ts';
import { withheld } from '../office/reading-builder.ts';
import { type Reader, type Reading, UnreadablePart } from '../reader.ts';
import { openZip, type ZipArchive } from './zip-archive.ts';

/** What Finder and Explorer add to an archive without the sender's knowledge. */
const SYSTEM_LITTER = /^__MACOSX\/(?:.*\/)?\._[^/]*$|(?:^|\/)(?:\.DS_Store|Thumbs\.db)$/;
const JAVA_MANIFEST = /^META-INF\/MANIFEST\.MF$/i;

/** Reads an archive, or the Office or OpenDocument file that it is. */
export const readZip: Reader = async ({ bytes }, budget) => {
  const archive = openZip(bytes, budget);
  const paths = new Set(archive.entries.map(({ path }) => path.toLowerCase()));
  if (
    paths.has('[content_types].xml') ||
    (paths.has('meta-inf/manifest.xml') && (paths.has('content.xml') || paths.has('encrypted-package')))
  ) {
    return (await import('../office/read-office.ts')).readOffice(archive);
  }
  if (archive.entries.some(({ path }) => JAVA_MANIFEST.test(path)))
    throw new UnreadablePart('blocked', 'The archive is a program.');
  return listFiles(archive);
};

function listFiles({ entries, comment }: ZipArchive): Reading {
  const files = entries.filter(({ path }) => !SYSTEM_LITTER.test(path));
  if (files.length > MAX_PARTS) throw new UnreadablePart('too_large', 'The archive has too many files.');
  return {
    visible: [],
    hidden: withheld([comment, ...entries.map((entry) => entry.comment)], 'comment'),
    files: files.map((entry) => ({ name: entry.path, bytes: entry.unpack() })),
  };
}
