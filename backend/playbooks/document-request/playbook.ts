import type { Language } from '../../../shared/primitives.ts';
import { definePlaybook } from '../define-playbook.ts';
import { changeOf, releaseOf, replyTo } from '../drafting.ts';
import { documentRequestRecognition } from './recognition.ts';

const TEMPLATES: Record<Language, (invoice: string) => { subject: string; body: string }> = {
  de: (invoice) => ({
    subject: `Kopie der Rechnung ${invoice}`,
    body: `anbei erhalten Sie eine Kopie der Rechnung ${invoice}.`,
  }),
  en: (invoice) => ({ subject: `Copy of invoice ${invoice}`, body: `A copy of invoice ${invoice} is attached.` }),
};

export const documentRequest = definePlaybook({
  version: '1',
  recognition: documentRequestRecognition,
  texts: {
    title: { de: 'Beleganfrage', en: 'Document request' },
    action: { de: 'Kopie der Rechnung {objectId} senden', en: 'Send a copy of invoice {objectId}' },
    done: {
      de: 'Die Antwort mit Rechnung {objectId} ist erstellt',
      en: 'The reply with invoice {objectId} is written',
    },
    labels: { invoiceNumber: { de: 'Rechnung', en: 'Invoice' } },
    checks: { own_invoice: { de: 'Rechnung an diesen Kunden', en: "this customer's invoice" } },
  },
  rules: {
    action: 'send_document',
    partnerKind: 'customer',

    check({ fields }) {
      const invoice = fields.invoiceNumber?.value;
      return invoice && !invoice.document ? [{ code: 'invalid_state', field: 'invoiceNumber', value: invoice.id }] : [];
    },

    build(context) {
      const invoice = context.fields.invoiceNumber.value;
      const documents = invoice.document ? [invoice.document] : [];
      const number = releaseOf('invoice', invoice, 'id', invoice.id);
      return {
        objectId: invoice.id,
        effect: [invoice.id],
        changes: changeOf('invoiceNumber', 'invoice', context.fields.invoiceNumber, {
          old: invoice.id,
          check: 'own_invoice',
        }),
        reply: replyTo(context, {
          ...TEMPLATES[context.partner.language](invoice.id),
          attachments: documents.map(({ name, sha256 }) => ({ name, sha256 })),
          releases: [
            number,
            ...documents.map(({ sha256, dataClass }) => ({ ...number, field: 'document', value: sha256, dataClass })),
          ],
        }),
      };
    },
  },
});
