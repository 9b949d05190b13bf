import { buildMail, buildPdf } from './build-mail.ts';
import { IBAN, SUPPLIER } from './company.ts';

/** For the real analyser: a supplier's mail with a PDF invoice. */
export async function pdfInvoiceMail(number) {
  const pdf = await buildPdf([
    'Gießerei Rautenberg GmbH, Eisenweg 1, 10115 Berlin',
    'Rechnung',
    `Rechnungsnummer:\t${number}`,
    'Rechnungsdatum:\t08.01.2027',
    '10 Gehäuse\t10,00 €\t100,00 €',
    'Nettobetrag\t\t100,00 €',
    'Umsatzsteuer 19 %\t\t19,00 €',
    'Rechnungsbetrag\t\t119,00 €',
    `Bitte überweisen Sie den Betrag auf IBAN ${IBAN.supplier}`,
  ]);
  const text = `Guten Tag,\n\nanbei erhalten Sie unsere Rechnung ${number}.\n\nMit freundlichen Grüßen\nIlse Rautenberg`;
  return buildMail({
    from: SUPPLIER,
    subject: `Rechnung ${number}`,
    text,
    attachments: [{ filename: 'Rechnung.pdf', content: pdf }],
  });
}
