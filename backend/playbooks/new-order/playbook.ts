import type { Change } from '../../../shared/action-package.ts';
import { exactKey } from '../../reference/record-key.ts';
import { definePlaybook } from '../define-playbook.ts';
import { changeOf } from '../drafting.ts';
import { newOrderRecognition } from './recognition.ts';

export const newOrder = definePlaybook({
  version: '1',
  recognition: newOrderRecognition,
  texts: {
    title: { de: 'Bestellung', en: 'New order' },
    action: { de: 'Auftrag für {objectId} als Entwurf anlegen', en: 'Create a draft order for {objectId}' },
    done: {
      de: 'Der Auftrag für {objectId} ist als Entwurf angelegt',
      en: 'The draft order for {objectId} is created',
    },
    labels: {
      lines: { de: 'Positionen', en: 'Lines' },
      customerReference: { de: 'Bestellnummer des Kunden', en: "Customer's reference" },
    },
    checks: {},
  },
  rules: {
    action: 'create_order',
    partnerKind: 'customer',
    needsAttachments: true,

    build({ fields, partner, company }) {
      const lines = fields.lines.value;
      const reference = fields.customerReference?.value;
      return {
        objectId: partner.name,
        effect: reference ? [exactKey(reference)] : lines.map(({ item, quantity }) => `${quantity} ${item.id}`).sort(),
        amount: {
          minorUnits: lines.reduce((sum, { item, quantity }) => sum + item.price * quantity, 0),
          currency: company.currency,
        },
        changes: [
          ...lines.map(
            ({ item, quantity, provenance }): Change => ({
              field: 'lines',
              kind: 'lines',
              old: null,
              new: quantity,
              item: { sku: item.id, name: item.name },
              provenance,
            }),
          ),
          ...changeOf('customerReference', 'identifier', fields.customerReference),
        ],
      };
    },
  },
});
