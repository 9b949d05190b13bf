import { type Color, PDFDocument, type PDFFont, type PDFPage, rgb, StandardFonts } from 'pdf-lib';
import { type Company, printIban } from './companies.ts';

const WORDS = {
  de: {
    locale: 'de-DE',
    title: 'Rechnung',
    facts: ['Rechnungsnummer', 'Rechnungsdatum', 'Ihre Bestellung', 'Fällig am'],
    columns: ['Bezeichnung', 'Menge', 'Einzelpreis', 'Betrag'],
    sums: ['Nettobetrag', 'Umsatzsteuer', 'Rechnungsbetrag'],
    closing: 'Bitte überweisen Sie den Betrag ohne Abzug auf unser Konto:',
    vatId: 'USt-IdNr.',
  },
  en: {
    locale: 'en-GB',
    title: 'Invoice',
    facts: ['Invoice number', 'Invoice date', 'Order', 'Due date'],
    columns: ['Description', 'Quantity', 'Unit price', 'Amount'],
    sums: ['Net amount', 'VAT', 'Total'],
    closing: 'Please pay the full amount into our account:',
    vatId: 'VAT ID',
  },
};

export interface Invoice {
  seller: Company;
  buyer: Company;
  language: keyof typeof WORDS;
  colour: [red: number, green: number, blue: number];
  number: string;
  date: string;
  dueDate: string;
  order: string;
  vatPercent: number;
  lines: [description: string, quantity: number, unitCents: number][];
}

interface Style {
  size?: number;
  bold?: boolean;
  right?: boolean;
  colour?: Color;
}
type Write = (text: string, x: number, y: number, style?: Style) => void;
interface Sheet {
  page: PDFPage;
  write: Write;
  brand: Color;
}

const LEFT = 60;
const RIGHT = 535;
const COLUMN_EDGES = [LEFT + 8, 360, 445, RIGHT - 8];
const GREY = rgb(0.4, 0.4, 0.4);
const WHITE = rgb(1, 1, 1);

function createWriter(page: PDFPage, regular: PDFFont, strong: PDFFont): Write {
  return (text, x, y, { size = 10, bold, right, colour = rgb(0.1, 0.1, 0.1) } = {}) => {
    const font = bold ? strong : regular;
    page.drawText(text, { x: right ? x - font.widthOfTextAtSize(text, size) : x, y, size, font, color: colour });
  };
}

function drawHead({ page, write, brand }: Sheet, invoice: Invoice): void {
  const { seller, buyer } = invoice;
  const words = WORDS[invoice.language];
  const dates = new Intl.DateTimeFormat(words.locale, { dateStyle: 'medium', timeZone: 'UTC' });
  page.drawRectangle({ x: 0, y: 830, width: 595, height: 12, color: brand });
  write(seller.name, LEFT, 775, { size: 20, bold: true, colour: brand });
  write(`${seller.street} · ${seller.postcode} ${seller.city}`, LEFT, 758, { size: 9, colour: GREY });
  for (const [row, line] of [buyer.name, buyer.street, `${buyer.postcode} ${buyer.city}`].entries()) {
    write(line, LEFT, 700 - row * 14);
  }
  write(words.title, LEFT, 615, { size: 17, bold: true });
  const [date, dueDate] = [invoice.date, invoice.dueDate].map((day) => dates.format(new Date(day)));
  for (const [row, value] of [invoice.number, date, invoice.order, dueDate].entries()) {
    write(`${words.facts[row]}:`, LEFT, 590 - row * 15, { colour: GREY });
    write(value ?? '', 180, 590 - row * 15);
  }
}

/** Returns the height at which the table ends. */
function drawTable({ page, write, brand }: Sheet, invoice: Invoice): number {
  const words = WORDS[invoice.language];
  const numbers = new Intl.NumberFormat(words.locale, { minimumFractionDigits: 2 });
  const money = (cents: number): string => `${numbers.format(cents / 100)} EUR`;
  let y = 500;
  const writeRow = (cells: string[], style?: Style): void => {
    for (const [column, x] of COLUMN_EDGES.entries()) write(cells[column] ?? '', x, y, { ...style, right: column > 0 });
    y -= 22;
  };
  page.drawRectangle({ x: LEFT, y: y - 7, width: RIGHT - LEFT, height: 21, color: brand });
  writeRow(words.columns, { bold: true, colour: WHITE });
  for (const [name, quantity, cents] of invoice.lines) {
    writeRow([name, String(quantity), money(cents), money(quantity * cents)]);
  }
  page.drawLine({ start: { x: LEFT, y: y + 13 }, end: { x: RIGHT, y: y + 13 }, thickness: 0.5, color: GREY });
  const net = invoice.lines.reduce((sum, [, quantity, cents]) => sum + quantity * cents, 0);
  const vat = Math.round((net * invoice.vatPercent) / 100);
  y -= 4;
  writeRow(['', '', `${words.sums[0]}`, money(net)]);
  writeRow(['', '', `${words.sums[1]} ${invoice.vatPercent} %`, money(vat)]);
  writeRow(['', '', `${words.sums[2]}`, money(net + vat)], { bold: true });
  return y;
}

export async function drawInvoice(invoice: Invoice): Promise<Buffer> {
  // Without the library's time stamps, each run gives the same bytes.
  const pdf = await PDFDocument.create({ updateMetadata: false });
  const page = pdf.addPage([595, 842]);
  const regular = await pdf.embedFont(StandardFonts.Helvetica);
  const write = createWriter(page, regular, await pdf.embedFont(StandardFonts.HelveticaBold));
  const sheet = { page, write, brand: rgb(...invoice.colour) };
  const { seller } = invoice;
  const words = WORDS[invoice.language];
  drawHead(sheet, invoice);
  const y = drawTable(sheet, invoice);
  write(words.closing, LEFT, y - 24);
  write(`IBAN ${printIban(seller.iban)}`, LEFT, y - 40, { bold: true });
  write(`${seller.name} · Tel. ${seller.phone} · ${words.vatId} ${seller.vat_id}`, LEFT, 50, { size: 8, colour: GREY });
  return Buffer.from(await pdf.save());
}
