import type { Reader } from './reader.ts';

export interface Format {
  /** Names the source in findings and withheld text. */
  channel: string;
  /** Imported on first use, so that a plain mail never pays for a PDF engine. */
  load: () => Promise<Reader>;
}

const IMAGE: Format = { channel: 'image', load: async () => (await import('./image/read-image.ts')).readImage };

/**
 * By the media type that `sniffMediaType` finds. A type without a row is `unsupported`. All zip files arrive as
 * `application/zip` and all OLE files as `application/x-cfb`; their readers tell the members of the family apart.
 */
export const FORMATS: Readonly<Record<string, Format>> = {
  'text/plain': { channel: 'text', load: async () => (await import('./text/read-text.ts')).readText },
  'text/vcard': { channel: 'text', load: async () => (await import('./text/read-text.ts')).readText },
  'text/html': { channel: 'html', load: async () => (await import('./text/read-html-file.ts')).readHtmlFile },
  'message/rfc822': { channel: 'message', load: async () => (await import('./message/read-message.ts')).readMessage },
  'application/zip': { channel: 'zip', load: async () => (await import('./container/read-zip.ts')).readZip },
  'application/x-cfb': {
    channel: 'file',
    load: async () => (await import('./container/read-compound-file.ts')).readCompoundFile,
  },
  'application/vnd.ms-tnef': { channel: 'tnef', load: async () => (await import('./container/read-tnef.ts')).readTnef },
  'application/pkcs7-mime': {
    channel: 'smime',
    load: async () => (await import('./container/read-smime.ts')).readSmime,
  },
  'application/rtf': { channel: 'rtf', load: async () => (await import('./rtf/read-rtf.ts')).readRtf },
  'text/csv': { channel: 'csv', load: async () => (await import('./table/read-csv.ts')).readCsv },
  'text/calendar': {
    channel: 'calendar',
    load: async () => (await import('./calendar/read-calendar.ts')).readCalendar,
  },
  'application/pdf': { channel: 'pdf', load: async () => (await import('./pdf/read-pdf.ts')).readPdf },
  'application/xml': { channel: 'xml', load: async () => (await import('./e-invoice/read-xml.ts')).readXml },
  'image/png': IMAGE,
  'image/apng': IMAGE,
  'image/jpeg': IMAGE,
  'image/tiff': IMAGE,
  // These are only measured, so that a logo counts as incidental.
  'image/gif': IMAGE,
  'image/webp': IMAGE,
  'image/bmp': IMAGE,
  'image/x-icon': IMAGE,
};

/** Programs, and files whose purpose is to start one. */
export const BLOCKED_TYPES: ReadonlySet<string> = new Set([
  'application/java-vm',
  'application/vnd.ms-htmlhelp',
  'application/wasm',
  'application/x-apple-diskimage',
  'application/x-deb',
  'application/x-elf',
  'application/x-google-chrome-extension',
  'application/x-mach-binary',
  'application/x-ms-regedit',
  'application/x-msdownload',
  'application/x-rpm',
  'application/x-shockwave-flash',
  'application/x.apple.alias',
  'application/x.ms.shortcut',
  'text/x-script',
]);

/** Windows runs a file by its name, whatever the bytes are. So a name can block a file, though never clear one. */
export const BLOCKED_EXTENSIONS: ReadonlySet<string> = new Set(
  `apk application appref-ms appx bat chm cmd command cpl dll exe hta img inf iqy iso jar jnlp js jse lnk msc msi msix
  msp pif ps1 psm1 reg scf scr sct settingcontent-ms sh slk url vb vbe vbs vhd vhdx wsc wsf wsh xll`.split(/\s+/),
);

/** Signatures, keys and Finder data: they accompany a message and say nothing to its reader. */
export const INCIDENTAL_TYPES: ReadonlySet<string> = new Set([
  'application/pgp-keys',
  'application/pgp-signature',
  'application/pkcs7-signature',
  'application/x-empty',
  'multipart/appledouble',
]);

export const ENCRYPTED_TYPES: ReadonlySet<string> = new Set([
  'application/pgp-encrypted',
  'application/x-microsoft-rpmsg-message',
]);
