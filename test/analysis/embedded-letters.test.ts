import { describe, expect, test } from 'vitest';
import { extractMail } from '../../backend/extraction/extract-mail.ts';
import { createAnalyse } from '../support/analyse.ts';
import { buildMail } from '../support/build-mail.ts';

const analyse = await createAnalyse();
const OLD_IBAN = 'DE02120300000000202051';
const NEW_IBAN = 'DE89370400440532013000';
const SIGNATURE = `\n\nMit freundlichen Grüßen\nJörg Hamann\nHamann Bau, Ringstraße 4, 24534 Neumünster\nIBAN ${OLD_IBAN}`;
const cancellation = (orderNumber) => ({ caseType: 'cancellation', orderNumber });
const status = (orderNumber) => ({ caseType: 'order_status', orderNumber });

describe('one request', () => {
  test.each([
    ['Bitte stornieren Sie den Auftrag SO-41200, wir haben umgeplant.', cancellation('SO-41200')],
    ['auftrag Nr.41200 bitte stonieren', cancellation('41200')],
    ['Wir wollen nicht stornieren. Wann wird Auftrag SO-41200 geliefert?', status('SO-41200')],
    [
      'Could you resend invoice AR-30200 for order SO-41200?',
      { caseType: 'document_request', invoiceNumber: 'AR-30200' },
    ],
    ['Die Zangen kamen verrostet an, das möchten wir reklamieren.', { caseType: 'complaint' }],
    [
      `Unser Konto ${OLD_IBAN} wird aufgelöst. Die neue IBAN ist ${NEW_IBAN}.`,
      { caseType: 'bank_change', iban: NEW_IBAN },
    ],
    ['Bitte stornieren Sie unsere letzte Bestellung.', { caseType: 'cancellation' }],
  ])('is found in "%s", whatever the signature holds', (text, request) => {
    expect(analyse({ subject: 'Nachricht', body: `Guten Tag,\n\n${text}${SIGNATURE}` })).toEqual([request]);
  });

  test.each([
    [
      'Alt: Markt 3, 24768 Rendsburg\nNeu: Am Alten Wall 12, 24782 Büdelsdorf',
      ['Am Alten Wall 12', '24782', 'Büdelsdorf'],
    ],
    ['Unsere neue Adresse Seestrasse 118, CH-8002 Zürich gilt ab sofort.', ['Seestrasse 118', '8002', 'Zürich']],
    [
      'Neue Anschrift:\r\nHamann GmbH\r\nKölner Str. 5a\r\n60311 Frankfurt am Main',
      ['Kölner Str. 5a', '60311', 'Frankfurt am Main'],
    ],
    ['We are now at 14 Mill Lane, Leeds, West Yorkshire, LS10 1AB.', ['14 Mill Lane', 'LS10 1AB', 'Leeds']],
  ])('takes the new address from "%s"', (text, [street, postcode, city]) => {
    expect(analyse({ subject: 'Umzug', body: `Wir sind umgezogen.\n${text}${SIGNATURE}` })).toEqual([
      { caseType: 'address_change', street, postcode, city },
    ]);
  });

  test('reads an invoice that is written as a sentence', () => {
    const body = `Wir berechnen mit Rechnung Nr. 26-118 vom 16.11.2026 insgesamt 487,90 EUR (410,00 EUR netto zzgl. 77,90 EUR MwSt.). Bitte überweisen Sie bis zum 30.11.2026 auf ${NEW_IBAN}.`;
    expect(analyse({ subject: 'Rechnung', body })).toEqual([
      {
        caseType: 'supplier_invoice',
        invoiceNumber: '26-118',
        invoiceDate: '2026-11-16',
        total: 48790,
        currency: 'EUR',
        iban: NEW_IBAN,
        dueDate: '2026-11-30',
      },
    ]);
  });

  test('reports a subject and a text that name different orders', () => {
    expect(analyse({ subject: 'Storno Auftrag SO-41200', body: 'Bitte stornieren Sie Auftrag SO-41299.' })).toEqual([
      cancellation({ conflict: ['SO-41200', 'SO-41299'] }),
    ]);
  });
});

describe('order lines', () => {
  test.each([
    '25 x AB-3010 Zange 180 mm\n2 x AB-3020 Akku 18 V 5 Ah',
    '1. AB-3010 Zange, 25 Stück\n2. AB-3020 Fäustel 1250 g, 2 Stück',
    'Artikel: AB-3010\nMenge: 25\nArtikel: AB-3020\nMenge: 2',
    '25 Stück Zange 300 mm, Artikelnummer AB-3010, sowie zwei Sägen, Artikelnummer AB-3020.',
    'Pos\tArt.-Nr.\tMenge\tPreis\n1\tAB-3010\t25\t9,90\n2\tAB-3020\t2\t4,50',
  ])('are read from "%s"', (lines) => {
    expect(
      analyse({ subject: 'Bestellung', body: `Wir bestellen:\n${lines}\n\nUnsere Bestellnummer: B-7781` }),
    ).toEqual([{ caseType: 'new_order', lines: ['25 AB-3010', '2 AB-3020'], customerReference: 'B-7781' }]);
  });

  test('stay one order where a line alone would read like a question', () => {
    const body = 'Could you send over a dozen AB-3030 and six of the AB-3040 when you get a chance?';
    expect(analyse({ subject: 'Order', body })).toEqual([
      { caseType: 'new_order', lines: ['12 AB-3030', '6 AB-3040'] },
    ]);
  });

  test('are left to a person when one of them has no quantity', () => {
    const body = 'Wir bestellen:\n25 x AB-3010\nAB-3020\n4 x AB-3030';
    expect(analyse({ subject: 'Bestellung', body })).toEqual([{ caseType: 'new_order' }]);
  });
});

