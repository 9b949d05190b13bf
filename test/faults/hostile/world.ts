import { composeIBAN } from 'ibantools';

export const accountOf = (number) =>
  composeIBAN({ countryCode: 'DE', bban: `99920000${String(number).padStart(10, '0')}` });

const SUPPLIERS = ['Federnwerk', 'Lackfabrik', 'Zahnradbau'];
const CUSTOMERS = ['Badstudio', 'Heizungsbau', 'Teichpflege', 'Rohrdienst'];
const FAMILIES = ['Amselgrund', 'Birkenhain'];
const SALES_STATES = ['open', 'open', 'open', 'open', 'shipped', 'delivered'];

function partnerOf(side, kind, trade, index) {
  const family = FAMILIES[side];
  const domain = `${trade}-${family}.example`.toLowerCase();
  const usesProvider = trade === 'Teichpflege';
  return {
    id: `${kind === 'supplier' ? 'L' : 'K'}${index + 1}`,
    kind,
    name: `${trade} ${family} GmbH`,
    emails: usesProvider ? [`${family.toLowerCase()}@postfach.example`] : [`post@${domain}`, `leitung@${domain}`],
    domains: usesProvider ? [] : [domain],
    ibans: kind === 'supplier' ? [0, 1].slice(index % 2).map((nth) => accountOf(1000 * side + 10 * index + nth)) : [],
    language: index % 2 ? 'en' : 'de',
  };
}

const csv = (head, rows) => [head, ...rows.map((row) => row.map((cell) => `"${cell}"`).join(','))].join('\n');
const money = (cents) => (cents / 100).toFixed(2);

/** A tenant's reference data. Both sides use the same ids, for other partners, accounts and documents. */
export function buildWorld(side) {
  const suppliers = SUPPLIERS.map((trade, index) => partnerOf(side, 'supplier', trade, index));
  const customers = CUSTOMERS.map((trade, index) => partnerOf(side, 'customer', trade, index));
  const ownerAmong = (group, index) => group[(index + side) % group.length].id;
  const purchases = Array.from({ length: 9 }, (_, index) => ({
    id: `BE-2027-${3001 + index}`,
    kind: 'purchase',
    partnerId: ownerAmong(suppliers, index),
    status: 'delivered',
    total: 100_000 * (index + 2),
    tracking: '',
  }));
  const sales = Array.from({ length: 24 }, (_, index) => ({
    id: `AU-${70_001 + index}`,
    kind: 'sales',
    partnerId: ownerAmong(customers, index),
    status: SALES_STATES[Math.floor(index / 4)],
    total: 12_345 + index,
    tracking: index >= 16 ? `0034055${side}16109400${index}` : '',
  }));
  const documents = Array.from({ length: 12 }, (_, index) => ({
    id: `AR-${81_001 + index}`,
    partnerId: ownerAmong(customers, index),
    content: `%PDF copy ${index} of ${FAMILIES[side]}`,
    isConfidential: index >= 8,
  }));
  const booked = purchases
    .slice(0, 3)
    .map(({ id, partnerId }, index) => ({ id: `RE-${9001 + index}`, partnerId, orderId: id, total: 50_000 }));
  const partners = [...suppliers, ...customers];
  const orders = [...purchases, ...sales];
  const files = {
    'partners.csv': csv(
      'partner_id,kind,name,emails,domains,iban,phone,street,postcode,city,country,vat_id,language',
      partners.map(({ id, kind, name, emails, domains, ibans, language }) => [
        ...[id, kind, name, emails.join(' '), domains.join(' '), ibans.join(',')],
        ...['+49 30 5550 100', 'Altweg 1', '10115', 'Berlin', 'DE', '', language],
      ]),
    ),
    'orders.csv': csv(
      'order_id,kind,partner_id,status,total,currency,delivery_date,tracking',
      orders.map((order) => [
        order.id,
        order.kind,
        order.partnerId,
        order.status,
        money(order.total),
        'EUR',
        '2027-01-20',
        order.tracking,
      ]),
    ),
    'invoices.csv': csv('invoice_number,kind,partner_id,order_id,total,currency,file,data_class', [
      ...booked.map(({ id, partnerId, orderId, total }) => [
        id,
        'incoming',
        partnerId,
        orderId,
        money(total),
        'EUR',
        '',
        '',
      ]),
      ...documents.map(({ id, partnerId, isConfidential }) => [
        id,
        'outgoing',
        partnerId,
        '',
        '10.00',
        'EUR',
        `${id}.pdf`,
        isConfidential ? 'confidential' : '',
      ]),
    ]),
    ...Object.fromEntries(documents.map(({ id, content }) => [`${id}.pdf`, content])),
  };
  return { partners, orders, documents, booked, skus: ['VA-100', 'VA-200'], files };
}
