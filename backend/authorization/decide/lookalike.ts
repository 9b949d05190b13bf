import { domainToUnicode } from 'node:url';
import { distance } from 'fastest-levenshtein';
import { getDomainWithoutSuffix } from 'tldts';
import { SHARED_MAIL_PROVIDERS } from '../../reference/shared-providers.ts';

const SAME_LOOK: [RegExp, string][] = [
  [/[аα]/g, 'a'],
  [/[сϲ]/g, 'c'],
  [/[еε3]/g, 'e'],
  [/[оο0]/g, 'o'],
  [/[рρ]/g, 'p'],
  [/[ѕ5]/g, 's'],
  [/[хχ]/g, 'x'],
  [/[уγ]/g, 'y'],
  [/[іιı1i]/g, 'l'],
  [/ß/g, 'ss'],
  [/rn/g, 'm'],
  [/vv/g, 'w'],
  [/(?<=[aou])e/g, ''],
  [/[^\p{L}\p{N}]/gu, ''],
];

/** In shorter names, one changed letter is simply another firm. */
const MIN_LENGTH_FOR_ONE_EDIT = 6;
const MIN_LENGTH_FOR_TWO_EDITS = 11;
const MIN_LENGTH_AS_PART = 7;

const ADDED_WORD =
  /(?:^|-)(?:gmbh|ag|kg|ltd|de|eu|group|gruppe|online|portal|mail|service|info|rechnung(?:en)?|invoices?|billing|accounts?)(?=-|$)/g;

/** How a name looks to a hurried reader. */
export function skeleton(name: string): string {
  const bare = name.toLowerCase().normalize('NFKD').replace(/\p{M}/gu, '');
  return SAME_LOOK.reduce((text, [pattern, plain]) => text.replace(pattern, plain), bare);
}

function nameOf(domain: string): string {
  return domainToUnicode(getDomainWithoutSuffix(domain) ?? domain);
}

function isNear(name: string, known: string): boolean {
  const edits = known.length >= MIN_LENGTH_FOR_TWO_EDITS ? 2 : Number(known.length >= MIN_LENGTH_FOR_ONE_EDIT);
  if (Math.abs(name.length - known.length) > edits) return false;
  const found = distance(name, known);
  // Two swapped neighbours count as two edits, but read as one.
  return found <= edits || (edits === 1 && found === 2 && [...name].sort().join() === [...known].sort().join());
}

/** The known domain that this one imitates: by similar letters, a typing error, another ending or an added word. */
export function findImitatedDomain(domain: string, knownDomains: readonly string[]): string | undefined {
  if (SHARED_MAIL_PROVIDERS.has(domain) || knownDomains.some((known) => `.${domain}`.endsWith(`.${known}`))) {
    return undefined;
  }
  const name = nameOf(domain);
  const look = skeleton(name);
  const bareLook = skeleton(name.replace(ADDED_WORD, ''));
  const whole = skeleton(domainToUnicode(domain));
  return knownDomains.find((known) => {
    if (SHARED_MAIL_PROVIDERS.has(known)) return false;
    const knownName = nameOf(known);
    const knownLook = skeleton(knownName);
    // One short word may be a trade that many firms have in their name: elektro-schmidt does not imitate elektro.
    const isDistinct = knownName.includes('-') || knownLook.length >= MIN_LENGTH_FOR_TWO_EDITS;
    const isPart =
      knownLook.length >= MIN_LENGTH_AS_PART &&
      (whole.includes(isDistinct ? knownLook : skeleton(known)) || bareLook === knownLook);
    return isPart || isNear(name, knownName) || isNear(look, knownLook);
  });
}
