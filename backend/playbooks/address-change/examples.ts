import type { Examples } from '../recognition.ts';

export const EXAMPLES: Examples = {
  de: [
    'Adressänderung\nwir sind umgezogen. Unsere neue Anschrift lautet:\n[Am Mühlbach 46](street)\n[50154](postcode) [Celle](city)\nBitte aktualisieren Sie Ihre Unterlagen.',
    'Umzug\nab dem 13.01.2026 finden Sie uns unter [Hafenplatz 108a](street), [62323](postcode) [Plauen](city). Telefon und Bankverbindung bleiben unverändert.',
    'Neue Anschrift\nBisher: An der Ziegelei 63, 84907 Lörrach\nNeu: [Werftstraße 108](street), [29684](postcode) [Plauen](city)',
    'Firmensitz verlegt\nwir haben unseren Sitz von Zum Eichhof 90, 70190 Neustadt an der Aisch nach [Bahnhofstr. 62a](street), [55700](postcode) [Plauen](city) verlegt.',
    'Stammdaten\nbitte ändern Sie unsere Adresse in Ihrem System auf [Gewerbering 130](street), [36268](postcode) [Neustadt an der Aisch](city).',
    'Wir ziehen um!\nunser Betrieb ist gewachsen, deshalb beziehen wir im Januar neue Räume: [Kölner Straße 20a](street), [28672](postcode) [Celle](city). Die alte Adresse Otto-Hahn-Straße 28a, 3310 Offenbach am Main gilt dann nicht mehr.',
    'Post kommt nicht an\nSie schreiben immer noch an An der Ziegelei 91, 82103 Kassel. Dort sind wir seit Sommer nicht mehr. Richtig ist [Schmiedgasse 29](street), [23004](postcode) [Lörrach](city).',
    'Domizilwechsel\nwir zügeln. Ab nächstem Monat lautet unser Domizil [Lindenallee 127](street), [86333](postcode) [Ulm](city).',
    'Übersiedlung\nwir sind übersiedelt und ersuchen, künftig alle Lieferungen und Rechnungen an [Industriestrasse 113](street), [18893](postcode) [Kassel](city) zu senden.',
    'neue adresse\nsitzen jetzt hier: [An der Ziegelei 117a](street), [47968](postcode) [Kassel](city), bitte ändern',
    'Rechnungsanschrift\nunsere Rechnungsadresse ändert sich dauerhaft.\nNeue Adresse:\nWeidner GmbH\n[Kölner Straße 44](street)\n[21754](postcode) [Fürth](city)\nAlte Adresse:\nWeidner GmbH\nGewerbering 107\n78707 Plauen',
    'Straßenumbenennung\ndie Gemeinde hat unsere Straße umbenannt. Wir heißen postalisch nun [Lindenallee 95](street), [56973](postcode) [Celle](city).',
    'Standortwechsel\ndie Mitteilung über unseren Umzug mit der neuen Adresse finden Sie im Anhang.',
    'Neuer Standort\nkeine neue Bankverbindung, nur ein neuer Standort: [Otto-Hahn-Straße 57](street), [14112](postcode) [Fürth](city). Bitte für alle künftigen Aufträge hinterlegen.',
    'Korrektur Anschrift\nin Ihren Stammdaten steht eine veraltete Anschrift. Bitte tragen Sie [Bahnhofstr. 93](street), [49302](postcode) [Fürth](city) ein statt Industriestrasse 52, 6593 Neustadt an der Aisch.',
  ],
  en: [
    'Change of address\nwe have moved. Our new address is:\n[Im Grund 81](street)\n[32487](postcode) [Neustadt an der Aisch](city)\nPlease update your records.',
    'We are relocating\nfrom 26/05/2026 our offices will be at [22 Canal Road](street), [Swindon](city) [MK14 3QX](postcode). Phone numbers and bank details stay the same.',
    'New premises\nOld address: 85 Orchard Way, Derby, LE6 9WB\nNew address: [60 Orchard Way](street), [Swindon](city), [DE7 5WB](postcode)',
    'Head office move\nwe are moving from 97 Mill Hill Road, Preston PR18 6QX to [59 Kingfisher Close](street), [Leicester](city) [LE5 5QX](postcode) next month.',
    'Account details\nplease amend the address you hold for us to [67 Kingfisher Close](street), [Swindon](city) [MK7 2WB](postcode).',
    'Post going astray\nyou are still writing to 10 Mill Hill Road, Swindon MK16 9ZT, which we left in June. We are now based at [5 Foundry Lane](street), [Preston](city), [MK11 2WB](postcode).',
    'moved\nnew place is [Bahnhofstr. 15](street), [21805](postcode) [Gera](city), send everything there from now on',
    'Registered office\nplease note that our registered office has permanently changed to [26 Canal Road](street), [Preston](city), [DE17 5ZT](postcode) (formerly 41 Albion Works, Milton Keynes, MK16 5WB).',
    'Relocation notice\nthe attached letter gives the details of our move to a new site.',
  ],
};
