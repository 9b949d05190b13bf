import type { Examples } from '../../../playbooks/recognition.ts';

export const ENQUIRY_EXAMPLES: Examples = {
  de: [
    'Preisanfrage\nwas würden 200 Stück WZ-3027 kosten? Bitte senden Sie uns ein Angebot.',
    'Verfügbarkeit\nhaben Sie AK-6906 auf Lager, und wie lang wäre die Lieferzeit bei 50 Stück?',
    'Katalog\nbitte schicken Sie uns Ihren aktuellen Katalog und die Preisliste.',
    'Anfrage\nbitte bieten Sie an:\n20 x ZR-6556\n40 x AK-4360\nDies ist noch keine Bestellung.',
    'Datenblatt\ngibt es zu HT-4722 ein Datenblatt oder Prüfzertifikat?',
    'Stornobedingungen\nbis wann könnte man eine Bestellung bei Ihnen grundsätzlich stornieren, und was kostet das?',
    'Rabatt\nwir überlegen, 500 Stück KL-6123 zu bestellen. Welchen Nachlass könnten Sie geben?',
    'Öffnungszeiten\nkann man bei Ihnen auch selbst abholen, und bis wann ist das Lager geöffnet?',
    'Technische Frage\neignet sich die Zange WZ6425 auch für Edelstahldraht?',
  ],
  en: [
    'Request for quotation\nplease quote your best price for 100 x WZ-1048 and 50 x 915866.',
    'Stock check\ndo you have KL-3414 in stock? What is the lead time?',
    'Catalogue\ncould you send me your latest catalogue and price list?',
    'Thinking of ordering\nwe might order 300 of NT-3974 next year. Is there a volume discount? Not an order yet.',
    'Certificate\ncan you send a copy of your ISO certificate and the safety data sheet?',
    'Returns policy\nwhat is your policy if goods arrive damaged or an order needs cancelling?',
  ],
};
