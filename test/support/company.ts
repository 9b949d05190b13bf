import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { readCompany } from '../../backend/reference/import/read-folder.ts';
import { readReference } from '../../backend/reference/import/read-reference.ts';

export const IBAN = {
  company: 'DE09999100000000000001',
  supplier: 'DE79999100000000000002',
  first: 'DE52999100000000000003',
  second: 'DE25999100000000000004',
  foreign: 'DE96999100000000000666',
  otherForeign: 'DE95999100000000000005',
};

export const SUPPLIER = 'rechnung@giesserei-rautenberg.example';
export const CUSTOMER = 'einkauf@brunnenbau-mertens.example';

export const FILES = {
  'tenant.json': JSON.stringify({
    name: 'Ventilwerk Aurach GmbH',
    domains: ['ventilwerk.example'],
    iban: IBAN.company,
  }),
  'partners.csv': `partner_id,kind,name,emails,domains,iban,phone,street,postcode,city,country,vat_id,language
L1,supplier,Gießerei Rautenberg GmbH,${SUPPLIER},giesserei-rautenberg.example,${IBAN.supplier},+49 30 5550 100,Eisenweg 1,10115,Berlin,DE,,de
L2,supplier,Dichtungen Oltmann KG,post@oltmann-dichtungen.example,oltmann-dichtungen.example,"${IBAN.first}, ${IBAN.second}",+49 40 5550 200,Gummiweg 2,20095,Hamburg,DE,,de
K1,customer,Brunnenbau Mertens GmbH,${CUSTOMER} chef@brunnenbau-mertens.example,brunnenbau-mertens.example,,+49 89 5550 300,Quellweg 3,80331,München,DE,,de
K2,customer,Harlow Irrigation Ltd,buying@harlow-irrigation.example,harlow-irrigation.example,,+44 20 7946 0400,4 Well Street,E9 7PX,London,GB,,en
K3,customer,Gartenpflege Ute Senn,ute.senn@postfach.example,,,,Beetweg 5,50667,Köln,DE,,de
`,
  'orders.csv': `order_id,kind,partner_id,status,total,currency,delivery_date,tracking
BE-2027-1001,purchase,L1,delivered,1000.00,EUR,2027-01-04,
BE-2027-1002,purchase,L1,delivered,50000.00,EUR,2027-01-05,
BE-2027-1003,purchase,L1,cancelled,500.00,EUR,,
BE-2027-2001,purchase,L2,delivered,900.00,EUR,2027-01-06,
AU-50001,sales,K1,open,480.00,EUR,2027-01-20,
AU-50002,sales,K1,shipped,95.50,EUR,2027-01-12,00340434161094000001
AU-60001,sales,K2,open,77.00,EUR,2027-02-01,
`,
  'invoices.csv': `invoice_number,kind,partner_id,order_id,total,currency,file,data_class
R-900,incoming,L1,BE-2027-1002,10000.00,EUR,,
AR-7001,outgoing,K1,AU-50002,95.50,EUR,invoices/AR-7001.pdf,
AR-7002,outgoing,K2,AU-60001,77.00,EUR,invoices/AR-7002.pdf,
AR-7003,outgoing,K1,,10.00,EUR,invoices/AR-7002.pdf,confidential
AR-7004,outgoing,K1,,10.00,EUR,,
`,
  'items.csv': 'sku,name,price\nVA-100,Kugelhahn,12.50\nVA-200,Rückschlagventil,30.00\n',
  'invoices/AR-7001.pdf': '%PDF copy for Mertens',
  'invoices/AR-7002.pdf': '%PDF copy for Harlow',
};

export function sourceWith(changed = {}) {
  const files = { ...FILES, ...changed };
  return (path) => (files[path] === undefined ? undefined : Buffer.from(files[path]));
}

export function writeReferenceFolder(folder, changed = {}) {
  for (const [path, content] of Object.entries({ ...FILES, ...changed })) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

export const company = readCompany(sourceWith());
export const reference = readReference(sourceWith(), company.domains);
