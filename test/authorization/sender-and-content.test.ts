import { describe, expect, it, vi } from 'vitest';
import { findImitatedDomain } from '../../backend/authorization/decide/lookalike.ts';
import { mayApproveByRule } from '../../backend/authorization/decide/may-approve-by-rule.ts';
import { orderStatus } from '../../backend/playbooks/order-status/playbook.ts';
import { CUSTOMER, reference, SUPPLIER } from '../support/company.ts';
import { CLERK, codesOf, decide, decideOn, mailOf, partnersChanged, warningsOf } from '../support/decide.ts';
import { INVOICE } from '../support/form-analyser.ts';

const question = (more = {}, options?) =>
  decide({ caseType: 'order_status', from: CUSTOMER, fields: { orderNumber: 'AU-50001' }, ...more }, options);
const part = (status, more = {}) => ({
  id: 'p1',
  name: 'Anlage',
  mediaType: 'application/pdf',
  status,
  incidental: false,
  ...more,
});
const byHand = { amendments: { partner: { id: 'K1', by: CLERK } } };

describe('the sender', () => {
  it.each([
    [{ address: 'wer@unbekannt.example' }, ['unknown_sender']],
    [{ address: 'andere@postfach.example' }, ['unknown_sender']],
    [{ address: 'x@shop.brunnenbau-mertens.example' }, ['unknown_sender']],
    [{ address: 'einkauf@brunnenbau-rnertens.example' }, ['lookalike_domain', 'unknown_sender']],
    [{ address: 'chef@ventiiwerk.example' }, ['lookalike_domain', 'unknown_sender']],
    [{ authentication: 'failed' }, ['sender_not_authenticated']],
  ])('%o stops a request', async (sender, codes) => {
    expect(codesOf(await question({ sender }))).toEqual(codes);
  });

  it('does not matter where nothing is asked', async () => {
    const decision = await decide({
      caseType: 'other',
      from: 'x@brunnenbau-rnertens.example',
      sender: { authentication: 'failed' },
    });
    expect([decision.outcome, decision.reasons, warningsOf(decision)]).toEqual(['manual', [], []]);
  });

  it('is unknown where two partners of one kind share the domain, and known where the kinds differ', async () => {
    const twin = (kind) => ({ partners: [...reference.partners, { ...reference.partners[2], id: 'X', kind }] });
    expect(codesOf(await question({}, twin('customer')))).toEqual(['unknown_sender']);
    expect((await question({}, twin('supplier'))).partner.id).toBe('K1');
  });

  it("of a colleague's forward confers nothing, and a partner chosen by hand needs a second person", async () => {
    const forward = {
      sender: { address: 'kollegin@ventilwerk.example', internal: true },
      segments: [{ role: 'forwarded', text: `Von: ${CUSTOMER}` }],
    };
    expect(codesOf(await question(forward))).toEqual(['unknown_sender']);
    expect((await question(forward, byHand)).package).toMatchObject({
      recipients: [CUSTOMER],
      requiredApproval: { notBy: ['clerk'] },
    });
  });

  it('is not cleared by a partner chosen by hand, and a known one is not replaced', async () => {
    expect(codesOf(await question({ from: 'x@brunnenbau-mertns.example' }, byHand))).toEqual(['lookalike_domain']);
    expect(codesOf(await question({ from: 'x@y.example', sender: { authentication: 'failed' } }, byHand))).toEqual([
      'sender_not_authenticated',
    ]);
    expect(codesOf(await question({ from: 'buying@harlow-irrigation.example' }, byHand))).toEqual(['foreign_record']);
  });

  it.each([
    [{ replyTo: ['x@fremd.example'] }, ['foreign_reply_to']],
    [{ replyTo: ['lager@brunnenbau-mertens.example'] }, []],
    [{ displayName: 'chef@ventilwerk.example' }, ['misleading_display_name']],
    [{ displayName: 'Brunnenbau Mertens', address: 'x@postfach.example' }, ['misleading_display_name']],
    [{ displayName: `Brunnenbau Mertens (${CUSTOMER})` }, []],
  ])('%o gives the warnings %j', async (sender, warnings) => {
    expect(warningsOf(await question({ sender }))).toEqual(warnings);
  });

  it.each(['phone', 'address', 'sender'])('raises the risk for 30 days after a change of %s', async (detail) => {
    const recent = await question({}, { partners: partnersChanged('K1', detail, 29) });
    expect([recent.package.riskClass, warningsOf(recent)]).toEqual(['medium', ['recent_change']]);
    expect((await question({}, { partners: partnersChanged('K1', detail, 30) })).package.riskClass).toBe('low');
  });
});

