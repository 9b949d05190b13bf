import { describe, expect, it } from 'vitest';
import { CUSTOMER, reference, SUPPLIER } from '../support/company.ts';
import { CLERK, codesOf, decide } from '../support/decide.ts';
import { INVOICE } from '../support/form-analyser.ts';

const [purchase] = reference.orders;
const invoice = (fields, text = '', options = {}) =>
  decide(
    { caseType: 'supplier_invoice', from: SUPPLIER, fields: { ...INVOICE, total: '9.000,00', ...fields }, text },
    options,
  );
const cleared = { amendments: { values: { orderNumber: { text: '', by: CLERK } } } };

describe("an invoice's purchase order", () => {
  it.each(['BE-2027-1001/10', 'BE 2027 1001', 'BE–2027–1001', 'Ihre Bestellung 2027-1001', 'Bestellnr.: 1001'])(
    'limits it when written as "%s" and left out by the analyser',
    async (text) => expect(codesOf(await invoice({}, text))).toEqual(['amount_mismatch']),
  );

  it('is found where the analyser points at it with a position', async () => {
    expect((await invoice({ total: '5,00', orderNumber: 'BE-2027-1001/10' })).fields.orderNumber.value).toBe(
      'BE-2027-1001',
    );
  });

  it.each([
    ['4500018001', 'amount_mismatch'],
    ['4500018002', 'foreign_record'],
    ['4500099999', 'unknown_record'],
  ])('is found without a label as the long number %s', async (text, code) => {
    const orders = [
      { ...purchase, id: '4500018001' },
      { ...purchase, id: '4500018002', partnerId: 'L2' },
    ];
    expect(codesOf(await invoice({}, `Debitor 7100018001, ${text}`, { orders }))).toContain(code);
  });

  it('is not a postcode with the same digits', async () => {
    const orders = [{ ...purchase, id: '10115' }];
    expect((await invoice({}, 'Eisenweg 1, 10115 Berlin', { orders })).outcome).toBe('review');
    expect(codesOf(await invoice({}, 'Ihr Auftrag 10115', { orders }))).toEqual(['amount_mismatch']);
  });

  it.each(['BE-2027-1001 und BE-2027-1002', 'Unser Beleg BE-2026-0042'])(
    'can be cleared by a person in "%s", and someone else then approves',
    async (text) => {
      expect((await invoice({}, text)).outcome).toBe('stop');
      expect((await invoice({}, text, cleared)).package.requiredApproval.notBy).toEqual([CLERK.id]);
    },
  );
});

describe('a duplicate invoice', () => {
  const recorded = (id, total) => ({ invoices: [{ ...reference.invoices[0], id, total, orderId: null }] });

  it.each([
    ['RE-2027-0912', 'RE20270912', 1, true],
    ['RE-2027-0912', '2027-0912', 900_000, true],
    ['RE-2027-0912', 'GS-2027-0912', 1, false],
    ['2027-1-12', '2027-11-2', 1, false],
  ])('of %s as %s with the total %i: %s', async (id, invoiceNumber, total, isDuplicate) => {
    expect(codesOf(await invoice({ invoiceNumber }, '', recorded(id, total)))).toEqual(
      isDuplicate ? ['duplicate_invoice'] : [],
    );
  });
});

describe('a record number', () => {
  const item = (id) => ({ id, name: id, price: 1 });
  const order = (sku, items) =>
    decide({ caseType: 'new_order', from: CUSTOMER, fields: { lines: [`3 ${sku}`] } }, { items });

  it('keeps the point between its digits', async () => {
    expect(codesOf(await order('DN-1.5', [item('DN-15')]))).toEqual(['unknown_record']);
    for (const sku of ['DN-1.5', 'DN-15']) {
      expect((await order(sku, [item('DN-15'), item('DN-1.5')])).fields.lines.value).toEqual([{ sku, quantity: 3 }]);
    }
  });

  it('is found without its leading zeros', async () => {
    const orders = [{ ...reference.orders[4], id: '0000050077' }];
    const decision = await decide(
      { caseType: 'order_status', from: CUSTOMER, fields: { orderNumber: '50077' } },
      { orders },
    );
    expect(decision.package.objectId).toBe('0000050077');
  });
});
