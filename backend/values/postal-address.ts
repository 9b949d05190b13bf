/** Room for any real street or town, and little for a message to whoever reads the label. */
const MAX_STREET_LENGTH = 80;
const MAX_CITY_LENGTH = 50;

const STREET = /^[\p{Script=Latin}\d][\p{Script=Latin}\d .,'’/–-]*$/u;
const CITY = /^[\p{Script=Latin}'][\p{Script=Latin} .'’/()-]*(?: \d{1,2})?$/u;
const ABBREVIATION = /\b(?:St|Dr|Prof)\.(?=\p{Lu})|\b\p{L}\.(?=\p{L}\b)/gu;
const LINK = /\.\p{L}|\/\//u;

/** The source of a pattern for continental, Dutch, Polish, Czech, British and Irish postcodes. */
export const POSTCODE_PATTERN =
  '\\d{4} ?[A-Z]{2}(?![\\p{L}.-])|\\d{2}-\\d{3}|\\d{3} \\d{2}|\\d{4,5}(?:-\\d{3,4})?|[A-Z]{1,2}\\d[A-Z\\d]? ?\\d[A-Z]{2}|[A-Z]\\d[\\dW] [A-Z\\d]{4}';
const POSTCODE = new RegExp(`^(?:[A-Z]{1,2}-)?(${POSTCODE_PATTERN})$`, 'u');

function parseLine(text: string, allowed: RegExp, maxLength: number): string | undefined {
  const line = text.trim().replace(/[ \u00a0]+/g, ' ');
  const plain = line.length <= maxLength && allowed.test(line) && /\p{L}/u.test(line);
  return plain && !LINK.test(line.replace(ABBREVIATION, '')) ? line : undefined;
}

export function parseStreet(text: string): string | undefined {
  return parseLine(text, STREET, MAX_STREET_LENGTH);
}

export function parseCity(text: string): string | undefined {
  return parseLine(text, CITY, MAX_CITY_LENGTH);
}

/** Without a country's prefix, as in `CH-8004`. */
export function parsePostcode(text: string): string | undefined {
  return POSTCODE.exec(text.trim().toUpperCase())?.[1];
}
