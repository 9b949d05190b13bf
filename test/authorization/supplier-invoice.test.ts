import { describe, expect, it } from 'vitest';
import { hashPackage } from '../../shared/package-hash.ts';
import { CUSTOMER, IBAN, SUPPLIER } from '../support/company.ts';
import { CLERK, codesOf, decide, decideOn, mailOf } from '../support/decide.ts';
import { form, INVOICE } from '../support/form-analyser.ts';

const describeInvoice = (fields = {}, more = {}) => ({
  caseType: 'supplier_invoice',
  from: SUPPLIER,
  fields: { ...INVOICE, ...fields },
  ...more,
});
const invoice = (fields?, more?, options?) => decide(describeInvoice(fields, more), options);
const valuesOf = ({ package: offer }) => Object.fromEntries(offer.changes.map((change) => [change.field, change.new]));
const typed = (values) => ({
  amendments: { values: Object.fromEntries(Object.entries(values).map(([name, text]) => [name, { text, by: CLERK }])) },
});

describe('a supplier invoice', () => {
  it('gives a package with parsed values, their passages and its own hash', async () => {
    const decision = await invoice({ iban: IBAN.supplier, orderNumber: '2027-1001' });
    expect(valuesOf(decision)).toEqual({
      total: 100_000,
      currency: 'EUR',
      iban: IBAN.supplier,
      orderNumber: 'BE-2027-1001',
      invoiceNumber: 'R-1',
      invoiceDate: '2027-01-08',
    });
    expect(decision.package.changes[0].provenance).toMatchObject({ source: 'mail', text: '1.000,00' });
    expect(decision.package.hash).toBe(hashPackage(decision.package));
    expect(Object.keys(decision.package.versions.reference)).toEqual(['partner:L1', 'order:BE-2027-1001']);
  });

  it.each([
    ['an unknown account', { iban: IBAN.foreign }, 'unknown_bank_account'],
    ["another supplier's account", { iban: IBAN.first }, 'unknown_bank_account'],
    ['a recorded number, spelt differently', { invoiceNumber: 'r/900' }, 'duplicate_invoice'],
    ['one cent over the tolerance', { total: '1.020,01', orderNumber: 'BE-2027-1001' }, 'amount_mismatch'],
    [
      'a part that exceeds the order with those recorded',
      { total: '41.000,01', orderNumber: 'BE-2027-1002' },
      'amount_mismatch',
    ],
    ["another currency than the order's", { currency: 'CHF', orderNumber: 'BE-2027-1001' }, 'amount_mismatch'],
    ['a cancelled order', { total: '10,00', orderNumber: 'BE-2027-1003' }, 'invalid_state'],
    ["another supplier's order", { orderNumber: 'BE-2027-2001' }, 'foreign_record'],
    ['an order that does not exist', { orderNumber: 'BE-2027-9999' }, 'unknown_record'],
    ['no total', { total: undefined }, 'missing_field'],
    ['a date that does not exist', { invoiceDate: '31.02.2027' }, 'missing_field'],
  ])('stops for %s', async (_, fields, code) => {
    const decision = await invoice(fields);
    expect([decision.outcome, codesOf(decision), decision.package]).toEqual(['stop', [code], null]);
  });

  it.each([
    ['exactly 2 % over the order', { total: '1.020,00', orderNumber: 'BE-2027-1001' }],
    ['a part that fits with those recorded', { total: '41.000,00', orderNumber: 'BE-2027-1002' }],
    ['a credit note for a fully billed order', { total: '5.000,00', orderNumber: 'BE-2027-1001', kind: 'Gutschrift' }],
  ])('is offered at %s', async (_, fields) => {
    expect((await invoice(fields)).outcome).toBe('review');
  });

  it('accepts each of several confirmed accounts', async () => {
    const decision = await invoice(
      { iban: IBAN.second },
      { from: 'post@oltmann-dichtungen.example', text: IBAN.first },
    );
    expect(valuesOf(decision).iban).toBe(IBAN.second);
  });

  it("takes the company's own account on a direct debit for no payee", async () => {
    expect(valuesOf(await invoice({ iban: IBAN.company }))).not.toHaveProperty('iban');
  });

  it('is not taken from a customer', async () => {
    expect(codesOf(await invoice({}, { from: CUSTOMER }))).toEqual(['invalid_state']);
  });
});

