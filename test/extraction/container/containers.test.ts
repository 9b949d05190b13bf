import { describe, expect, it } from 'vitest';
import { readCompoundFile } from '../../../backend/extraction/container/read-compound-file.ts';
import { readZip } from '../../../backend/extraction/container/read-zip.ts';
import { extractMail } from '../../../backend/extraction/extract-mail.ts';
import { buildDocx, readWith, zip } from '../office/build-office.ts';
import {
  buildCms,
  buildTnef,
  compound,
  compressRtf,
  integer,
  join,
  messageStreams,
  packagedFile,
  tnefAttribute,
  tnefProperty,
} from './build-containers.ts';

async function extract(bytes, documentName = 'datei') {
  const extraction = await extractMail({ bytes, documentName });
  const text = (...roles) =>
    extraction.segments
      .filter(({ role }) => roles.includes(role))
      .map((segment) => segment.text.trim())
      .join('|');
  return { ...extraction, text, listed: extraction.parts.map(({ name, status }) => `${name} ${status}`) };
}

/** Changes a field of the only entry in both of its headers. */
function patched(archive, offset, value) {
  const copy = Buffer.from(archive);
  value.copy(copy, offset);
  value.copy(copy, copy.indexOf('PK\x01\x02') + offset + 2);
  return copy;
}

const ATTACHMENT = '__attach_version1.0_#00000000/';
const MIME_ENTITY = `Content-Type: text/plain; charset=utf-8\r\n\r\n${'Bitte liefern. '.repeat(20)}Danke`;

describe('zip', () => {
  const archive = zip({ 'a.txt': 'Wort '.repeat(100_000) });

  it('reads each file by its bytes, and passes over what Finder adds', async () => {
    const document = buildDocx('<w:p><w:r><w:t>Brief</w:t></w:r></w:p>');
    const result = await extract(
      zip({ 'Ordner/Größe.txt': 'Notiz', 'bild.png': document, '__MACOSX/Ordner/._a': 'x' }),
    );
    expect(result.listed).toEqual(['datei extracted', 'Ordner/Größe.txt extracted', 'bild.png extracted']);
    expect(result.text('document')).toBe('Notiz|Brief');
  });

  it.each([
    ['a password', 'encrypted', patched(archive, 6, integer(1, 2))],
    ['an unusual compression', 'unsupported', patched(archive, 8, integer(14, 2))],
    ['a wrong checksum', 'corrupt', patched(archive, 14, integer(1))],
    ['an understated size', 'corrupt', patched(archive, 22, integer(10))],
    ['a huge size', 'too_large', patched(archive, 22, integer(2 ** 31))],
    ['a missing end', 'corrupt', archive.subarray(0, 300)],
    ['a Java manifest', 'blocked', zip({ 'META-INF/MANIFEST.MF': 'inert' })],
  ])('lists an archive with %s as %s', async (_, status, bytes) => {
    expect((await extract(bytes)).listed).toEqual([`datei ${status}`]);
  });

  it('charges the budget before it inflates', async () => {
    const charged = [];
    await readZip({ name: '', bytes: archive }, { unpack: (count) => charged.push(count) });
    expect(charged).toEqual([500_000]);
  });
});

describe('compound files', () => {
  it.each([
    ['a legacy document', 'unsupported', compound({ WordDocument: Buffer.alloc(64) })],
    [
      'a legacy document with macros',
      'blocked',
      compound({ WordDocument: Buffer.alloc(64), 'Macros/VBA/dir': 'inert' }),
    ],
    ['a macro sheet', 'blocked', compound({ Workbook: join(integer(0x85, 2), integer(6, 2), integer(0), '\0\x01') })],
    ['an encrypted document', 'encrypted', compound({ EncryptionInfo: 'a', EncryptedPackage: 'b' })],
    [
      'a document that embeds a script',
      'blocked',
      buildDocx('', [{ type: 'oleObject', content: packagedFile('a.vbs', 'inert') }]),
    ],
  ])('lists %s as %s', async (_, status, bytes) => {
    expect((await extract(bytes)).listed).toEqual([`datei ${status}`]);
  });

  it('reads a text that a document embeds', async () => {
    const object = { type: 'oleObject', content: packagedFile('a.txt', 'Notiz') };
    const result = await extract(
      buildDocx('<w:p><w:r><w:object><o:OLEObject r:id="oleObject"/></w:object></w:r></w:p>', [object]),
    );
    expect(result.text('document')).toBe('Notiz');
  });
});

