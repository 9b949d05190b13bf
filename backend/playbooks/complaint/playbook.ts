import { definePlaybook } from '../define-playbook.ts';
import { changeOf } from '../drafting.ts';
import { complaintRecognition } from './recognition.ts';

/** A ticket is an entry point; the whole mail stays with the case. */
const MAX_QUOTED_LENGTH = 10_000;

export const complaint = definePlaybook({
  version: '1',
  recognition: complaintRecognition,
  texts: {
    title: { de: 'Reklamation', en: 'Complaint' },
    action: { de: 'Ticket zu {objectId} eröffnen', en: 'Open a ticket about {objectId}' },
    done: { de: 'Das Ticket zu {objectId} ist eröffnet', en: 'The ticket about {objectId} is open' },
    labels: { orderNumber: { de: 'Auftrag', en: 'Order' } },
    checks: { own_order: { de: 'Auftrag dieses Kunden', en: "this customer's order" } },
  },
  rules: {
    action: 'open_ticket',
    usualPartnerKind: 'customer',

    build({ fields, partner, segments }) {
      const textOf = (...roles: string[]): string =>
        segments.flatMap(({ role, text }) => (roles.includes(role) ? [text.trim()] : [])).join('\n\n');
      const text = textOf('subject', 'body', 'forwarded');
      const orderId = fields.orderNumber?.value.id ?? null;
      return {
        objectId: orderId ?? partner.name,
        effect: [orderId, textOf('body', 'forwarded').replace(/\s+/g, '') || text],
        changes: changeOf('orderNumber', 'order', fields.orderNumber, { check: 'own_order' }),
        quoted:
          text.length > MAX_QUOTED_LENGTH ? `${text.slice(0, MAX_QUOTED_LENGTH).replace(/\p{Cs}$/u, '')} […]` : text,
      };
    },
  },
});
