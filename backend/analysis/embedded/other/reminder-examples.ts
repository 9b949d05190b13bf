import type { Examples } from '../../../playbooks/recognition.ts';

export const REMINDER_EXAMPLES: Examples = {
  de: [
    'Zahlungserinnerung\nsicher haben Sie übersehen, dass unsere Rechnung INV-42438 vom 14.9.26 über 8.266,72 EUR noch offen ist. Bitte überweisen Sie auf DE79991337905474982941.',
    '2. Mahnung\ntrotz Erinnerung konnten wir keinen Zahlungseingang feststellen. Wir fordern Sie auf, 7.111,85 € zuzüglich Mahngebühr bis 21.07.2026 zu zahlen.',
    'Offene Posten\nfolgende Rechnungen sind überfällig: RE-2025-3163, 85332248. Eine Kopie liegt bei. Sollten Sie bereits gezahlt haben, ist dieses Schreiben gegenstandslos.',
    'Rechnung RE-2025-6921\nwann dürfen wir mit der Zahlung unserer Rechnung RE-2025-4446 rechnen? Sie war am 18.02.2026 fällig.',
    'Letzte Mahnung\ngeht der Betrag nicht binnen sieben Tagen ein, übergeben wir die Forderung an ein Inkassobüro.',
    'Kontoauszug\nanbei Ihr Kontoauszug mit den unbezahlten Posten. Bitte gleichen Sie den Saldo ab.',
    'Erinnerung\ndie Rechnung INV-36253 ist leider noch nicht beglichen. Zur Sicherheit hänge ich sie noch einmal an.',
    'Zahlungsverzug\nSie befinden sich mit 11.922,98 EUR im Verzug. Bis zum Ausgleich stoppen wir weitere Lieferungen.',
  ],
  en: [
    'Payment reminder\nour records show that invoice 25/6766 for EUR 753.64 is still outstanding. Please pay to DE62 9979 4619 6792 8018 86 without delay.',
    'Overdue account\ninvoice INV-60434 is now 30 days past due. A copy is attached. If you have already paid, please ignore this.',
    'Final notice\nunless we receive 11,058.22 GBP by 17/04/2026 we will pass the debt to a collection agency.',
    'Statement\nattached is your statement of account showing unpaid items.',
    'Invoice F-534-25\njust chasing payment of this invoice. When can we expect the money?',
  ],
};
