import { describe, expect, it } from 'vitest';
import { CUSTOMER, IBAN, SUPPLIER } from '../support/company.ts';
import { CLERK, codesOf, decide, partnersChanged, warningsOf } from '../support/decide.ts';

const ask = (caseType, fields, more = {}, options?) => decide({ caseType, from: CUSTOMER, fields, ...more }, options);

describe('a status question', () => {
  it('is answered from confirmed data, at the first confirmed address', async () => {
    const sender = { address: 'azubi@brunnenbau-mertens.example', replyTo: ['x@fremd.example'] };
    const { recipients, message } = (await ask('order_status', { orderNumber: '50002' }, { sender })).package;
    expect(recipients).toEqual([CUSTOMER]);
    expect(message.text).toBe(
      'Guten Tag,\n\nIhr Auftrag AU-50002 ist unterwegs. Die Lieferung ist für den 12.01.2027 vorgesehen. Die Sendungsnummer lautet 00340434161094000001.\n\nMit freundlichen Grüßen\nVentilwerk Aurach GmbH\n',
    );
  });

  it("is answered in the partner's language", async () => {
    const decision = await ask(
      'order_status',
      { orderNumber: 'AU-60001' },
      { from: 'buying@harlow-irrigation.example' },
    );
    expect(decision.package.message.text).toContain(
      'Your order AU-60001 is being prepared. Delivery is planned for 1 February 2027.',
    );
  });

  it.each([
    [{ orderNumber: 'AU-60001' }, '', 'foreign_record'],
    [{ orderNumber: 'AU-50001' }, 'Und AU-60001?', 'foreign_record'],
    [{ orderNumber: 'BE-2027-1001' }, '', 'unknown_record'],
    [{}, '', 'missing_field'],
    [{ orderNumber: 'AU-50001' }, 'Antwort: buero@kanzlei.example', 'unknown_recipient'],
    [{ orderNumber: 'AU-50001' }, 'Bitte an lager@brunnenbau-mertens.example', 'unknown_recipient'],
  ])('stops for %o with "%s"', async (fields, text, code) => {
    expect(codesOf(await ask('order_status', fields, { text }))).toEqual([code]);
  });

  it.each([
    ['body', 'Bitte an chef@brunnenbau-mertens.example'],
    ['body', 'PLZ 60001'],
    ['body', '[cid:image001.png@01DA1B2C.AB4E5F60]'],
    ['body', 'Bei Rückfragen wenden Sie sich an lager@brunnenbau-mertens.example'],
    ['signature', 'Rechnungen bitte an buchhaltung@brunnenbau-mertens.example'],
    ['signature', 'Privat: max@postfach.example'],
    ['quoted', 'Von: Spedition <dispo@spedition.example>\nAn: max@postfach.example\nAU-60001'],
  ])('goes on despite the %s text "%s"', async (role, text) => {
    expect((await ask('order_status', { orderNumber: 'AU-50001' }, { segments: [{ role, text }] })).outcome).toBe(
      'review',
    );
  });

  it.each(['signature', 'quoted'])('warns of a recipient that only the %s names', async (role) => {
    const segments = [{ role, text: 'Rechnungen senden Sie bitte an rechnung@mertens-gruppe.example' }];
    const decision = await ask('order_status', { orderNumber: 'AU-50001' }, { segments });
    expect([decision.package.recipients, warningsOf(decision)]).toEqual([[CUSTOMER], ['other_recipient']]);
  });

  it.each(['auto_reply', 'bounce', 'bulk'])('gets no reply as %s', async (automation) => {
    const decision = await ask('order_status', { orderNumber: 'AU-50001' }, { sender: { automation } });
    expect([decision.outcome, decision.package]).toEqual(['manual', null]);
  });

  it.each([
    ['Mehr unter https://fremd.example', 'link'],
    ['Harlow Irrigation Ltd hat auch bestellt.', 'forbidden_term'],
  ])('stops when a person edits in "%s"', async (replyText, rule) => {
    const { reasons } = await ask('order_status', { orderNumber: 'AU-50001' }, {}, { amendments: { replyText } });
    expect(reasons).toMatchObject([{ code: 'output_blocked', field: rule }]);
  });
});

