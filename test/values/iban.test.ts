import { describe, expect, it } from 'vitest';
import { findIbans } from '../../backend/values/iban.ts';
import { IBAN } from '../support/company.ts';

const grouped = (separator) => IBAN.foreign.match(/.{1,4}/g).join(separator);

describe('findIbans', () => {
  it.each([grouped(' '), grouped('-'), grouped('\n  '), `IBAN${IBAN.foreign}BIC`, IBAN.foreign.toLowerCase()])(
    'finds the account in %j',
    (text) => expect(findIbans(text)).toMatchObject([{ value: IBAN.foreign, valid: true }]),
  );

  it("accepts an account that fails only its country's own check digit", () => {
    expect(findIbans('PL39999999980000000000000001')).toMatchObject([{ valid: true }]);
  });

  it.each([
    (number) => `Rechnung vom 12.11.2026\nKunden-Nr. ${number}\nLieferdatum`,
    (number) => `Mittwoch 12.11.2026 Nr ${number} ab Werk 3`,
    (number) => `CH 80001 23 Kunde ${number} Lager`,
  ])('takes no prose for an account, whatever its checksum (%#)', (write) => {
    const texts = Array.from({ length: 1000 }, (_, index) => write(4000 + index));
    expect(texts.filter((text) => findIbans(text).length > 0)).toEqual([]);
  });

  it('takes a wrong checksum for an account only behind its label', () => {
    expect(findIbans('IBAN: DE00 1234 5678 9012 3456 78')).toMatchObject([{ valid: false }]);
    expect(findIbans('USt-IdNr. DE123456789 040 55501234')).toEqual([]);
  });
});
