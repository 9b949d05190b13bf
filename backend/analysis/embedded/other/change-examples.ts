import type { Examples } from '../../../playbooks/recognition.ts';

export const CHANGE_EXAMPLES: Examples = {
  de: [
    'Lieferadresse für AB-223648\nbitte liefern Sie den Auftrag SO-74693 ausnahmsweise an unsere Baustelle, Bahnhofstr. 129, 22102 Celle. Unsere Anschrift bleibt gleich.',
    'Storno zurück\nbitte den Auftrag SO-49412 doch nicht stornieren, wir brauchen die Ware.',
    'Menge ändern\nkönnen Sie in Auftrag 58213 die Menge von AK-8525 von 10 auf 15 ändern?',
    'Termin verschieben\nbitte liefern Sie SO-57075 erst nach dem 18.12.2026, wir haben Inventur. Der Auftrag bleibt bestehen.',
    'Eine Position streichen\nbitte streichen Sie aus SO-33378 nur die Position 3, der Rest bleibt wie bestellt.',
    'Neuer Ansprechpartner\nab Januar übernimmt Frau Albers den Einkauf. Ihre E-Mail-Adresse ist albers@weidner.example.',
    'Neue Telefonnummer\nwir haben eine neue Rufnummer: 0561 5550 210. Die Adresse ändert sich nicht.',
    'Abweichende Anlieferung\ndie nächste Sendung bitte einmalig an Kiefernweg 133, 32485 Offenbach am Main schicken.',
    'Auftrag bleibt\nder Auftrag 75373 bleibt bestehen und soll wie geplant geliefert werden.',
    'Termin absagen\nich muss unseren Termin am Donnerstag leider absagen. Können wir ihn verschieben?',
    'Newsletter abbestellen\nbitte nehmen Sie mich aus Ihrem Verteiler.',
  ],
  en: [
    'Delivery address for SO44037\njust for this order, please deliver to our site at 38 Mill Hill Road, Exeter DE13 4ZT. Our billing address is unchanged.',
    'Do not cancel\nplease ignore my earlier message, do not cancel SO-74960. We still want it.',
    'Amend order\ncould you increase WZ-2184 on order 37641 from 20 to 30?',
    'New contact\nI am leaving the company, please write to my successor at grant@weidner.example from now on.',
    'Hold order\nplease hold 4488160 until we reopen in January. We are not cancelling.',
    'Cancel meeting\nI need to cancel our call on Tuesday, sorry.',
    'Remove one line\nplease take line 2 off order 33110 and ship the rest.',
  ],
};