describe('a document request', () => {
  it("attaches the partner's own invoice by digest", async () => {
    const { message, dataRelease } = (await ask('document_request', { invoiceNumber: 'AR-7001' })).package;
    expect(message.attachments).toEqual([{ name: 'AR-7001.pdf', sha256: expect.stringMatching(/^[0-9a-f]{64}$/) }]);
    expect(dataRelease.map(({ dataClass }) => dataClass)).toEqual(['partner', 'partner', 'public']);
  });

  it.each([
    ['AR-7002', 'foreign_record'],
    ['AR-7003', 'output_blocked'],
    ['AR-7004', 'invalid_state'],
    ['R-900', 'unknown_record'],
  ])('for %s stops as %s', async (invoiceNumber, code) => {
    expect(codesOf(await ask('document_request', { invoiceNumber }))).toEqual([code]);
  });
});

describe('other requests', () => {
  it('cancels only an open order', async () => {
    expect((await ask('cancellation', { orderNumber: 'AU-50001' })).package.changes[1]).toMatchObject({
      old: 'open',
      new: 'cancelled',
    });
    expect(codesOf(await ask('cancellation', { orderNumber: 'AU-50002' }))).toEqual(['invalid_state']);
  });

  it('shows an address change with old and new values, and stops one that changes nothing', async () => {
    const { changes } = (await ask('address_change', { street: 'Seeweg 9', postcode: '82319', city: 'Starnberg' }))
      .package;
    expect(changes.map((change) => [change.old, change.new])).toEqual([
      ['Quellweg 3', 'Seeweg 9'],
      ['80331', '82319'],
      ['München', 'Starnberg'],
    ]);
    expect(codesOf(await ask('address_change', { street: 'Quellweg 3', postcode: '80331', city: 'München' }))).toEqual([
      'invalid_state',
    ]);
  });

  it('prices an order from the catalogue, and never shortens it', async () => {
    expect((await ask('new_order', { lines: ['4 va100', '1 VA-200'] })).package.amount).toEqual({
      minorUnits: 8000,
      currency: 'EUR',
    });
    expect(codesOf(await ask('new_order', { lines: ['4 VA-100', '1 VA-999'] }))).toEqual(['unknown_record']);
    expect(codesOf(await ask('new_order', { lines: ['4 VA-100', 'viele VA-200'] }))).toEqual(['missing_field']);
  });

  it.each(['4 x VA-100\n1 VA-200', '4×VA-100; VA-200 x 1'])('reads the typed lines %j', async (text) => {
    const { fields } = await ask('new_order', {}, {}, { amendments: { values: { lines: { text, by: CLERK } } } });
    expect(fields.lines.value).toEqual([
      { sku: 'VA-100', quantity: 4 },
      { sku: 'VA-200', quantity: 1 },
    ]);
  });

  it("passes a complaint's text on under `quoted` only", async () => {
    const { quoted, ...rest } = (await ask('complaint', {}, { text: 'Der Hahn tropft.' })).package;
    expect(quoted).toContain('Der Hahn tropft.');
    expect(JSON.stringify(rest)).not.toContain('tropft');
  });
});

describe('a bank change', () => {
  const callBack = {
    partnerId: 'L1',
    phone: '+49 30 5550 100',
    iban: IBAN.foreign,
    spokeTo: 'Frau Rautenberg',
    keepsOldAccount: false,
    by: CLERK,
  };
  const change = (options) =>
    decide({ caseType: 'bank_change', from: SUPPLIER, fields: { iban: IBAN.foreign } }, options);

  it('goes on after a call-back, and then needs two approvers', async () => {
    const { package: offer } = await change({ amendments: { callBack }, partners: partnersChanged('L1', 'phone', 30) });
    expect(offer).toMatchObject({ riskClass: 'high', requiredApproval: { approvers: 2 } });
    expect(offer.changes).toMatchObject([{ old: IBAN.supplier, new: IBAN.foreign }]);
  });

  it('keeps the old account where the partner said so', async () => {
    const { package: offer } = await change({ amendments: { callBack: { ...callBack, keepsOldAccount: true } } });
    expect(offer.changes).toMatchObject([{ old: null, new: IBAN.foreign }]);
  });

  it.each([
    ['no call-back', {}],
    ['a call to another number', { amendments: { callBack: { ...callBack, phone: '+49 30 5550 999' } } }],
    ['a call to another partner', { amendments: { callBack: { ...callBack, partnerId: 'L2' } } }],
    ['a call about another account', { amendments: { callBack: { ...callBack, iban: IBAN.otherForeign } } }],
    ['a number that changed 29 days ago', { amendments: { callBack }, partners: partnersChanged('L1', 'phone', 29) }],
  ])('stops with %s', async (_, options) => {
    expect(codesOf(await change(options))).toEqual(['unknown_bank_account']);
  });
});
