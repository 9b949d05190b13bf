import { definePlaybook } from '../define-playbook.ts';
import { changeOf, releaseOf, replyTo } from '../drafting.ts';
import { orderStatusRecognition } from './recognition.ts';
import { STATUS_TEMPLATES } from './templates.ts';

export const orderStatus = definePlaybook({
  version: '1',
  recognition: orderStatusRecognition,
  texts: {
    title: { de: 'Statusanfrage', en: 'Order status' },
    action: { de: 'Mit dem Stand von Auftrag {objectId} antworten', en: 'Reply with the state of order {objectId}' },
    done: { de: 'Die Antwort zu Auftrag {objectId} ist erstellt', en: 'The reply about order {objectId} is written' },
    labels: { orderNumber: { de: 'Auftrag', en: 'Order' } },
    checks: { own_order: { de: 'Auftrag dieses Kunden', en: "this customer's order" } },
  },
  rules: {
    action: 'send_reply',
    partnerKind: 'customer',

    build(context) {
      const { fields, partner } = context;
      const order = fields.orderNumber.value;
      const template = STATUS_TEMPLATES[partner.language];
      const sentences = [template.state[order.status](order.id)];
      const releases = [releaseOf('order', order, 'id', order.id), releaseOf('order', order, 'status', order.status)];
      if (order.deliveryDate && order.status !== 'cancelled') {
        const date = template.formatDate(order.deliveryDate);
        sentences.push(order.status === 'delivered' ? template.deliveredOn(date) : template.expectedOn(date));
        releases.push(releaseOf('order', order, 'deliveryDate', date));
      }
      if (order.tracking && order.status !== 'cancelled') {
        sentences.push(template.tracking(order.tracking));
        releases.push(releaseOf('order', order, 'tracking', order.tracking));
      }
      return {
        objectId: order.id,
        effect: [order.id, order.status, order.deliveryDate, order.tracking],
        changes: changeOf('orderNumber', 'order', fields.orderNumber, { old: order.id, check: 'own_order' }),
        reply: replyTo(context, { subject: template.subject(order.id), body: sentences.join(' '), releases }),
      };
    },
  },
});
