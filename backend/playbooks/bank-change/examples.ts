import type { Examples } from '../recognition.ts';

export const EXAMPLES: Examples = {
  de: [
    'Neue Bankverbindung\nunsere Bankverbindung hat sich geändert. Bitte überweisen Sie ab sofort auf IBAN [DE34 9972 4987 8699 1126 34](iban).',
    'Kontowechsel\nwir haben die Bank gewechselt.\nAlte IBAN: DE40 9947 6380 8281 6942 67\nNeue IBAN: [DE65999432276085525554](iban)\nBitte aktualisieren Sie Ihre Stammdaten.',
    'Wichtige Mitteilung\ndas Konto DE65990072105007228384 wird zum Monatsende aufgelöst. Künftige Zahlungen leisten Sie bitte auf [DE49995603388910750864](iban).',
    'Zahlungen\nbitte ab jetzt alles auf [DE03998244920959971838](iban), das alte Konto gibt es nicht mehr.',
    'Bankfusion\ndurch die Fusion unserer Hausbank erhalten wir eine neue Kontonummer. Sie lautet [AT369987887708479446](iban), BIC XMPLDEFF.',
    'Änderung Zahlungsdaten\nbitte hinterlegen Sie für uns folgendes Konto:\nKontoinhaber: Weidner GmbH\nIBAN: [DE05 9918 8585 4674 2670 29](iban)\nBank: Volksbank Nordheide',
    'Factoring\nwir haben unsere Forderungen abgetreten. Zahlungen mit schuldbefreiender Wirkung sind ab dem 18.7.26 nur noch auf das Konto [DE07 9926 5853 8977 7531 54](iban) möglich.',
    'Offene Rechnung RE-2025-5419\nbitte zahlen Sie die offene Rechnung nicht auf das bekannte Konto, sondern auf unsere neue IBAN [DE70 9958 3343 7345 9696 61](iban).',
    'Stammdaten\nunsere Anschrift bleibt gleich, nur das Konto ist neu: [DE76 9902 0857 1557 9918 15](iban) statt bisher DE46 9985 5103 3763 9828 22.',
    'Neue Kontoverbindung\nwir ersuchen Sie, ab 1. Jänner ausschließlich die Kontoverbindung [DE46997421549206617680](iban) zu verwenden.',
    'Dringend\nwegen einer Prüfung ist unser Hauptkonto gesperrt. Nutzen Sie für alle Überweisungen das Ersatzkonto [DE98 9949 8419 0868 6798 67](iban).',
    'Bankdaten\nunsere neuen Bankdaten entnehmen Sie bitte dem beigefügten Schreiben.',
    'iban neu\nneue iban [AT49 9924 2633 4693 8697](iban) bitte eintragen',
    'Erstattungen\nfür Gutschriften und Rückzahlungen gilt künftig ein anderes Konto, nämlich [DE05991206627700653121](iban). Das bisherige (CH1399597613102369895) bitte löschen.',
    'Umstellung Zahlungsverkehr\nwir stellen unseren Zahlungsverkehr um. Anstelle von CH0999049842068839027 gilt ab Dezember [DE87 9925 1945 2080 2394 06](iban).',
  ],
  en: [
    'New bank details\nour bank details have changed. Please make all future payments to [NL74 XMPL 5523 6658 48](iban).',
    'Change of account\nwe have moved banks.\nOld IBAN: GB64 XMPL 6236 9218 1288 17\nNew IBAN: [DE19 9912 2053 4629 7269 91](iban)\nPlease update your records.',
    'Remittance details\naccount GB84 XMPL 8811 9079 1443 57 is being closed. From 15/02/2026 kindly remit to [NL20XMPL3115082615](iban) instead.',
    'Payment information\nplease amend our vendor record with the following account:\nBank: Northgate Bank\nIBAN: [IE54 XMPL 2800 5972 5311 81](iban)\nBIC: XMPLGB2L',
    'Invoice 16188739\ndo not pay into the usual account. Use our new one, [GB04 XMPL 7742 7722 3232 81](iban), for this and all further invoices.',
    'Urgent\nour main account is frozen for an audit, so funds must now go to [DE44 9927 5610 4614 4433 15](iban).',
    'Banking update\nplease see the attached letter for our updated banking information.',
    'new iban\nswitched banks, pay to [GB54 XMPL 1867 9245 4348 87](iban) from now on',
    'Assignment of receivables\nour receivables are now handled by a finance company, whose account [DE59 9923 8528 4969 6062 31](iban) replaces NL05 XMPL 0861 5336 83.',
  ],
};