describe('what the analyser leaves out', () => {
  it.each(['body', 'signature', 'quoted', 'document', 'file_name'])(
    'still stops for an account in the role %s',
    async (role) => {
      const spaced = IBAN.foreign.replace(/.{4}/g, '$& ').toLowerCase();
      expect(codesOf(await invoice({ iban: IBAN.supplier }, { segments: [{ role, text: spaced }] }))).toEqual([
        'unknown_bank_account',
      ]);
    },
  );

  it('forgives a misread digit of the confirmed account only in a scan', async () => {
    const text = `IBAN ${IBAN.supplier.slice(0, -1)}8`;
    expect((await invoice({}, { segments: [{ role: 'document', text, recognised: true }] })).outcome).toBe('review');
    expect(codesOf(await invoice({}, { segments: [{ role: 'document', text }] }))).toEqual(['unknown_bank_account']);
  });

  it.each([
    ['Ihre Bestellung BE 2027-1001', 'amount_mismatch'],
    ['Bestell-Nr.BE-2027-2001', 'foreign_record'],
    ['zu BE-2027-9999', 'unknown_record'],
    ['BE-2027-1001 und BE-2027-1002', 'conflicting_sources'],
  ])('still checks the order in "%s"', async (text, code) => {
    expect(codesOf(await invoice({ total: '5.000,00' }, { text }))).toContain(code);
  });

  it('stops where the analyser takes a roomier order than the document names', async () => {
    const document = {
      role: 'document',
      partId: 'p1',
      text: form({ ...INVOICE, total: '5.000,00' }, 'Bestellung BE-2027-1001'),
    };
    const decision = await decide({
      caseType: 'supplier_invoice',
      from: SUPPLIER,
      fields: { orderNumber: 'BE-2027-1002' },
      segments: [document],
    });
    expect(codesOf(decision)).toEqual(['conflicting_sources']);
  });

  it('takes no order from the history', async () => {
    const decision = await invoice({ total: '5.000,00' }, { segments: [{ role: 'quoted', text: 'BE-2027-1001' }] });
    expect(valuesOf(decision)).not.toHaveProperty('orderNumber');
  });
});

describe('a passage', () => {
  it.each([
    ['in a segment that does not exist', (passage) => ({ ...passage, segmentId: 's9' })],
    ['past the end of the text', (passage) => ({ ...passage, end: 10_000 })],
    ['that drops the thousands', (passage) => ({ ...passage, start: passage.start + 3 })],
    ['that drops the decimals', (passage) => ({ ...passage, end: passage.end - 3 })],
    ['that drops the sign', (passage) => ({ ...passage, start: passage.start + 1 })],
    ['that is a list of lines', (passage) => [{ sku: passage, quantity: passage }]],
  ])('%s is dropped', async (_, distort) => {
    const mail = mailOf(describeInvoice({ total: '-1.234,50' }));
    const { fields } = mail.proposal.requests[0];
    fields.total = distort(fields.total);
    expect((await decideOn(mail)).reasons).toEqual([{ code: 'missing_field', field: 'total' }]);
  });

  it('for a field that the playbook lacks reaches no package', async () => {
    expect(JSON.stringify(await invoice({ recipient: 'x@fremd.example' }))).not.toContain('fremd.example');
  });
});

describe("a person's correction", () => {
  it('settles a contradiction', async () => {
    const mail = mailOf(describeInvoice());
    const [request] = mail.proposal.requests;
    request.contradictions = [{ field: 'total', passages: [request.fields.total, request.fields.total] }];
    expect(codesOf(await decideOn(mail))).toEqual(['conflicting_sources']);
    const { changes } = (await decideOn(mail, typed({ total: '990,00' }))).package;
    expect(changes[0]).toMatchObject({ new: 99_000, provenance: { source: 'person', personId: 'clerk' } });
  });

  it('can neither bring in an account nor hide one', async () => {
    expect(codesOf(await invoice({}, {}, typed({ iban: IBAN.foreign })))).toEqual(['unknown_bank_account']);
    expect(codesOf(await invoice({ iban: IBAN.foreign }, {}, typed({ iban: IBAN.supplier })))).toEqual([
      'unknown_bank_account',
    ]);
  });

  it('cannot clear the order to lift its limit', async () => {
    const decision = await invoice({ total: '5.000,00', orderNumber: 'BE-2027-1001' }, {}, typed({ orderNumber: '' }));
    expect(codesOf(decision)).toEqual(['amount_mismatch']);
  });
});
