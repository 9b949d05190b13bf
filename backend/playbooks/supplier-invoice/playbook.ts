import { definePlaybook } from '../define-playbook.ts';
import { supplierInvoiceRecognition } from './recognition.ts';
import { supplierInvoiceRules } from './rules.ts';

export const supplierInvoice = definePlaybook({
  version: '1',
  recognition: supplierInvoiceRecognition,
  rules: supplierInvoiceRules,
  texts: {
    title: { de: 'Lieferantenrechnung', en: 'Supplier invoice' },
    action: { de: 'Rechnung {objectId} als Entwurf erfassen', en: 'Record draft invoice {objectId}' },
    done: { de: 'Rechnung {objectId} ist als Entwurf erfasst', en: 'Draft invoice {objectId} is recorded' },
    labels: {
      invoiceNumber: { de: 'Rechnungsnummer', en: 'Invoice number' },
      invoiceDate: { de: 'Rechnungsdatum', en: 'Invoice date' },
      total: { de: 'Betrag', en: 'Total' },
      currency: { de: 'Währung', en: 'Currency' },
      iban: { de: 'Konto', en: 'Account' },
      orderNumber: { de: 'Bestellung', en: 'Order' },
      dueDate: { de: 'Fällig am', en: 'Due date' },
      kind: { de: 'Gutschrift', en: 'Credit note' },
    },
    checks: {
      confirmed_account: { de: 'bestätigtes Konto', en: 'matches the confirmed account' },
      within_order: { de: 'von der Bestellung gedeckt', en: 'covered by the order' },
    },
  },
});
