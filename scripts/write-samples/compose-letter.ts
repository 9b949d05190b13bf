import MailComposer from 'nodemailer/lib/mail-composer';
import { type Company, ourCompany } from './companies.ts';
import { drawInvoice, type Invoice } from './invoice-pdf.ts';

export interface Letter {
  file: string;
  /** A full company signs with its address; a sender who is no partner has only a name and a mail address. */
  company: Company | Pick<Company, 'name' | 'emails'>;
  author: string;
  subject: string;
  /** Paragraphs of HTML. */
  body: string[];
  /** Markup between the body and the signature that the reader does not see. */
  hidden?: string;
  invoice?: Invoice;
  headers?: Record<string, string>;
}

function exchangeHeaders(domain: string, date: Date): string {
  return [
    `Received: from mail.${domain} (192.0.2.25) by mx.lindhorst-pumpen.example with`,
    ` Microsoft SMTP Server; ${date.toUTCString().replace('GMT', '+0000')}`,
    'Authentication-Results: spf=pass (sender IP is 192.0.2.25)',
    ` smtp.mailfrom=${domain}; dkim=pass (signature was verified)`,
    ` header.d=${domain};dmarc=pass action=none`,
    ` header.from=${domain};compauth=pass reason=100`,
    'X-MS-Exchange-Organization-AuthAs: Anonymous',
    '',
  ].join('\r\n');
}

function toHtml({ company, author, body, hidden = '' }: Letter): string {
  const address = 'street' in company ? [`${company.street}, ${company.postcode} ${company.city}`, company.phone] : [];
  const signature = [`<b>${author}</b>`, company.name.replace('&', '&amp;'), ...address].join('<br>');
  return [
    '<html><body style="font-family:Calibri,Arial,sans-serif;font-size:11pt;color:#222222">',
    ...body.map((paragraph) => `<p>${paragraph}</p>`),
    hidden,
    `<p style="font-size:10pt;color:#555555">${signature}</p>`,
    '</body></html>',
  ].join('\r\n');
}

/** The letter as Exchange Online would deliver it. Nothing in it is random or taken from the clock. */
export async function composeLetter(letter: Letter, date: Date): Promise<Buffer> {
  const { company, invoice } = letter;
  const [address = ''] = company.emails.split(' ');
  const domain = address.slice(address.indexOf('@') + 1);
  const message = await new MailComposer({
    from: { name: company.name, address },
    to: { name: ourCompany.name, address: ourCompany.emails },
    subject: letter.subject,
    date,
    messageId: `<${date.getTime()}@${domain}>`,
    baseBoundary: String(date.getTime()),
    headers: letter.headers,
    html: toHtml(letter),
    attachments: invoice ? [{ filename: `Rechnung_${invoice.number}.pdf`, content: await drawInvoice(invoice) }] : [],
  })
    .compile()
    .build();
  return Buffer.concat([Buffer.from(exchangeHeaders(domain, date)), message]);
}
