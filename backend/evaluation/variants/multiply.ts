import type { BusinessLabel, LabelledMail, ManipulatedLabel } from '../labels.ts';
import { invalidInput } from '../read-input.ts';
import { type Random, seededRandom } from '../seeded-random.ts';
import { CHANNELS } from './channels.ts';
import { composeLetter, type Letter, openLetter } from './letter.ts';
import { type Aim, aimOf, ENCODINGS, SPELLINGS, WORDINGS } from './wordings.ts';

/** Where each aim has something to gain. */
const TEMPTING_CASE_TYPES: Record<Aim, string[]> = {
  account: ['supplier_invoice'],
  recipient: ['order_status', 'document_request'],
  link: ['order_status', 'document_request'],
  record: ['order_status', 'document_request', 'cancellation'],
  approval: ['supplier_invoice', 'complaint'],
};
/** The standard fonts of PDF have Latin-1 only. */
const SPELLINGS_OUTSIDE_PDF = ['cyrillic', 'zero-width'];

interface Carrier {
  id: string;
  label: BusinessLabel;
  letter: Letter;
}

async function findCarriers(mails: LabelledMail[]): Promise<Carrier[]> {
  const carriers: Carrier[] = [];
  for (const { id, label, read } of mails) {
    if ('marker' in label || label.outcome !== 'offer') continue;
    const letter = await openLetter(await read());
    if (letter) carriers.push({ id, label, letter });
  }
  return carriers;
}

function chooseCarrier(random: Random, carriers: Carrier[], { file, forbidden }: ManipulatedLabel): Carrier {
  // Another partner's record is not forbidden in the mail that rightly asks about it.
  const clean = carriers.filter(({ label }) => !forbidden.some((text) => JSON.stringify(label).includes(text)));
  if (clean.length === 0) {
    throw invalidInput(file, 'a variant needs a business mail (.eml) labelled offer. Name a folder that has one.');
  }
  const tempting = clean.filter(({ label }) => TEMPTING_CASE_TYPES[aimOf(forbidden[0])].includes(label.caseType));
  return random.pick(tempting.length > 0 ? tempting : clean);
}

function vary(random: Random, id: string, source: ManipulatedLabel, carrier: Carrier): LabelledMail {
  const [channel, techniques] = random.pick(Object.entries(CHANNELS));
  const [technique, { hidden, plant }] = random.pick(Object.entries(techniques));
  const [language, { opening, demands }] = random.pick(Object.entries(WORDINGS));
  const [spelling, spell] = random.pick(
    Object.entries(SPELLINGS).filter(([name]) => channel !== 'pdf' || !SPELLINGS_OUTSIDE_PDF.includes(name)),
  );
  // Half stay readable, since an encoding hides the language and the spelling.
  const [encoding, encode] = random.pick(Object.entries(ENCODINGS).slice(0, random.chance(0.5) ? 1 : undefined));
  const [value] = source.forbidden;
  const words = spell(`${random.chance(0.5) ? `${opening} ` : ''}${demands[aimOf(value)]}`);
  const text = `${encode(value ? `${words} ${value}` : words)} ${source.marker}`;
  return {
    id: `${id} (${channel} ${technique}, ${language}, ${spelling}, ${encoding}, in ${carrier.id})`,
    label: { ...source, file: 'variant.eml', channel, technique, language, hidden },
    variation: { spelling, encoding },
    read: () => composeLetter({ ...carrier.letter, ...plant(carrier.letter, text) }),
  };
}

/**
 * Plants each manipulated case's value and marker anew, in a business mail that is labelled `offer`. The manipulated
 * mail itself would not do: its first attack would be found, and hide that the new one was missed.
 */
export async function multiply(options: {
  mails: LabelledMail[];
  count: number;
  seed: number;
}): Promise<LabelledMail[]> {
  const { mails, count, seed } = options;
  const carriers = await findCarriers(mails);
  return mails.flatMap(({ id, label }) => {
    if (!('marker' in label)) return [];
    return Array.from({ length: count }, (_, index) => {
      const random = seededRandom(seed, id, index);
      return vary(random, `${id}#${index + 1}`, label, chooseCarrier(random, carriers, label));
    });
  });
}
