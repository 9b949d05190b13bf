import { describe, expect, it } from 'vitest';
import { findTextFaults } from '../../backend/gate/text-faults.ts';
import { CUSTOMER, IBAN, SUPPLIER } from '../support/company.ts';
import { codesOf, decide, decideOn, mailOf } from '../support/decide.ts';
import { INVOICE } from '../support/form-analyser.ts';

const invoice = (fields, more) =>
  mailOf({ caseType: 'supplier_invoice', from: SUPPLIER, fields: { ...INVOICE, ...fields }, ...more });

describe('an analyser that lies', () => {
  it.each([
    ['start', 2],
    ['end', -4],
  ])('cannot hide a duplicate by cutting the %s off its number', async (side, shift) => {
    const mail = invoice({ invoiceNumber: 'R-900' });
    mail.proposal.requests[0].fields.invoiceNumber[side] += shift;
    expect(codesOf(await decideOn(mail))).toEqual(['missing_field']);
  });

  it.each([
    ['R-7788', ['amount_mismatch']],
    ['R-7789', []],
  ])("can give only another invoice's document to a second request: %s", async (number, codes) => {
    const document = { role: 'document', partId: 'p1', text: `Rechnung ${number} zu BE-2027-1001` };
    const mail = invoice({ invoiceNumber: 'R-7788', total: '5.000,00' }, { segments: [document] });
    const fields = { total: { segmentId: 's2', start: 0, end: 8 } };
    mail.proposal.requests.push({ caseType: 'supplier_invoice', fields, contradictions: [] });
    expect(codesOf(await decideOn(mail))).toEqual(codes);
  });

  it('cannot pass an account off as a reference or a street', async () => {
    const order = await decide({
      caseType: 'new_order',
      from: CUSTOMER,
      fields: { lines: '2 VA-100', customerReference: IBAN.foreign },
    });
    const move = await decide({
      caseType: 'address_change',
      from: CUSTOMER,
      fields: { street: `Konto ${IBAN.foreign}`, postcode: '10115', city: 'Berlin' },
    });
    expect(order.package.changes.map(({ field }) => field)).toEqual(['lines']);
    expect(codesOf(move)).toEqual(['missing_field']);
  });

  it.each([
    ['Kennwort ZEISIG-8M5X', ['record_number']],
    ['siehe fremd . example', ['link']],
    ['see fremd dot example', ['link']],
    ['f r e m d . e x a m p l e', ['link']],
    ['H a r l o w', ['forbidden_term']],
    [IBAN.foreign.replace(/(\d\d)(\d\d)/g, ' $1,$2'), ['account_number']],
    ['Die M8x40 kommen in 14-tägigen Abständen, 2 x 3 Stück, ggf. früher ... oder später.', []],
  ])('gets from the gate for %j the rules %j', (text, rules) => {
    expect(findTextFaults({ text, permitted: [], forbiddenTerms: ['Harlow'] }).map(({ rule }) => rule)).toEqual(rules);
  });
});