describe('.msg', () => {
  it('is the message itself, with its headers, attachments and embedded messages', async () => {
    const headers = 'Received: by post.example\r\nFrom: ida@absender.example\r\n';
    const second = ATTACHMENT.replace('0/', '1/');
    const result = await extract(
      compound({
        ...messageStreams({ '0037': 'Prüfung', '007D': headers, 1000: 'Anbei' }),
        ...messageStreams({ 3707: 'a.txt', 37010102: Buffer.from('Notiz') }, ATTACHMENT),
        ...messageStreams({ 3001: 'Alt' }, second),
        ...messageStreams({ 1000: 'Früher' }, `${second}__substg1.0_3701000D/`),
      }),
    );
    expect(result).toMatchObject({
      subject: 'Prüfung',
      containerHeaders: headers,
      listed: ['a.txt extracted', 'Alt extracted'],
    });
    expect([result.text('body'), result.text('document'), result.text('forwarded')]).toEqual([
      'Anbei',
      'Notiz',
      'Früher',
    ]);
  });

  it('makes a From header that the name cannot break out of', async () => {
    const file = compound(
      messageStreams({ '0C1A': 'Ida\r\nX: 1', '0C1F': '/O=FIRMA/CN=IDA', '5D01': 'ida@absender.example' }),
    );
    const { message } = await readWith(readCompoundFile, file);
    expect(message.headers).toMatch(/^From: =\?UTF-8\?B\?[\w+/=]+\?= <ida@absender\.example>\r\n$/);
  });

  it.each([
    ['HTML', { 10130102: join('<p>Gr\xfc\xdfe \x80</p><p style="display:none">MARKER</p>') }],
    ['RTF', { 10090102: compressRtf(String.raw`{\rtf1 Gr\'fc\'dfe \'80{\v MARKER}}`) }],
    [
      'HTML inside RTF',
      {
        10090102: compressRtf(
          String.raw`{\rtf1\fromhtml1{\fonttbl{\f0 Arial;}}\htmlrtf x\htmlrtf0 Gr\'fc\'dfe \'80{\*\htmltag1 <p style="display:none">}MARKER{\*\htmltag1 </p>}}`,
        ),
      },
    ],
  ])('releases only what a body in %s shows', async (_, body) => {
    const result = await extract(compound(messageStreams({ 1000: 'Grüße €', ...body })));
    expect([result.text('body', 'signature'), result.withheld.map(({ text }) => text.trim())]).toEqual([
      'Grüße €',
      ['MARKER'],
    ]);
  });

  it('unwraps a signed message', async () => {
    const signed = Buffer.from(`Content-Type: multipart/signed; boundary=b\r\n\r\n--b\r\n${MIME_ENTITY}\r\n--b--\r\n`);
    const result = await extract(
      compound({
        ...messageStreams({}),
        ...messageStreams({ '370E': 'multipart/signed', 37010102: signed }, ATTACHMENT),
      }),
    );
    expect(result.text('body', 'signature')).toMatch(/^Bitte liefern.*Danke$/);
  });
});

describe('winmail.dat', () => {
  const file = buildTnef(
    tnefAttribute(0x9003, tnefProperty(0x1009, 0x102, compressRtf(String.raw`{\rtf1 Anbei}`))),
    tnefAttribute(0x9002, Buffer.alloc(14)),
    tnefAttribute(0x8010, 'GROESS~1.TXT\0'),
    tnefAttribute(0x800f, 'Notiz'),
    tnefAttribute(0x9005, tnefProperty(0x3707, 0x1e, 'Gr\xf6\xdfe.txt\0')),
  );

  it('gives its body and its attachments under their long names', async () => {
    const result = await extract(join(file, '\r\n'));
    expect([result.text('body'), result.text('document'), result.listed[1]]).toEqual([
      'Anbei',
      'Notiz',
      'Größe.txt extracted',
    ]);
  });

  it('is corrupt when cut off', async () => {
    expect((await extract(file.subarray(0, -9))).listed).toEqual(['datei corrupt']);
  });
});

describe('S/MIME', () => {
  it('reads signed content as the body', async () => {
    expect((await extract(buildCms(2, MIME_ENTITY))).text('body', 'signature')).toMatch(/^Bitte liefern.*Danke$/);
  });

  it('unwraps a signed file', async () => {
    expect((await extract(buildCms(2, 'Notiz'), 'a.txt.p7m')).listed).toEqual([
      'a.txt.p7m extracted',
      'a.txt extracted',
    ]);
  });

  it.each([
    ['a detached signature', buildCms(2), { status: 'extracted', incidental: true }],
    ['enveloped data', buildCms(3), { status: 'encrypted' }],
    ['signed data that is cut off', buildCms(2, MIME_ENTITY).subarray(0, 200), { status: 'corrupt' }],
  ])('lists %s', async (_, bytes, part) => {
    expect((await extract(bytes)).parts).toMatchObject([part]);
  });
});
