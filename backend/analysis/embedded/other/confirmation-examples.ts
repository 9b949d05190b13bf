import type { Examples } from '../../../playbooks/recognition.ts';

export const CONFIRMATION_EXAMPLES: Examples = {
  de: [
    'Auftragsbestätigung\nvielen Dank für Ihre Bestellung PO-2025-4221. Wir bestätigen 50 x WZ-8554 zum Preis von 432,46 EUR, Liefertermin 13.10.2026.',
    'Versandmitteilung\nIhre Bestellung PO-2025-9585 hat heute unser Lager verlassen. Die Sendungsnummer lautet 00340491827364.',
    'Lieferverzögerung\nleider verschiebt sich die Lieferung zu Ihrem Auftrag PO-53033 um zwei Wochen. Wir bitten um Entschuldigung.',
    'Angebot 25/3512\ngern bieten wir Ihnen an: 100 Stück HT-5806 zu je 400,44 EUR. Das Angebot gilt bis 26.02.2026.',
    'Stornobestätigung\nwir bestätigen die Stornierung Ihrer Bestellung PO-2025-3078. Kosten entstehen Ihnen nicht.',
    'Lieferavis\nwir liefern morgen zwischen 8 und 12 Uhr drei Paletten an Industriestrasse 28, 46159 Offenbach am Main. Der Lieferschein hängt an.',
    'Proforma\nanbei die Proformarechnung für den Zoll. Sie ist nicht zu bezahlen.',
    'Ihre Reklamation\nwir haben Ihre Reklamation erhalten und prüfen den Fall. Ihre Ticketnummer ist 48211.',
  ],
  en: [
    'Order confirmation\nthank you for your order PO-2025-2456. We confirm 20 x 134619, total EUR 14,564.51, for delivery on 2026-10-14. An invoice will follow.',
    'Your order has shipped\norder 4500041445 was dispatched today. Track your parcel at https://track.parcel.example/8841.',
    'Quotation 41915984\nwe are pleased to quote 500 pcs 947027 at 546.29 each, valid for 30 days.',
    'Delay\nwe regret that your order 4500013702 will be a week late.',
    'Pro forma\nthe pro forma invoice is attached for customs purposes only.',
  ],
};
