import type { Examples } from '../../../playbooks/recognition.ts';

export const NOTICE_EXAMPLES: Examples = {
  de: [
    'Automatische Antwort: Rechnung INV-4560\nich bin bis zum 22.06.2026 nicht im Büro. Ihre Nachricht wird nicht weitergeleitet. Bestellungen senden Sie bitte an einkauf@weidner.example.',
    'Newsletter Dezember\nentdecken Sie unsere Neuheiten! Jetzt bestellen und 15 % sparen. Zum Abmelden hier klicken.',
    'Einladung zur Hausmesse\nwir laden Sie herzlich ein. Sie finden uns am 24. Februar 2026 in Halle 4, Kölner Straße 31a, 72677 Ulm.',
    'Preisanpassung\nwegen gestiegener Rohstoffkosten erhöhen wir unsere Preise zum 24.12.2026 um 4 %.',
    'Bewerbung\nhiermit bewerbe ich mich um die Stelle als Lagerist. Meinen Lebenslauf finden Sie im Anhang.',
    'Betriebsferien\nunser Betrieb bleibt zwischen den Jahren geschlossen. Letzter Versandtag ist der 15.2.26.',
    'Unzustellbar\nIhre Nachricht konnte nicht zugestellt werden. Das Postfach existiert nicht.',
    'Besprechung\npasst Ihnen Dienstag um 10 Uhr für das Jahresgespräch?',
    'Umstellung auf E-Rechnung\nab nächstem Jahr versenden wir Rechnungen nur noch elektronisch. An welche Adresse sollen sie gehen?',
    'Mittagessen\nkommst du heute mit in die Kantine?',
    'Passwort\nSie haben ein neues Kennwort für Ihr Konto angefordert. Klicken Sie auf den Link.',
  ],
  en: [
    'Automatic reply: Order 74589\nI am out of the office until March 20, 2026 with limited access to email. For urgent orders or invoices contact my colleague.',
    'Our winter offers\norder now and save 20 % on all packaging. Free delivery this week only. Unsubscribe here.',
    'Webinar invitation\njoin our free session on e-invoicing and payment fraud.',
    'Price increase\nplease note that our prices will rise by 3 % from 19 May 2026.',
    'Job application\nI would like to apply for the sales role. My CV is attached.',
    "Meeting\nare you free on Thursday to go through next year's contract?",
    'Undeliverable\nyour message could not be delivered to the recipient.',
    'Grow your business\nwe help manufacturers rank higher in search. Can I book fifteen minutes with you?',
    'Verify your account\nsomeone signed in to your account from a new device. Confirm your email address.',
  ],
};
