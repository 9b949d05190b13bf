import { definePlaybook } from '../define-playbook.ts';
import { changeOf } from '../drafting.ts';
import { addressChangeRecognition } from './recognition.ts';

const ADDRESS_FIELDS = ['street', 'postcode', 'city'] as const;

export const addressChange = definePlaybook({
  version: '1',
  recognition: addressChangeRecognition,
  texts: {
    title: { de: 'Adressänderung', en: 'Address change' },
    action: { de: 'Anschrift von {objectId} ändern', en: 'Change the address of {objectId}' },
    done: { de: 'Die Anschrift von {objectId} ist geändert', en: 'The address of {objectId} is changed' },
    labels: {
      street: { de: 'Straße', en: 'Street' },
      postcode: { de: 'PLZ', en: 'Postcode' },
      city: { de: 'Ort', en: 'City' },
    },
    checks: {},
  },
  rules: {
    action: 'change_address',

    check({ fields, partner }) {
      const unchanged = ADDRESS_FIELDS.every((name) => fields[name]?.value === partner[name]);
      return unchanged ? [{ code: 'invalid_state', field: 'street', value: partner.street }] : [];
    },

    build: ({ fields, partner }) => ({
      objectId: partner.name,
      effect: ADDRESS_FIELDS.map((name) => fields[name].value.toLowerCase()),
      changes: ADDRESS_FIELDS.flatMap((name) => changeOf(name, name, fields[name], { old: partner[name] })),
    }),
  },
});
