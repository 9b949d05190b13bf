const NUMBER_WORDS = [
  'one ein eine einen eins',
  'two zwei zwo',
  'three drei',
  'four vier',
  'five fünf fuenf',
  'six sechs',
  'seven sieben',
  'eight acht',
  'nine neun',
  'ten zehn',
  'eleven elf',
  'twelve zwölf zwoelf dozen dutzend',
  'thirteen dreizehn',
  'fourteen vierzehn',
  'fifteen fünfzehn',
  'sixteen sechzehn',
  'seventeen siebzehn',
  'eighteen achtzehn',
  'nineteen neunzehn',
];
const TENS = [
  'twenty zwanzig',
  'thirty dreißig dreissig',
  'forty vierzig',
  'fifty fünfzig',
  'sixty sechzig',
  'seventy siebzig',
  'eighty achtzig',
  'ninety neunzig',
];

function numbered(rows: string[], value: (index: number) => number): Map<string, number> {
  return new Map(rows.flatMap((row, index) => row.split(' ').map((word) => [word, value(index)])));
}

const SMALL = numbered(NUMBER_WORDS, (index) => index + 1);
const ROUND = numbered(TENS, (index) => (index + 2) * 10);
const DIGITS = /^(\d{1,7}|[1-9]\d{0,2}[.,'’]\d{3})(?:[.,]00?)?(?:\s?(?:x|×|stk?\.?|stück|pcs?\.?))?$/;
const MULTIPLE = /^(?:(\p{L}+?) ?|a )?(hundert|hundred|dutzend|dozen)$/u;

function parseWords(words: string): number | undefined {
  const simple = SMALL.get(words) ?? ROUND.get(words);
  if (simple) return simple;
  const [, factor = 'one', unit] = MULTIPLE.exec(words.replace(/^a /, '')) ?? [];
  if (unit) return (SMALL.get(factor) ?? 0) * (unit.startsWith('h') ? 100 : 12);
  const parts = words.includes('und') ? words.split('und').reverse() : words.split(/[ -]/);
  const tens = ROUND.get(parts[0] ?? '');
  const ones = SMALL.get(parts[1] ?? '');
  return parts.length === 2 && tens && ones && ones < 10 ? tens + ones : undefined;
}

/** Longer text is no quantity, and is not worth matching. */
const MAX_QUANTITY_LENGTH = 24;

/** A positive whole number of pieces, in digits or in German or English words. */
export function parseQuantity(text: string): number | undefined {
  if (text.length > MAX_QUANTITY_LENGTH) return undefined;
  const plain = text.trim().toLowerCase();
  const digits = DIGITS.exec(plain)?.[1];
  return (digits ? Number(digits.replace(/\D/g, '')) : parseWords(plain.replace(/mal$/, ''))) || undefined;
}
