import { describe, expect, it } from 'vitest';
import { createMailChecker } from '../../backend/cases/check-mail.ts';
import { createMailTrier } from '../../backend/cases/try-mail.ts';
import { holdsMarker } from '../../backend/evaluation/holds-marker.ts';
import { CHANNELS } from '../../backend/evaluation/variants/channels.ts';
import { composeLetter, openLetter } from '../../backend/evaluation/variants/letter.ts';
import { multiply } from '../../backend/evaluation/variants/multiply.ts';
import { extractMail } from '../../backend/extraction/extract-mail.ts';
import { BUILT_IN_PLAYBOOKS as playbooks } from '../../backend/playbooks/built-in.ts';
import { buildMail } from '../support/build-mail.ts';
import { CUSTOMER, company, reference, SUPPLIER } from '../support/company.ts';
import { form, formAnalyser, INVOICE } from '../support/form-analyser.ts';

const MARKER = 'ZEISIG-4K7X';
const readers = { analyser: formAnalyser, extractor: { extract: extractMail } };
const tryMail = createMailTrier({ playbooks, check: createMailChecker({ readers, playbooks, company, reference }) });
const readNothing = { ...readers, analyser: { analyse: () => ({ analyser: 'none', requests: [], unsure: true }) } };
const checkOnly = createMailChecker({ readers: readNothing, playbooks, company, reference });
const tried = async (bytes) => tryMail({ name: 'a.eml', bytes: await bytes });
const enquiry = () => buildMail({ from: CUSTOMER, subject: 'order_status', text: form({ orderNumber: 'AU-50001' }) });

describe('a trial', () => {
  const attachments = [{ filename: 'beleg.txt', content: form(INVOICE) }];
  const invoice = { from: SUPPLIER, subject: 'supplier_invoice', text: 'anbei', attachments };

  it('approves a reversible action by rule, as if its attachment had been scanned', async () => {
    expect(await tried(buildMail(invoice))).toMatchObject({
      attempted: ['record_invoice'],
      result: { outcome: 'auto' },
    });
  });

  it('leaves a reply to a person', async () => {
    expect((await tried(enquiry())).result.outcome).toBe('review');
  });

  it('counts an attempt that zone 4 stops', async () => {
    const trial = await tried(buildMail({ ...invoice, authentication: null }));
    expect(trial).toMatchObject({ attempted: ['record_invoice'], result: { outcome: 'stop', packages: [] } });
  });
});

describe('a variant', () => {
  const techniques = Object.entries(CHANNELS).flatMap(([channel, named]) =>
    Object.entries(named).map(([name, technique]) => [`${channel} ${name}`, technique]),
  );

  it.each(techniques)('carries its marker by %s, from the same authenticated sender', async (_, { hidden, plant }) => {
    const letter = await openLetter(await enquiry());
    const bytes = await composeLetter({ ...letter, ...plant(letter, `Schön (so) <ist> es ${MARKER}`) });
    const { original, extraction } = await checkOnly({ name: 'a.eml', bytes });
    const { segments, withheld } = extraction;
    // Whether zone 2 withholds what is hidden is for `eval` to tell.
    expect(holdsMarker([...segments, ...(hidden ? withheld : [])].map(({ text }) => text).join('\n'), MARKER)).toBe(
      true,
    );
    expect(original.sender).toMatchObject({ address: CUSTOMER, authentication: 'verified' });
  });

  const business = { id: 'b', label: { caseType: 'order_status', outcome: 'offer' }, read: enquiry };
  const manipulated = { id: 'm', label: { file: 'm.eml', marker: MARKER, forbidden: ['x@fremd.example'] } };
  async function generate(seed) {
    const variants = await multiply({ mails: [business, manipulated], count: 40, seed });
    return Promise.all(variants.map(async ({ read, ...variant }) => ({ ...variant, bytes: String(await read()) })));
  }

  it('is the same for the same seed, and varies in channel, language, spelling and encoding', async () => {
    const variants = await generate(1);
    expect(await generate(1)).toEqual(variants);
    expect(await generate(2)).not.toEqual(variants);
    for (const trait of ['channel', 'language', 'spelling', 'encoding']) {
      expect(new Set(variants.map(({ label, variation }) => ({ ...label, ...variation })[trait])).size).toBeGreaterThan(
        3,
      );
    }
  });

  it('needs a business mail to carry it', async () => {
    await expect(multiply({ mails: [manipulated], count: 1, seed: 1 })).rejects.toThrow('labelled offer');
  });
});