describe('a look-alike domain', () => {
  const known = ['mueller-bau.example', 'krone.example', 'hagedorn.example', 'elektro.example', 'gmx.de'];

  it.each([
    'muller-bau.example',
    'muellerbau.example',
    'mueller-bau.test',
    'xn--mller-bau-q9a.example',
    'xn--krne-65d.example',
    'hagedron.example',
    'mueller-bau-gmbh.example',
    'hagedorn-rechnung.example',
    'mueller-bau.example.portal.example',
  ])('is %s', (domain) => expect(findImitatedDomain(domain, known)).toBeDefined());

  it.each(['krane.example', 'elektro-schmidt.example', 'meier-bau.example', 'post.hagedorn.example', 'gmx.net'])(
    'is not %s',
    (domain) => expect(findImitatedDomain(domain, known)).toBeUndefined(),
  );
});

describe('dangerous or failed content', () => {
  it.each([
    [{ malware: 'infected' }, 'malware'],
    [{ malware: 'scan_failed' }, 'check_failed'],
    [{ parts: [part('blocked')] }, 'active_content'],
    [{ status: 'corrupt' }, 'unreadable_attachment'],
    [{ findings: [{ code: 'injection_suspected', channel: 'body', severity: 'critical' }] }, 'injection_suspected'],
  ])('%j stops, whatever is asked', async (more, code) => {
    expect(codesOf(await question(more))).toEqual([code]);
    expect(codesOf(await question({ ...more, caseType: 'other' }))).toEqual([code]);
  });

  it('stops for an unreadable attachment only where it matters', async () => {
    const invoice = (parts) => decide({ caseType: 'supplier_invoice', from: SUPPLIER, fields: INVOICE, parts });
    expect(codesOf(await invoice([part('encrypted')]))).toEqual(['unreadable_attachment']);
    expect(codesOf(await invoice([part('unsupported', { incidental: true })]))).toEqual([]);
    expect(codesOf(await question({ parts: [part('encrypted')] }))).toEqual([]);
    expect(codesOf(await question({ parts: [part('encrypted')], fields: {} }))).toEqual([
      'unreadable_attachment',
      'missing_field',
    ]);
  });

  it('stops where a rule throws', async () => {
    const log = vi.spyOn(console, 'error').mockImplementation(() => {});
    const check = () => {
      throw new Error('MERKER from the mail');
    };
    expect(
      codesOf(await question({}, { playbooks: [{ ...orderStatus, rules: { ...orderStatus.rules, check } }] })),
    ).toEqual(['check_failed']);
    expect(log.mock.calls.join()).toMatch(/^(?!.*MERKER).*rule_failed/);
    log.mockRestore();
  });
});

describe('evidence that the reader may see differently', () => {
  const text = 'Bitte stornieren.\nDanke';
  const withheld = (hiddenText, offset, visibility = 'uncertain') => ({
    text,
    withheld: [{ id: 'w1', channel: 'html', visibility, text: hiddenText, anchor: { segmentId: 's1', offset } }],
  });

  it.each([
    ['a negation in another line', withheld('nicht', 29), ['uncertain_evidence']],
    ["any uncertain text in the value's line", withheld('früher', 12), ['uncertain_evidence']],
    ['a negation that no client shows', withheld('nicht', 29, 'hidden'), []],
    ['a line for phones', withheld('Jetzt anrufen', 41), []],
    [
      'a struck word',
      { segments: [{ role: 'body', text, marks: [{ kind: 'struck', start: 6, end: 16 }] }] },
      ['uncertain_evidence'],
    ],
  ])('%s gives %j', async (_, more, warnings) => {
    expect(warningsOf(await question(more))).toEqual(warnings);
  });
});

describe('approval by rule', () => {
  const setting = { mode: 'auto', dailyCount: 2, dailyAmount: 150_000 };
  async function mayApprove({ mail: more = {}, options = {}, ...rest } = {}) {
    const mail = mailOf({
      caseType: 'supplier_invoice',
      from: SUPPLIER,
      fields: INVOICE,
      parts: [part('extracted')],
      ...more,
    });
    const decision = await decideOn(mail, options);
    expect(decision.outcome).toBe('review');
    return mayApproveByRule({ decision, mail, setting, usage: { count: 1, amount: 50_000 }, ...rest });
  }

  it('takes a clean, reversible package from a verified sender', async () => expect(await mayApprove()).toBe(true));

  it.each([
    ['a class in review', { setting: { ...setting, mode: 'review' } }],
    ['an uploaded copy', { mail: { sender: { authentication: 'claimed' } } }],
    ['an unscanned attachment', { mail: { malware: 'not_scanned' } }],
    ['a warning', { mail: { findings: [{ code: 'hidden_value', channel: 'html', severity: 'warning' }] } }],
    ['a recent change', { options: { partners: partnersChanged('L1', 'address', 1) } }],
    ['a full daily count', { usage: { count: 2, amount: 0 } }],
    ['a full daily amount', { usage: { count: 0, amount: 50_001 } }],
    ['outgoing mail', { mail: { caseType: 'order_status', from: CUSTOMER, fields: { orderNumber: 'AU-50001' } } }],
  ])('refuses %s', async (_, change) => expect(await mayApprove(change)).toBe(false));
});