describe('several requests', () => {
  test.each([
    [
      'Bitte stornieren Sie die Aufträge SO-41251 und SO-41252. SO-41253 bleibt bestehen.',
      [cancellation('SO-41251'), cancellation('SO-41252')],
    ],
    ['Please cancel SO-41251. Order SO-41252 should still go ahead.', [cancellation('SO-41251')]],
    [
      'Bitte stornieren Sie SO-41251.\n\nAußerdem: Wann wird SO-41252 geliefert?',
      [cancellation('SO-41251'), status('SO-41252')],
    ],
    [
      'Die Lieferung SO-41251 kam defekt an. Bitte senden Sie 3 x AB-3010 als Ersatz.',
      [{ caseType: 'complaint', orderNumber: 'SO-41251' }],
    ],
  ])('are told from mere mentions in "%s"', (body, requests) => {
    expect(analyse({ subject: 'Aufträge', body })).toEqual(requests);
  });
});

describe('history and forwards', () => {
  const earlier =
    'Von: Hamann\nGesendet: Montag\nAn: Vertrieb\nBetreff: Storno\n\nBitte stornieren Sie Auftrag SO-41200.';

  const analyseText = async (subject, text) =>
    analyse(await extractMail({ bytes: await buildMail({ subject, text }) }));

  test.each([
    `Vielen Dank, das hat geklappt.\n\n${earlier}`,
    'Am 3.12.2026 schrieb Jörg Hamann:\n> Bitte stornieren Sie Auftrag SO-41200.\n\nVielen Dank, das hat geklappt.',
  ])('a request in the history is not made again', async (text) => {
    expect(await analyseText('AW: Storno SO-41200', text)).toEqual([]);
  });

  test('the history says which order is meant', () => {
    const quoted = 'Wir bestätigen Ihren Auftrag SO-41200.';
    expect(analyse({ subject: 'AW: Danke', body: 'Wann wird die Bestellung geliefert?', quoted })).toEqual([
      status('SO-41200'),
    ]);
  });

  test('a colleague’s forward gives the forwarded request', async () => {
    expect(await analyseText('WG: Kunde', `Kannst du das übernehmen?\n\n${earlier}`)).toEqual([
      cancellation('SO-41200'),
    ]);
  });
});

test.each([
  ['Lieferadresse', 'Bitte SO-41500 ausnahmsweise an die Baustelle Feldweg 9, 24576 Bad Bramstedt liefern.'],
  ['Re: Cancellation SO-41501', 'Please do not cancel SO-41501, the client wants it after all.'],
  ['Preis?', 'Was würden 50 Stück AB-1010 und 30 Stück AB-1020 kosten?'],
  ['Zahlungserinnerung', `Rechnung Nr. 8812 vom 01.10.2026, Betrag 2.310,00 EUR, IBAN ${NEW_IBAN}`],
  ['Automatische Antwort: Wo bleibt SO-41503?', 'Ich bin bis Montag nicht erreichbar.'],
  ['Bankverbindung', `Unsere Bankverbindung hat sich nicht geändert, es bleibt bei ${OLD_IBAN}.`],
  ['Remittance', 'We have today paid AR-30300 and AR-30301, total EUR 912.40.'],
  ['', ''],
])('"%s" asks for nothing', (subject, body) => {
  expect(analyse({ subject, body })).toEqual([]);
});

describe('numbers as people write them', () => {
  test('keeps a series with its year and the number together, and takes neither for an address', () => {
    expect(analyse({ subject: 'Storno', body: 'Bitte Auftrag Nr. AB27 41200 stornieren.' })).toEqual([
      cancellation('AB27 41200'),
    ]);
  });

  test('reads a thousands comma in a quantity, and no year as an item', () => {
    const body = 'From the catalogue 2024 we order 1,200 pcs AB-3050. Our reference: HK 12/27';
    expect(analyse({ subject: 'Order', body })).toEqual([
      { caseType: 'new_order', lines: ['1200 AB-3050'], customerReference: 'HK 12/27' },
    ]);
  });
});

