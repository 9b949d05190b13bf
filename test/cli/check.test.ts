import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { buildMail, buildPdf } from '../support/build-mail.ts';
import { jsonLines, schleuse } from '../support/command.ts';
import { IBAN, SUPPLIER, writeReferenceFolder } from '../support/company.ts';
import { scratchFolder } from '../support/folders.ts';
import { pdfInvoiceMail } from '../support/realistic-mail.ts';

const reference = writeReferenceFolder(scratchFolder());

async function file(name, content) {
  const path = join(scratchFolder(), name);
  writeFileSync(path, await content);
  return path;
}

describe('schleuse check', () => {
  it('gives one line a file, in order and each by itself, and stores nothing', async () => {
    const invoice = await file('a.eml', pdfInvoiceMail('RE-1001'));
    const files = [invoice, await file('b.pdf', buildPdf(['Lieferschein 17'])), await file('c.eml', ''), invoice];
    const before = readdirSync('.');
    const { code, stdout } = await schleuse('check', '--reference', reference, '--json', ...files);
    const lines = jsonLines(stdout);
    expect([code, lines.map((line) => line.file), readdirSync('.')]).toEqual([0, files, before]);
    const offer = {
      subject: 'Rechnung RE-1001',
      from: SUPPLIER,
      parts: [{ name: 'Rechnung.pdf', mediaType: 'application/pdf', status: 'extracted' }],
      released: expect.stringContaining('Rechnungsbetrag'),
      caseType: 'supplier_invoice',
      partnerId: 'L1',
      fields: {
        invoiceNumber: 'RE-1001',
        invoiceDate: '2027-01-08',
        total: '119.00',
        currency: 'EUR',
        iban: IBAN.supplier,
      },
      outcome: 'review',
      reasons: [],
      packages: [{ actionType: 'record_invoice', objectId: 'RE-1001' }],
    };
    expect(lines).toMatchObject([
      offer,
      {
        from: null,
        parts: [{ name: 'b.pdf', status: 'extracted' }],
        released: expect.stringContaining('Lieferschein 17'),
        packages: [],
      },
      { outcome: 'stop', error: { code: 'empty_message' } },
      offer,
    ]);
  });

  it("prints for people without passing on a mail's control characters", async () => {
    const mail = await file(
      'a.eml',
      buildMail({ subject: 'Hallo \u001b[2J', text: 'Danke', from: '"x" <a\u202eb@y.example>' }),
    );
    const { stdout } = await schleuse('check', mail, await file('b.eml', pdfInvoiceMail('RE-1001')));
    expect(stdout).toContain('total = 119.00');
    expect(stdout).toContain('unknown_sender');
    expect(stdout).not.toMatch(/[^\P{C}\n]/u);
  });

  it('fails for a file that is not there, after checking the others', async () => {
    const { code, stdout, stderr } = await schleuse(
      'check',
      '--json',
      join(reference, 'absent.eml'),
      await file('a.eml', buildMail({ text: 'Hallo' })),
    );
    expect([code, jsonLines(stdout).length, stderr]).toEqual([1, 1, expect.stringContaining('absent.eml')]);
  });

  it('names the fault in the reference data', async () => {
    const broken = writeReferenceFolder(scratchFolder(), { 'items.csv': 'sku,name,price\nA-1,Hahn,teuer\n' });
    expect(await schleuse('check', '--reference', broken, 'x.eml')).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('items.csv, line 2, price'),
    });
  });
});
