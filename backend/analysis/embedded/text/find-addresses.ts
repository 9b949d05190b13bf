import { type Found, findMatches } from '../../../values/found.ts';
import { POSTCODE_PATTERN } from '../../../values/postal-address.ts';
import { fold, wordSet } from './fold.ts';

export interface Span {
  start: number;
  end: number;
}
export type AddressParts = Record<'street' | 'postcode' | 'city', Span>;

/** How far from its postcode an address's street and town can stand. */
const REACH = 110;

const POSTCODE = new RegExp(
  `(?<=^|[\\s,(:]|\\b(?:D|A|DE|AT|CH|NL|F|FR|I|IT|B|BE|L|FL|PL|DK|CZ)-)(?:${POSTCODE_PATTERN})(?![\\p{L}\\p{N}]|[./-]\\d)`,
  'gu',
);
const NAME = "(?:St\\. ?|Dr\\.[ -]?|Prof\\.[ -]?)?\\p{Lu}[\\p{L}'’-]{1,40}";
const TOWN_LINK = '(?:am|an der|im|in der|ob der|bei|vor der|auf der|a\\. ?d\\.|a\\.|upon|on|under|sur|aan den?)';
const TOWN_PREFIX =
  "(?:Bad|Sankt|Wiener|Schwäbisch|Groß|Klein|Neu|Königs|Bergisch|Hohen|Den|Le|La|San|Lutherstadt|Markt|'s-)";
const TOWN = `(?:${TOWN_PREFIX} ?)?${NAME}(?: ${TOWN_LINK} ?\\p{Lu}[\\p{L}-]{0,30}| \\(\\p{Lu}\\p{Ll}{2,20}\\)| ?/ ?(?:Main|Oder|Saale))?`;
const PARTICLE = '(?:der|den|dem|de|du|la|des|van|von|am|im|alten|neuen)';
const HOUSE = '(?:Nr\\. ?)?\\d{1,4}(?: ?[a-hA-H](?![\\p{L}-]))?(?: ?[-–/] ?(?:Top )?\\d{1,3}[a-h]?){0,2}';
const STREET_ENDING = '(?:stra(?:ß|ss)e|str\\.?|weg|platz|allee|gasse|ring|damm|ufer|straat|laan)';
const STREET = `(?:(?:${NAME}\\.? (?:${PARTICLE} ){0,2}){0,3}${NAME}\\.?|[\\p{Ll}-]{2,30}${STREET_ENDING}) ?${HOUSE}`;
const STREET_LABEL = '(?:(?:PLZ|Postleitzahl|Post(?:al)? ?code|ZIP)(?: ?(?:/|,|und) ?(?:Ort|City))?[: \\t]{1,12})';
const TOWN_LABEL = '(?:(?:Ort|Stadt|City|Town)[: \\t]{1,12})';
const BREAK = '[\\s,·•|–-]{1,12}';
const ANNEX = `(?:${BREAK}(?:(?:Gebäude|Halle|Haus|Tor|Top|Stiege) \\w{1,3}|\\d\\. (?:OG|Etage|Stock)))?`;

const STREET_BEFORE = new RegExp(
  `(?<![\\p{L}-])(${STREET})${ANNEX}${BREAK}(?:in )?${STREET_LABEL}?(?:[A-Z]{1,2}-)?$`,
  'du',
);
const TOWN_AFTER = new RegExp(
  `^(?: {1,3}|[\\s,]{1,3}${TOWN_LABEL}|\\n(?=\\p{L}+$))(${TOWN}|(?<= )\\p{Ll}{3,30})`,
  'dmuy',
);
const STREET_AFTER = new RegExp(`^${BREAK}(?:in d\\w\\w )?(${STREET})(?![\\d.]\\d)`, 'du');
const NAMES = `${NAME}(?: (?:(?:upon|on|under) )?${NAME}){0,3}`;
const PREMISES = '(?:Unit|Suite|Building|Block|Floor) \\w{1,4}';
const STREET_AND_TOWN_BEFORE = new RegExp(
  `(?<![\\p{L}\\d-])((?:${PREMISES},? )?\\d{1,5}[a-zA-Z]?(?:-\\d{1,4})? ${NAMES}|${PREMISES},? ${NAMES})\\.?[\\n,·•|]\\s{0,8}${TOWN_LABEL}?(${NAMES})(?:[,\\n]\\s{0,8}(${NAMES}))?${BREAK}${STREET_LABEL}?$`,
  'du',
);
const COUNTY =
  /shire$|^(?:[A-Z]{2}|Kent|Essex|Surrey|Devon|Norfolk|Suffolk|Cumbria|Dorset|Somerset)$|Midlands|Sussex|^Greater/;

