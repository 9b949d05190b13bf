import { definePlaybook } from '../define-playbook.ts';
import { changeOf } from '../drafting.ts';
import { cancellationRecognition } from './recognition.ts';

export const cancellation = definePlaybook({
  version: '1',
  recognition: cancellationRecognition,
  texts: {
    title: { de: 'Stornierung', en: 'Cancellation' },
    action: { de: 'Auftrag {objectId} stornieren', en: 'Cancel order {objectId}' },
    done: { de: 'Auftrag {objectId} ist storniert', en: 'Order {objectId} is cancelled' },
    labels: {
      orderNumber: { de: 'Auftrag', en: 'Order' },
      status: { de: 'Status', en: 'State' },
      'status.open': { de: 'offen', en: 'open' },
      'status.cancelled': { de: 'storniert', en: 'cancelled' },
    },
    checks: { open_order: { de: 'offener Auftrag dieses Kunden', en: "this customer's open order" } },
  },
  rules: {
    action: 'cancel_order',
    partnerKind: 'customer',

    check({ fields }) {
      const order = fields.orderNumber?.value;
      return order && order.status !== 'open' ? [{ code: 'invalid_state', field: 'orderNumber', value: order.id }] : [];
    },

    build({ fields }) {
      const order = fields.orderNumber.value;
      return {
        objectId: order.id,
        effect: [order.id],
        amount: { minorUnits: order.total, currency: order.currency },
        changes: [
          ...changeOf('orderNumber', 'order', fields.orderNumber, { old: order.id, check: 'open_order' }),
          ...changeOf('status', 'text', { ...fields.orderNumber, value: 'cancelled' }, { old: order.status }),
        ],
      };
    },
  },
});
