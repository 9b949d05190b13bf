// The kinds of mail and document that ask for nothing. A dot keeps their names apart from those of case types.

/** "Please see the attachment": the attachment decides. */
export const COVER_NOTE = 'other.cover';

export const REMINDER = 'other.reminder';

/** A mail of these kinds repeats an invoice's values. */
export const ABOUT_PAYMENT = [REMINDER, 'other.payment'];

/** A mail of these kinds may enclose an invoice or an order only to talk about it. */
export const OVERRULING_TOPICS = [...ABOUT_PAYMENT, 'other.confirmation', 'other.change'];

export const OTHER_TITLES = `mahnung, erinnerung, mahnschreiben, zahlungsaufforderung, reminder, overdue notice, final notice,
  dunning letter, final demand, herinnering, aanmaning, rappel, relance, sollecito, wezwanie do zapłaty,
  avis, zahlungsmitteilung, zahlungsbestätigung, remittance, remittance advice, payment advice, payment confirmation,
  kontoauszug, saldenbestätigung, offene posten, statement, statement of account,
  proforma, proforma rechnung, proforma invoice, facture proforma, factura proforma, fattura proforma, faktura proforma,
  angebot, offerte, kostenvoranschlag, quote, quotation, estimate, devis, preventivo, presupuesto, oferta,
  auftragsbestätigung, bestellbestätigung, order confirmation, order acknowledgement, order acknowledgment, sales order,
  orderbevestiging, confirmation de commande, conferma d'ordine, confirmación de pedido,
  lieferschein, packliste, delivery note, packing list, packing slip, despatch note, pakbon, bon de livraison, albarán,
  anfrage, enquiry, inquiry, request for quotation, preisliste, price list,
  geschäftsbedingungen, terms and conditions, datenblatt, data sheet`;