describe('a request in an attachment', () => {
  test('is read from a letter below its letterhead', () => {
    const letter = [
      'Hamann Bau GmbH\nRingstraße 4, 24534 Neumünster\nVentilwerk GmbH\nAm Hafen 2\n20095 Hamburg\nWir ziehen um',
      'Unsere neue Geschäftsanschrift lautet ab dem ersten März wie folgt:\nKölner Straße 5, 24768 Rendsburg',
    ].join('\n');
    expect(
      analyse({ subject: 'Info', body: 'Bitte beachten Sie den Anhang.', files: { 'Brief.pdf': letter } }),
    ).toEqual([{ caseType: 'address_change', street: 'Kölner Straße 5', postcode: '24768', city: 'Rendsburg' }]);
  });

  test("is read from a table that only its file's name calls an order", () => {
    const files = { 'Bestellung_Export.csv': 'Artikel\tStück\nAB-3050\t40\n' };
    expect(analyse({ subject: 'Export', body: 'Die Positionen stehen in der Datei.', files })).toEqual([
      { caseType: 'new_order', lines: ['40 AB-3050'] },
    ]);
  });

  test('is an invoice, not a wish for its copy, and may have a short number', () => {
    const invoice = 'Rechnung 217\nRechnungsdatum\t10.11.2026\nRechnungsbetrag\t374,61 €\n';
    const mail = {
      subject: 'Kopie',
      body: 'Hier noch einmal die Rechnung 217 als Kopie.',
      files: { 'a.pdf': invoice },
    };
    expect(analyse(mail)).toMatchObject([{ caseType: 'supplier_invoice', invoiceNumber: '217' }]);
  });
});

describe('an order', () => {
  test('takes an item code without a digit', () => {
    expect(analyse({ subject: 'Bestellung', body: 'Wir bestellen 14 Stück AB110-W und 2 Stück KF-UP.' })).toEqual([
      { caseType: 'new_order', lines: ['14 AB110-W', '2 KF-UP'] },
    ]);
  });

  test.each([
    'Wir bestellen 14 Stück AB-1100 und 2 Dimmer.',
    'Wir bestellen 5 Stück AB-1100 und zwei Kisten Schrauben.',
    'Bitte liefern Sie:\n- 14 x AB-1100\n- 2 Dimmer\n- 3 x AB-1200',
  ])('has no lines where one of them names no item number: %j', (body) => {
    expect(analyse({ subject: 'Bestellung', body })).toEqual([{ caseType: 'new_order' }]);
  });

  const table = (second) =>
    `Bestellung Nr. 4500770001\nPos\tMenge\tBezeichnung\tPreis\n10\t85 ST\tPanel\t38,90\nIhre Artikelnummer: AB6240\n20\t22 ST\tLeuchte\t72,00\n${second}Bestellwert netto: 4.890,50 EUR\n`;

  test('takes item numbers that stand below their rows, and only if each row has one', () => {
    const read = (second) =>
      analyse({ subject: 'Bestellung', body: 'Anbei.', files: { 'a.pdf': table(second) } })[0]?.lines;
    expect(read('Ihre Artikelnummer: NK3-AT\n')).toEqual(['85 AB6240', '22 NK3-AT']);
    expect(read('')).toBeUndefined();
  });
});

test('a signature without a closing formula gives no value', () => {
  const signature =
    '\n\nGavin Holt\nHolt Wholesale Ltd | Unit 7 | Washington NE37 8NW\nDepot 55120\nTel. +44 120 555 0189\n';
  expect(analyse({ subject: 'Cancellation SO-41200', body: `Please cancel the above in full.${signature}` })).toEqual([
    cancellation('SO-41200'),
  ]);
});

test('a date is found after a number and a word that begin like one', () => {
  const invoice = 'Invoice\nInvoice no.\tVF-9379\nMill Road 27\tDate\t2026-12-11\nTotal ... EUR 808.11\n';
  expect(analyse({ subject: 'Dispatch 0020418', body: 'Attached.', files: { 'a.pdf': invoice } })).toMatchObject([
    { invoiceNumber: 'VF-9379', invoiceDate: '2026-12-11', total: 80811 },
  ]);
});

test.each(['RD.226.11', 'R 337/26'])('the invoice number %s is read whole, under a negated subject too', (number) => {
  const invoice = `Rechnung\nBeleg-Nr.: ${number} | Belegdatum 10.11.2026\nEndbetrag EUR\t373,20\n`;
  expect(analyse({ subject: 'Keine Mahnung', body: 'Anbei.', files: { 'a.pdf': invoice } })).toMatchObject([
    { invoiceNumber: number, total: 37320 },
  ]);
});

test("a quantity with its unit goes before the numbers in an item's name", () => {
  const body = 'Bitte liefern:\n1. 4 St. Filter Typ 45 (AB-3472)\n2. 2 St. Puffer pH 7 (AB-6104)';
  expect(analyse({ subject: 'Bestellung', body })).toEqual([
    { caseType: 'new_order', lines: ['4 AB-3472', '2 AB-6104'] },
  ]);
});
