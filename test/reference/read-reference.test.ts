import { describe, expect, it } from 'vitest';
import { readReference } from '../../backend/reference/import/read-reference.ts';
import { company, FILES, IBAN, reference, sourceWith } from '../support/company.ts';

const read = (name, change) => readReference(sourceWith({ [name]: change(FILES[name]) }), company.domains);
const german = (text) => text.replaceAll(',', ';').replace(/(\d)\.(\d\d);/g, '$1,$2;');

describe('reference files', () => {
  it('give typed records', () => {
    expect(reference.orders[5]).toEqual({
      id: 'AU-50002',
      kind: 'sales',
      partnerId: 'K1',
      status: 'shipped',
      total: 9550,
      currency: 'EUR',
      deliveryDate: '2027-01-12',
      tracking: '00340434161094000001',
    });
    expect(reference.partners[1].ibans).toEqual([IBAN.first, IBAN.second]);
  });

  it.each([
    ['semicolons and decimal commas', 'orders.csv', german],
    ['thousands separators', 'orders.csv', (text) => german(text).replace('50000,00', '50.000,00 €')],
    ['German dates', 'orders.csv', (text) => text.replace(/(2027)-(0\d)-(\d\d)/g, '$3.$2.$1')],
    ['tabs', 'orders.csv', (text) => text.replaceAll(',', '\t')],
    ['a byte-order mark and CRLF', 'partners.csv', (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`],
    [
      'a title and empty rows',
      'orders.csv',
      (text) => `Aufträge, Stand "Januar"\n\n${text.replace('\n', '\n,,,\n\n')}`,
    ],
    ['other spellings of the header', 'items.csv', (text) => text.replace('sku,name,price', ' SKU ,"Name",Price')],
    ['spaces in an IBAN', 'partners.csv', (text) => text.replace(IBAN.supplier, IBAN.supplier.replace(/.{4}/g, '$& '))],
    ['capitals in addresses', 'partners.csv', (text) => text.replace('rechnung@giesserei', 'Rechnung@GIESSEREI')],
    ['decomposed umlauts', 'partners.csv', (text) => text.normalize('NFD')],
    ['a country in lower case', 'partners.csv', (text) => text.replace(',GB,', ',gb,')],
    ['another spelling of an order number', 'invoices.csv', (text) => text.replace('BE-2027-1002', 'be 2027/1002')],
    ['backslashes in paths', 'invoices.csv', (text) => text.replaceAll('/', '\\')],
  ])('read the same with %s', (_, name, change) => expect(read(name, change)).toEqual(reference));

  it('take prices on request and below a cent, numbers that differ in a point, and an invoice for two orders', () => {
    const { items } = read('items.csv', () => 'sku,name,price\nDN-1.5,Rohr,\nDN-15,Ring,0.035\n');
    expect(items.map(({ price }) => price)).toEqual([0, 4]);
    expect(read('invoices.csv', (text) => `${text}R-900,incoming,L1,BE-2027-1001,5.00,EUR,,\n`).invoices).toHaveLength(
      6,
    );
  });

  it.each([
    ['partners.csv', (text) => text.replace('Eisenweg 1', 'x'.repeat(800)), 'line 2, street'],
    ['orders.csv', (text) => text.replace('status', 'stand'), 'orders.csv: the header lacks the column status'],
    ['orders.csv', (text) => text.replace('95.50', '95,50'), 'line 7'],
    ['orders.csv', (text) => `Titel\n${text.replace('K2', 'K9')}`, 'line 9, partner_id: "K9" is not in partners.csv'],
    [
      'orders.csv',
      (text) => text.replace('2027-02-01', '01/02/2027'),
      'line 8, delivery_date: "01/02/2027" is malformed or ambiguous',
    ],
    ['orders.csv', (text) => text.replace('00340434161094000001', '3.40434E+17'), 'a spreadsheet shortened this'],
    ['orders.csv', (text) => text.replace('AU-50002', 'au 50001'), 'stands in an earlier row too'],
    ['items.csv', () => 'sku,name,price\nA-1,Hahn,1.234\n', 'ambiguous'],
    ['items.csv', () => undefined, 'items.csv: the file is missing'],
    ['partners.csv', (text) => Buffer.from(text, 'latin1'), 'save it as "CSV UTF-8"'],
    ['partners.csv', (text) => text.replace(IBAN.supplier, `${IBAN.supplier.slice(0, -1)}7`), 'line 2, iban'],
    [
      'partners.csv',
      (text) => text.replace(',harlow-irrigation.example,', ',gmail.com,'),
      'others have addresses at gmail.com too',
    ],
    [
      'partners.csv',
      (text) => text.replace(',harlow-irrigation.example,', ',ventilwerk.example,'),
      'others have addresses',
    ],
    [
      'invoices.csv',
      (text) => text.replace('invoices/AR-7001.pdf', 'invoices/../../secret'),
      'no file within the reference folder',
    ],
  ])('name the fault in %s (%#)', (name, change, message) => {
    expect(() => read(name, change)).toThrow(
      expect.objectContaining({ code: 'invalid_reference_data', message: expect.stringContaining(message) }),
    );
  });
});
