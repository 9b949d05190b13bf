import type { Examples } from '../../../playbooks/recognition.ts';

export const PAYMENT_EXAMPLES: Examples = {
  de: [
    'Zahlungsavis\nwir haben heute 143,77 EUR für die Rechnungen AR-2025-69884 und AR-2025-50124 auf Ihr Konto AT57 9997 6187 7504 0578 überwiesen.',
    'Rechnung 2025/6226 bezahlt\ndie Rechnung ist angewiesen, das Geld sollte morgen bei Ihnen sein. Skonto haben wir abgezogen.',
    'Zahlungseingang\nwir bestätigen den Eingang Ihrer Zahlung zur Rechnung 82714624. Ihr Konto ist ausgeglichen.',
    'Zahlungsaufschub\nkönnten wir die Rechnung INV-3062 in zwei Raten zahlen oder das Ziel verlängern?',
    'Frage zur Rechnung\nwas bedeutet die Position Verpackung auf der beigefügten Rechnung AR-2025-39741?',
    'Bankverbindung unverändert\nes kursieren gefälschte Mails in unserem Namen. Unsere Bankverbindung hat sich nicht geändert, es gilt weiterhin AT07 9944 2663 4825 7842.',
    'Ihre IBAN\nauf welches Konto sollen wir überweisen? Stimmt DE49999791204320693242 noch?',
    'Rechnung gefunden\ndie Kopie der Rechnung INV-2570 brauchen Sie nicht mehr zu schicken, sie ist wieder aufgetaucht.',
    'Rechnung folgt\ndie Rechnung für diese Lieferung erhalten Sie nächste Woche mit gesonderter Post.',
    'Saldenbestätigung\nbitte bestätigen Sie für unseren Wirtschaftsprüfer den Saldo zum 24.12.2026.',
  ],
  en: [
    'Remittance advice\nwe have today paid EUR 252.76 in settlement of invoices AR-2025-73692 and INV-2300 to account GB42 XMPL 2045 6770 5904 00.',
    'Payment received\nthank you, your payment for invoice F-530-25 has reached us. Nothing further is due.',
    "Invoice 64660\nthis has been approved and will be in Friday's payment run.",
    'Fraud warning\nour bank details have not changed and we will never announce new ones by email. Keep paying to GB47 XMPL 9125 6167 4679 30.',
    'Found it\nno need to resend invoice 72791, it was in my spam folder.',
    'Payment terms\ncould we have another two weeks to pay invoice AR-2025-31658?',
  ],
};
