import type { Examples } from '../recognition.ts';

export const EXAMPLES: Examples = {
  de: [
    'Rechnung [R95033](invoiceNumber)\nanbei erhalten Sie unsere Rechnung [R95033](invoiceNumber) vom [15.08.2026](invoiceDate) über [419,22](total) EUR.',
    'Ihre Rechnung\nim Anhang finden Sie die Rechnung zu Ihrer Bestellung [PO-59253](orderNumber). Vielen Dank für Ihren Auftrag.',
    'Rechnung\nfür die Wartung berechnen wir Ihnen:\nRechnungsnummer: [F-114-25](invoiceNumber)\nRechnungsdatum: [20.4.26](invoiceDate)\nNetto: 854,89 EUR\nMwSt. 19 %: 463,02 EUR\nGesamtbetrag: [10.072,95](total) EUR\nZahlbar bis [18.08.2026](dueDate) auf IBAN [DE60 9928 7152 6457 3740 12](iban)',
    'Abrechnung November\nwie vereinbart stellen wir Ihnen für die Transporte im November [2.535,16](total) € in Rechnung (Nr. [RE-2025-1094](invoiceNumber) vom [20.04.2026](invoiceDate)). Bitte überweisen Sie bis zum [17. April 2026](dueDate) auf [DE34994778057781075256](iban).',
    'Gutschrift [INV-8974](invoiceNumber)\nfür die zurückgenommene Ware erhalten Sie anbei unsere Gutschrift [INV-8974](invoiceNumber) über [14.695,45](total) EUR zur Rechnung 25/2142.',
    'E-Rechnung\nbeigefügt übermitteln wir Ihnen eine elektronische Rechnung im Format XRechnung. Ein Papierversand erfolgt nicht.',
    'Rechnungen\nanbei zwei Rechnungen für die Lieferungen dieser Woche mit der Bitte um Ausgleich.',
    'Teilrechnung\nSie erhalten die erste Abschlagsrechnung zum Auftrag. Bei Zahlung bis 22.02.2026 gewähren wir 2 % Skonto, sonst netto bis [16.05.2026](dueDate).',
    'Monatsrechnung\nIhre Rechnung für Oktober liegt bei. Den Betrag von [589,35](total) EUR buchen wir per Lastschrift von Ihrem Konto DE95 9959 9255 0970 1850 11 ab.',
    'Honorarnote\nich erlaube mir, für die Beratung die beiliegende Honorarnote zu legen, und ersuche um Überweisung.',
    'rg\nhier die rechnung für letzte woche',
    'Beleg [INV-74458](invoiceNumber)\nLieferschein und Rechnung zu unserer Lieferung vom 14.10.2026 hängen an. Es gelten unsere AGB.',
    'Rechnung geschützt\ndie Rechnung ist als verschlüsseltes PDF angehängt. Das Kennwort erhalten Sie getrennt.',
    'Rechnung [INV-8549](invoiceNumber)\nunsere Rechnung [INV-8549](invoiceNumber) vom [17.03.2026](invoiceDate) zu Ihrer Bestellung [PO-2025-6183](orderNumber) beläuft sich auf 3.229,77 EUR netto, das sind [217,04](total) EUR brutto, fällig am [14.03.2026](dueDate).',
    'Rechnung, neues Konto\nanbei die Rechnung [RE-2025-4389](invoiceNumber). Bitte beachten Sie die darauf angegebene Bankverbindung.',
    'Keine Mahnung\ndies ist keine Mahnung, sondern die Schlussrechnung für das Projekt. Zahlungsziel 30 Tage.',
  ],
  en: [
    'Invoice [INV-25934](invoiceNumber)\nplease find attached invoice [INV-25934](invoiceNumber) dated [January 15, 2026](invoiceDate) for EUR [377.58](total).',
    'Your invoice\nattached is our invoice for purchase order [PO-2025-2802](orderNumber). Thank you for your business.',
    'Invoice\nInvoice number: [RE-2025-1898](invoiceNumber)\nInvoice date: [December 27, 2026](invoiceDate)\nSubtotal: £2,407.58\nVAT: £3,492.23\nTotal due: £[10,178.83](total)\nPayment by [2026-11-26](dueDate) to IBAN [GB44XMPL13132745742958](iban)',
    "October services\nwe are billing you [876.61](total) EUR for October's work under invoice no. [RE-2025-7845](invoiceNumber) of [26 February 2026](invoiceDate), payable by [20 October 2026](dueDate) to [GB88 XMPL 7488 2690 9372 31](iban).",
    'Credit note\ncredit note [37000104](invoiceNumber) for the returned pallets is enclosed. It relates to invoice RE-2025-4936.',
    'New invoice from Weidner Ltd\nhere is your latest bill. The amount of €[149.92](total) will be collected by direct debit.',
    "Invoices\ntwo invoices attached for this week's shipments, terms 30 days net.",
    'inv\ninvoice attached, cheers',
    'E-invoice\nan electronic invoice is attached as XML with a PDF copy. Please process it for payment.',
    'Final invoice\nfollowing delivery on 13/06/2026, we enclose our final invoice along with the packing list.',
  ],
};
