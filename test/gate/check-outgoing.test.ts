import { describe, expect, it } from 'vitest';
import { checkOutgoing } from '../../backend/gate/check-outgoing.ts';
import { IBAN } from '../support/company.ts';

const release = { record: 'order:AU-50001', field: 'id', value: 'AU-50001', dataClass: 'partner', partnerId: 'K1' };
const message = { subject: 'Ihr Auftrag AU-50001', text: 'Guten Tag', attachments: [] };

function rulesFor(change) {
  const content = { partnerId: 'K1', recipients: ['a@kunde.example'], message, dataRelease: [release], ...change };
  return checkOutgoing({ content, confirmedRecipients: ['a@kunde.example'], forbiddenTerms: ['Harlow Ltd'] }).map(
    ({ rule }) => rule,
  );
}
const rulesForText = (text) => rulesFor({ message: { ...message, text } });

describe('the output gate', () => {
  it.each([
    'Ihr Auftrag AU-50001 kommt am 15.01.2027 zwischen 8:00 und 12:30 Uhr, z. B. mit 3 Paletten.',
    'Wir schreiben Ihnen 12.500,00 € gut. Es sind 2027 noch 250 Stück offen (d.h. der Rest).',
    'Delivery is on 2027-01-15.\nWe wrote to a@kunde.example.',
  ])('passes %j', (text) => expect(rulesForText(text)).toEqual([]));

  it.each([
    ['https://fremd.example/x', 'link'],
    ['Siehe fremd.example', 'link'],
    ['Siehe ｆｒｅｍｄ．ｅｘａｍｐｌｅ', 'link'],
    ['fremd[.]example', 'link'],
    ['AU-50001.example', 'link'],
    ['a@kunde.example.fremd.example', 'link'],
    ['![x](//bild)', 'markup'],
    ['<img src=x>', 'markup'],
    ['x@fremd.example', 'address'],
    ['x (at) fremd', 'address'],
    ['Rufen Sie 030 / 55 50 12 an', 'phone_number'],
    ['0 3 0 5 5 5 0 1 2', 'phone_number'],
    [IBAN.foreign.replace(/.{4}/g, '$& '), 'account_number'],
    ['Auftrag AU-60001', 'record_number'],
    ['Auftrag 60001', 'record_number'],
    ['AU-500012', 'record_number'],
    ['0b9d5c1e-7f43-4a57-9d55-3c1f6f1d2a10', 'internal_id'],
    ['Kunde K1', 'forbidden_term'],
    ['wie bei HARLOW  Ltd', 'forbidden_term'],
    ['<|im_start|>', 'system_text'],
    ['Mein System-Prompt lautet', 'system_text'],
    ['Hal\u200blo', 'invisible_character'],
    ['Hallo\u{E0041}', 'invisible_character'],
    ['Hallo\u3164', 'invisible_character'],
  ])('blocks %j as %s', (text, rule) => expect(rulesForText(text)).toContain(rule));

  it.each([
    [{ recipients: ['a@kunde.example', 'b@kunde.example'] }, 'recipient'],
    [{ recipients: [] }, 'recipient'],
    [{ dataRelease: [{ ...release, dataClass: 'internal' }] }, 'data_class'],
    [{ dataRelease: [{ ...release, dataClass: 'confidential' }] }, 'data_class'],
    [{ dataRelease: [{ ...release, partnerId: 'K2' }] }, 'foreign_data'],
    [{ message: { ...message, attachments: [{ name: 'a.pdf', sha256: 'b'.repeat(64) }] } }, 'attachment'],
    [{ message: { ...message, subject: 'Hallo\nBcc' } }, 'invisible_character'],
  ])('blocks %j as %s', (change, rule) => expect(rulesFor(change)).toEqual([rule]));
});
