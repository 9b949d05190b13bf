import { expect, it } from 'vitest';
import { FILES } from '../support/company.ts';
import { refusal, setUpSystem } from '../support/system.ts';

const system = setUpSystem();
const idsFor = async (query, tenant = system.tenant) =>
  (await tenant.clerk.searchPartners(query)).partners.map(({ id }) => id);

it('finds partners by every word, however umlauts are typed, and takes no character as a wildcard', async () => {
  const expected = {
    '': ['K1', 'L2', 'K3', 'L1', 'K2'],
    GIESSEREI: ['L1'],
    MÜNCHEN: ['K1'],
    muenchen: ['K1'],
    koln: ['K3'],
    ' berlin  gmbh ': ['L1'],
    l2: ['L2'],
    '%': [],
    _: [],
    "'\\": [],
  };
  for (const [query, ids] of Object.entries(expected)) expect(await idsFor(query), query).toEqual(ids);
  await expect(idsFor('a\0')).rejects.toMatchObject(refusal('invalid_request'));
});

it('gives at most 20 partners, of the own tenant, without accounts or contact details', async () => {
  const rows = Array.from({ length: 25 }, (_, index) => `F${index},customer,Filiale ${index},,,,,,,Ulm,DE,,de\n`);
  const large = await system.addTenant({ 'partners.csv': FILES['partners.csv'] + rows.join('') });
  const { partners } = await large.clerk.searchPartners('filiale');
  expect(partners).toHaveLength(20);
  expect(partners[0]).toEqual({ id: 'F0', name: 'Filiale 0', kind: 'customer', city: 'Ulm' });
  expect(await idsFor('filiale')).toEqual([]);
});