const NO_PART_OF_STREET = wordSet(`adresse anschrift sitz firmensitz standort gmbh ag kg ohg gbr ug co ltd bv sie uns
  neu alt bisher neue address new old ist lautet kw pos position auftrag bestellung rechnung order invoice nr januar jaenner februar feber maerz april mai juni juli august september oktober november dezember`);
const STREET_OPENERS = wordSet('am an auf im in zum zur unter hinter vor bei beim rue via avenue route chemin ul');
const COMPOUND_STREET = new RegExp(`.{3}${STREET_ENDING}$`, 'i');
const ADJECTIVE = /^(?:alte|neue|obere|untere|grosse|kleine|innere|aeussere|hintere|vordere)[rn]?$|er$/;

/** German nouns have capitals too, so the words before a street's name must be told from its first words. */
function streetStart(street: string): number | undefined {
  // "VK26 43020" is a record's number.
  if (/(?<!\p{L})\p{Lu}{2,4}\d/u.test(street)) return undefined;
  const words = [...street.replace(/ ?(?:Nr\. ?)?\d.*$/, '').matchAll(/\S+/g)];
  const folded = words.map(([word]) => fold(word.replace(/\.$/, '')));
  let first = folded.findLastIndex((word) => NO_PART_OF_STREET.has(word) || word.endsWith('adresse')) + 1;
  while (first < words.length - 1 && /^\p{Ll}/u.test(words[first]?.[0] ?? '')) first++;
  const opener = words.findIndex(
    ([word], index) => index >= first && /^\p{Lu}/u.test(word) && STREET_OPENERS.has(fold(word)),
  );
  if (opener >= 0) return words[opener]?.index;
  const last = words.length - 1;
  if (first < last && COMPOUND_STREET.test(words[last]?.[0] ?? '')) {
    first = ADJECTIVE.test(folded[last - 1] ?? '') && /^\p{Lu}/u.test(words[last - 1]?.[0] ?? '') ? last - 1 : last;
  }
  return words[first]?.index;
}

function spanOf(match: RegExpExecArray | null, group: number, offset: number): Span | undefined {
  const range = match?.indices?.[group];
  return range && { start: offset + range[0], end: offset + range[1] };
}

function readContinental(text: string, postcode: Span, from: number): AddressParts | undefined {
  TOWN_AFTER.lastIndex = 0;
  const city = spanOf(TOWN_AFTER.exec(text.slice(postcode.end, postcode.end + REACH)), 1, postcode.end);
  if (!city) return undefined;
  const street =
    spanOf(STREET_BEFORE.exec(text.slice(from, postcode.start)), 1, from) ??
    spanOf(STREET_AFTER.exec(text.slice(city.end, city.end + REACH)), 1, city.end);
  const skipped = street && streetStart(text.slice(street.start, street.end));
  return street && skipped !== undefined
    ? { street: { start: street.start + skipped, end: street.end }, postcode, city }
    : undefined;
}

function readBritish(text: string, postcode: Span, from: number): AddressParts | undefined {
  const match = STREET_AND_TOWN_BEFORE.exec(text.slice(from, postcode.start));
  const street = spanOf(match, 1, from);
  const city = spanOf(match, match?.[3] && !COUNTY.test(match[3]) ? 3 : 2, from);
  return street && city && { street, postcode, city };
}

/** Postal addresses with street, postcode and town, on one line, on several or in a sentence. */
export function findAddresses(text: string): Found<AddressParts>[] {
  const addresses: Found<AddressParts>[] = [];
  for (const { start, end } of findMatches(text, POSTCODE, () => true)) {
    const from = Math.max(start - REACH, addresses.at(-1)?.end ?? 0);
    const value = readContinental(text, { start, end }, from) ?? readBritish(text, { start, end }, from);
    if (value && start >= from) {
      const { street, city } = value;
      addresses.push({ value, start: Math.min(street.start, start), end: Math.max(street.end, city.end, end) });
    }
  }
  return addresses;
}
