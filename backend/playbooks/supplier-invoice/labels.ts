import type { Labels } from '../recognition.ts';

// Each list runs through German, English, Dutch, French, Italian, Spanish and Polish.

const CREDIT_NOTE = `gutschrift, gutschriftsanzeige, stornorechnung, rechnungskorrektur, credit note, credit memo, creditnota,
  creditfactuur, avoir, note de crédit, nota di credito, nota de crédito, nota de abono`;

const INVOICE = 'rechnung, invoice, factuur, facture, fattura, factura, faktura, faktura vat';

export const TITLES = `${INVOICE}, faktura korygująca, factura rectificativa, honorarnote, kostennote, ${CREDIT_NOTE}`;

export const CITED_TITLES = `angebot, offerte, quote, quotation, devis, bestellung, abruf, order, commande, auftragsbestätigung,
  order confirmation, lieferschein, delivery note, packing list, packing slip, pakbon, bon de livraison, albarán`;

function followedBy(phrases: string, ...endings: string[]): string {
  return phrases
    .split(',')
    .flatMap((phrase) => endings.map((ending) => `${phrase} ${ending}`))
    .join();
}

const INVOICE_KINDS = `${INVOICE}, teilrechnung, abschlagsrechnung, schlussrechnung, anzahlungsrechnung, sammelrechnung,
  handelsrechnung, abrechnung, honorarnote`;

const EARLIER_INVOICE = `zu rechnung, zur rechnung, zu unserer rechnung, auf rechnung, ursprungsrechnung, originalrechnung,
  ursprüngliche, bezug, bezieht, abzüglich, abzgl, bereits, original invoice, against, to invoice, for invoice, previous,
  related, relates, refers, less, associée, initiale, d'origine`;

const CASH_DISCOUNT = 'skonto, skontobetrag, skontofrist, skontodatum, discount, korting, escompte, sconto, descuento';

