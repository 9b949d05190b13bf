import { definePlaybook } from '../define-playbook.ts';
import { changeOf, reasonsAt } from '../drafting.ts';
import { bankChangeRecognition } from './recognition.ts';

export const bankChange = definePlaybook({
  version: '1',
  recognition: bankChangeRecognition,
  texts: {
    title: { de: 'Neue Bankverbindung', en: 'Bank change' },
    action: { de: 'Neues Konto für {objectId} bestätigen', en: 'Confirm a new account for {objectId}' },
    done: { de: 'Das neue Konto für {objectId} ist bestätigt', en: 'The new account for {objectId} is confirmed' },
    labels: { iban: { de: 'Konto', en: 'Account' } },
    checks: { called_back: { de: 'im Rückruf bestätigt', en: 'confirmed in a call-back' } },
  },
  rules: {
    action: 'change_account',
    usualPartnerKind: 'supplier',

    check({ fields, partner, company, unknownAccounts, callBack }) {
      const account = fields.iban?.value;
      // The partner's word on the phone settles which account is meant, whatever else the mail lists.
      const isKnown = account !== undefined && [...partner.ibans, ...company.ibans].includes(account);
      if (account && !isKnown) {
        return account === callBack?.iban ? [] : [{ code: 'unknown_bank_account', field: 'iban', value: account }];
      }
      if (unknownAccounts.length > 0) return reasonsAt('unknown_bank_account', unknownAccounts);
      return isKnown ? [{ code: 'invalid_state', field: 'iban', value: account }] : [];
    },

    build({ fields, partner, callBack }) {
      // With several accounts nobody can tell which one is closed, so the new one joins them.
      const replaced = partner.ibans.length === 1 && !callBack?.keepsOldAccount ? (partner.ibans[0] ?? null) : null;
      return {
        objectId: partner.name,
        effect: [fields.iban.value],
        changes: changeOf('iban', 'iban', fields.iban, { old: replaced, check: 'called_back' }),
      };
    },
  },
});
