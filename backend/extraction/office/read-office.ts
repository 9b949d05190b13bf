import type { ZipArchive } from '../container/zip-archive.ts';
import { type Reading, UnreadablePart } from '../reader.ts';
import { OfficeFile } from './ooxml/office-file.ts';
import { openPackage, type Package } from './package.ts';

const OOXML = 'application/vnd.openxmlformats-officedocument.';
const ODF = 'application/vnd.oasis.opendocument.';

interface Kind {
  mediaType: string;
  channel: string;
  read(archive: Package): Promise<Reading>;
}

/** By the folder that holds the main part. */
const OOXML_KINDS: Record<string, Kind> = {
  'word/': {
    mediaType: `${OOXML}wordprocessingml.document`,
    channel: 'docx',
    read: async (archive) => (await import('./word/read-docx.ts')).readDocx(new OfficeFile(archive)),
  },
  'xl/': {
    mediaType: `${OOXML}spreadsheetml.sheet`,
    channel: 'xlsx',
    read: async (archive) => (await import('./excel/read-xlsx.ts')).readXlsx(new OfficeFile(archive)),
  },
  'ppt/': {
    mediaType: `${OOXML}presentationml.presentation`,
    channel: 'pptx',
    read: async (archive) => (await import('./slides/read-pptx.ts')).readPptx(new OfficeFile(archive)),
  },
};

function kindOf(archive: Package): Kind | undefined {
  if (archive.has('[Content_Types].xml')) {
    return Object.entries(OOXML_KINDS).find(([folder]) => archive.paths.some((path) => path.startsWith(folder)))?.[1];
  }
  const stated = archive.has('mimetype') ? Buffer.from(archive.bytes('mimetype')).toString('latin1', 0, 100) : '';
  return {
    mediaType: ODF + (/spreadsheet|presentation|graphics/.exec(stated)?.[0] ?? 'text'),
    channel: 'odf',
    read: async () => (await import('./odf/read-odf.ts')).readOdf(archive),
  };
}

export async function readOffice(zip: ZipArchive): Promise<Reading> {
  const archive = openPackage(zip);
  const kind = kindOf(archive);
  if (!kind) throw new UnreadablePart('unsupported', 'This kind of Office file is not read.');
  const { mediaType, channel } = kind;
  try {
    return { ...(await kind.read(archive)), mediaType, channel };
  } catch (error) {
    throw error instanceof UnreadablePart ? new UnreadablePart(error.status, error.message, mediaType) : error;
  }
}