export const LABELS = {
  invoiceNumber: {
    names: [
      followedBy(CREDIT_NOTE, 'nr', 's nr', ''),
      `${followedBy(INVOICE_KINDS, 'nr', 's nr')}, re nr, rg nr, rech nr, rechn nr, invoice id, inv nr, invoice ref,
        invoice reference, nr de facture, nr facture, nr fattura, nr de factura, nr factura, nr faktury`,
      `${INVOICE_KINDS}, beleg nr, dokument nr, document nr, nr documento, bill nr`,
      'nr',
    ],
    foreign: `${EARLIER_INVOICE}, kunden, kunde, customer, client, cliente, klant, account, konto, bestell, bestellung, order,
      auftrags, auftrag, po, lieferschein, delivery, steuer, st, ust, id, vat, tax, reg, registration, company, artikel, art,
      item, part, tel, telefon, phone, fax, lieferanten, supplier, vendor, vertrags, contract, projekt, project, serial, commande`,
  },
  invoiceDate: {
    names: [
      `rechnungsdatum, gutschriftsdatum, belegdatum, ausstellungsdatum, re datum, rg datum, ausgestellt, rechnungs und lieferdatum,
        rechnungs lieferdatum, rechnungs und leistungsdatum, invoice date, date of invoice, date of issue, issue date, issued,
        credit note date, document date, billing date, tax point, factuurdatum, date de facture, date de la facture, date facture,
        date de facturation, date d'émission, data fattura, data documento, data di emissione, fecha de factura, fecha factura,
        fecha de emisión, fecha de expedición, data wystawienia`,
      followedBy(
        `${INVOICE_KINDS}, ${CREDIT_NOTE}`,
        'vom',
        'nr vom',
        'dated',
        'nr dated',
        'of',
        'nr of',
        'nr du',
        'du',
        'nr del',
        'del',
        'nr z dnia',
      ),
      'datum, date, data, fecha',
    ],
    foreign: `${EARLIER_INVOICE}, lieferdatum, liefer, lieferung, geliefert, lieferschein, leistungsdatum, leistungs, leistung,
      leistungszeitraum, zeitraum, abrechnungszeitraum, bestelldatum, bestell, bestellung, auftragsdatum, auftrag, angebot,
      fällig, fälligkeit, fälligkeitsdatum, fälligkeits, zahlbar, zahlungsziel, bis, versanddatum, due, order, po, delivery,
      delivered, ship, shipping, shipped, despatch, dispatch, supply, supplied, service, period, payment, payable, by, until, vervaldatum,
      orderdatum, besteldatum, leverdatum, échéance, livraison, commande, limite, prestation, début, fin, scadenza, consegna, ordine, vencimiento,
      entrega, pedido, termin, sprzedaży, dostawy`,
    vetoes: CASH_DISCOUNT,
    unlabelled: true,
  },
  total: {
    names: [
      `brutto, bruttobetrag, bruttosumme, gesamtbrutto, rechnungsbetrag, rechnungssumme, rechnungsendbetrag, endbetrag, endsumme,
        gutschriftsbetrag, gutschriftbetrag, inkl mwst, inkl ust, inkl umsatzsteuer, inkl mehrwertsteuer, gross, grand total,
        invoice total, total invoice, invoice amount, total credit, credit total, incl vat, inc vat, including vat, incl tax,
        including tax, incl btw, inclusief btw, factuurbedrag, factuur totaal, ttc, totale fattura, totale documento,
        iva inclusa, total factura, iva incluido`,
      `gesamtbetrag, gesamtsumme, zahlbetrag, zahlungsbetrag, zu zahlen, zu zahlender betrag, fälliger betrag, total due, amount due,
        balance due, total amount, amount payable, total payable, to pay, te betalen, totaalbedrag, net à payer, à payer,
        da pagare, netto a pagare, a pagar, importe total, do zapłaty`,
      'gesamt, zusammen, insgesamt, summe, betrag, gesamtpreis, total, amount, totaal, totale, montant, importe, razem, suma',
    ],
    foreign: `netto, nettobetrag, zwischensumme, übertrag, mwst, ust, umsatzsteuer, mehrwertsteuer, steuer, steuerbetrag, exkl,
      ohne, zzgl, abzüglich, abzgl, bereits, anzahlung, anzahlungen, rabatt, versand, fracht, positionen, gewicht, auftragswert,
      auftrag, bestellwert, net, sub, subtotal, vat, tax, taxes, excl, excluding, ex, before, less, paid, previous, shipping,
      weight, order, unit, btw, subtotaal, ht, tva, iva, imponibile, imponible`,
    vetoes: CASH_DISCOUNT,
    unlabelled: true,
  },
  iban: {
    names: [],
    hints: `überweisen, überweisung, zahlbar, zahlungsempfänger, abgetreten, transfer, remit, pay, payable, payee, overmaken,
      virement, bonifico, transferencia, przelew`,
    vetoes: `lastschrift, basislastschrift, firmenlastschrift, lastschriftmandat, lastschriftverfahren, mandat, mandatsreferenz,
      abgebucht, abbuchung, buchen, eingezogen, einzug, bankeinzug, ziehen, belastet, belasten, ihrem konto, ihr konto, ihre iban,
      ihre bankverbindung, zahlungspflichtiger, debit, debited, mandate, collected, your account, your bank account, incasso,
      afgeschreven, prélèvement, prélevé, addebito, domiciliación, alte, altes, bisherige, bisheriges, nicht mehr, old, former,
      no longer`,
    unlabelled: true,
  },
  orderNumber: {
    names: [
      `ihre bestellung, ihre bestellung nr, ihre bestell nr, ihrer bestellung, ihr auftrag, ihr auftrag nr, ihre auftrags nr,
        kundenbestell nr, bestell nr kunde, your order, your order nr, your order ref, your po, purchase order, purchase order nr, customer po,
        customer order nr, po nr, uw order, uw order nr, uw bestelling, votre commande, votre commande nr, vostro ordine,
        vs ordine, su pedido`,
      `bestell nr, bestellung, bestellung nr, best nr, bestellreferenz, po, order nr, order ref, order reference, order, commande,
        commande nr, nr de commande, ordine, ordine nr, nr ordine, pedido, nr de pedido, zamówienie, nr zamówienia`,
    ],
    hints: 'po',
    foreign: 'unsere, unser, our, sales, work, notre, onze, ons, nostro, nuestro',
  },
  dueDate: {
    names: [
      `fällig, fällig am, fällig bis, fälligkeit, fälligkeitsdatum, nettofälligkeit, zahlungsziel, zahlungstermin, zahlbar bis,
        netto bis, ohne abzug bis, ohne skonto bis, due, due date, payable by, pay by, payment by, vervaldatum, échéance, date limite de paiement,
        scadenza, vencimiento, termin płatności`,
    ],
    hints: `zahlbar, fällig, netto, ohne abzug, ohne skonto, überweisen, begleichen, zahlung bis, abgebucht, eingezogen, payable, due,
      net, pay, settle, without discount, remit, betalen, payer`,
    vetoes: `${CASH_DISCOUNT}, rechnungsdatum, invoice date, vom, dated`,
  },
  kind: { names: [CREDIT_NOTE] },
} as const satisfies Record<string, Labels>;
