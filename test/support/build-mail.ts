import MailComposer from 'nodemailer/lib/mail-composer';
import { PDFDocument, StandardFonts } from 'pdf-lib';

export function passingAuthentication(domain) {
  return `spf=pass (sender IP is 192.0.2.7) smtp.mailfrom=${domain}; dkim=pass (signature was verified) header.d=${domain};dmarc=pass action=none header.from=${domain};compauth=pass reason=100`;
}

/** A mail as Exchange Online delivers it. Takes nodemailer's message options; `authentication: null` omits the header. */
export async function buildMail({
  from = 'post@absender.example',
  authentication = passingAuthentication(from.match(/@([^>]+)/)[1]),
  ...message
}) {
  const composed = await new MailComposer({ from, to: 'buero@firma.example', subject: 'Nachricht', ...message })
    .compile()
    .build();
  const header = authentication === null ? '' : `Authentication-Results: ${authentication}\r\n`;
  return Buffer.concat([Buffer.from(header), composed]);
}

/** One A4 page with a line for each entry; a tab starts the next column. */
export async function buildPdf(lines) {
  const pdf = await PDFDocument.create();
  const font = await pdf.embedFont(StandardFonts.Helvetica);
  const page = pdf.addPage([595, 842]);
  lines.forEach((line, row) => {
    line.split('\t').forEach((cell, column) => {
      page.drawText(cell, { x: 60 + column * 160, y: 780 - row * 18, size: 10, font });
    });
  });
  return Buffer.from(await pdf.save());
}
