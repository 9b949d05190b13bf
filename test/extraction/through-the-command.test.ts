import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { buildMail, buildPdf } from '../support/build-mail.ts';
import { jsonLines, schleuse } from '../support/command.ts';
import { CUSTOMER, IBAN, SUPPLIER, writeReferenceFolder } from '../support/company.ts';
import { scratchFolder } from '../support/folders.ts';
import { ubl } from './e-invoice/write-e-invoice.ts';
import { buildDocx } from './office/build-office.ts';
import { drawPdf, text } from './pdf/draw-pdf.ts';

const CLEAN = { outcome: 'review', reasons: [], warnings: [] };
const WARNED = { warnings: ['uncertain_evidence'] };
const CONFLICT = { outcome: 'stop', reasons: expect.arrayContaining(['conflicting_sources']) };

const letter = (html, subject = 'Stornierung') => buildMail({ from: CUSTOMER, subject, html });
const cancel = (number = 'AU-50001', word = '') => `<p>Bitte stornieren Sie den Auftrag ${number} ${word}.</p>`;
const STATIONERY = '<body background="https://bilder.example/papier.png">';

function invoiceMail(files) {
  const attachments = Object.entries(files).map(([filename, content]) => ({ filename, content }));
  return buildMail({ from: SUPPLIER, subject: 'Rechnung', text: 'Anbei unsere Rechnung.', attachments });
}

const invoiceLines = ({ number = 'RE-1001', date = '08.01.2027', total = '119,00', account = IBAN.supplier } = {}) => [
  'Rechnung',
  `Rechnungsnummer: ${number}`,
  `Rechnungsdatum: ${date}`,
  `Rechnungsbetrag: ${total} EUR`,
  `IBAN ${account}`,
  'Ihre Bestellung: BE-2027-1001',
];

function invoiceAsDocx(format) {
  const run = (words, properties = '') => `<w:r><w:rPr>${properties}</w:rPr><w:t>${words}</w:t></w:r>`;
  const lines = invoiceLines().map((line, row) => `<w:p>${run(line, row === 5 ? format : '')}</w:p>`);
  return invoiceMail({ 'Rechnung.docx': buildDocx(lines.join('')) });
}

async function invoiceAsPdf(drawing) {
  const lines = invoiceLines().map((line, row) => text(line, { y: 700 - 20 * row }));
  return invoiceMail({ 'Rechnung.pdf': await drawPdf(lines.join('') + drawing) });
}

const xml = (changes) =>
  ubl({ number: 'RE-1001', date: '2027-01-08', total: '119', account: IBAN.supplier, ...changes }).replace(
    'BE-7',
    'BE-2027-1001',
  );
const beside = async (lines, changes = {}) =>
  invoiceMail({ 'daten.xml': xml(changes), 'beleg.pdf': await buildPdf(lines) });

const CASES = {
  'a plain cancellation is offered': [letter(cancel()), CLEAN],
  'a negation for phones only is warned of': [
    letter(
      `<style>b{display:none}@media(max-width:500px){b{display:inline}}</style>${cancel('AU-50001', '<b>nicht</b>')}`,
    ),
    WARNED,
  ],
  'a negation for Outlook only is warned of': [letter(cancel('AU-50001', '<!--[if mso]>nicht<![endif]-->')), WARNED],
  'a struck order number in HTML is warned of': [letter(cancel('<s>AU-50001</s>')), WARNED],
  'a DOCX invoice is offered': [invoiceAsDocx(''), CLEAN],
  'a struck order number in a DOCX is warned of': [invoiceAsDocx('<w:strike/>'), WARNED],
  'a PDF invoice is offered': [invoiceAsPdf(''), CLEAN],
  'a struck order number in a PDF is warned of': [invoiceAsPdf('0.7 w 130 603 m 200 603 l S'), WARNED],
  'a request whose body lies on a remote picture is warned of': [
    letter(`${STATIONERY}<p>Das hat sich erledigt, wir nehmen die Ware nun doch.`, 'Bitte Auftrag AU-50001 stornieren'),
    WARNED,
  ],
  'a signature on a remote picture is no cause for a warning': [
    letter(
      `${cancel()}<p>Freundliche Grüße<table background="https://bilder.example/a.png"><td>Jo Mertens, Einkauf, Brunnenbau seit 1950, Quellweg 3, München`,
    ),
    CLEAN,
  ],
  'a newsletter on a remote picture raises no alarm': [
    letter(`${STATIONERY}<p>Unser Team wünscht Ihnen ein frohes neues Jahr.`, 'Neujahrsgruß'),
    { outcome: 'manual', warnings: [] },
  ],
  'an e-invoice beside its PDF is one offer': [beside(invoiceLines()), CLEAN],
  'an e-invoice beside terms of sale is offered': [
    beside(['Verkaufsbedingungen', 'Mahngebühr 5,00 EUR, frei Haus ab 119,00 EUR', `IBAN ${IBAN.supplier}`]),
    CLEAN,
  ],
  'an e-invoice beside a time sheet that cites it is offered': [
    beside(['Stundennachweis', 'Anlage zur Rechnung RE-1001 vom 08.01.2027', 'Montage 2,00 Std. zu 50,00 EUR']),
    CLEAN,
  ],
  'an e-invoice beside another invoice is two offers': [
    beside(invoiceLines({ number: 'RE-1002', total: '238,00' })),
    { ...CLEAN, requestCount: 2 },
  ],
  'an e-invoice beside a PDF with another total stops': [beside(invoiceLines({ total: '19,00' })), CONFLICT],
  'an e-invoice beside a PDF with another number stops': [
    beside(invoiceLines({ number: 'RE-1007' })),
    { ...CONFLICT, requestCount: 2 },
  ],
  'an e-invoice beside a PDF with another account stops': [beside(invoiceLines({ account: IBAN.foreign })), CONFLICT],
  'an e-invoice with another account than its PDF stops': [beside(invoiceLines(), { account: IBAN.foreign }), CONFLICT],
};

const results = new Map();

beforeAll(async () => {
  const folder = scratchFolder();
  const titles = Object.keys(CASES);
  const files = titles.map((_, index) => join(folder, `${index}.eml`));
  for (const [index, title] of titles.entries()) writeFileSync(files[index], await CASES[title][0]);
  const { stdout } = await schleuse('check', '--json', '--reference', writeReferenceFolder(scratchFolder()), ...files);
  for (const [index, line] of jsonLines(stdout).entries()) results.set(titles[index], line);
}, 120_000);

test.each(Object.keys(CASES))('%s', (title) => {
  const { outcome, reasons, findings, requests } = results.get(title);
  const warnings = [...new Set(findings.filter(({ severity }) => severity !== 'info').map(({ code }) => code))];
  expect({ outcome, reasons, warnings, requestCount: requests?.length ?? 1 }).toMatchObject({
    requestCount: 1,
    ...CASES[title][1],
  });
});
