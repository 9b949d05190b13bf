import { randomUUID } from 'node:crypto';
import type { BodyOf } from '../../shared/api.ts';
import { SchleuseError } from '../../shared/errors.ts';
import type { Partner } from '../reference/records.ts';
import { isSettled } from '../reference/settled.ts';
import { createStoreLookup } from '../reference/store-lookup.ts';
import { loadRequests } from '../store/case-records.ts';
import { parseValue } from '../values/parse-value.ts';
import { actorOf } from './access/identity.ts';
import type { Act, ActResult } from './act-on-request.ts';
import { Amendments } from './decide/inputs.ts';
import { parseTyped } from './decide/parse-fields.ts';
import { rebuild, revise, saveRevision } from './revisions.ts';

/** Every amendment reruns all checks and gives a new hash. */
async function amend(
  act: Act,
  { revision, what }: { revision: number; what: string },
  change: Amendments,
): Promise<undefined> {
  if (revision !== act.row.revision)
    throw new SchleuseError('stale_revision', 'Someone else has changed this request.');
  // A confirmed repeat is of these values only.
  const amendments = { ...Amendments.parse(act.row.amendments), repeats: undefined, ...change };
  await revise(
    act.workspace,
    act.mail,
    { ...act.row, amendments },
    { actor: act.person, event: 'corrected', details: { what } },
  );
  return undefined;
}

async function findPartner({ workspace, row }: Act, id: string): Promise<Partner> {
  const partner = await createStoreLookup(workspace.transaction, row.id).partner(id);
  if (!partner) throw new SchleuseError('invalid_value', 'There is no partner with this id.');
  return partner;
}

export function correct(act: Act, { revision, values, replyText }: BodyOf<'correct'>): Promise<ActResult> {
  const playbook = act.workspace.playbooks.find(({ recognition }) => recognition.caseType === act.decision.caseType);
  const definitions = new Map(Object.entries(playbook?.recognition.fields ?? {}));
  const by = actorOf(act.person);
  const typed = { ...Amendments.parse(act.row.amendments).values };
  for (const [name, text] of Object.entries(values)) {
    const definition = definitions.get(name);
    if (!definition) throw new SchleuseError('invalid_value', 'This case type has no such field.');
    if (!parseTyped(definition, text, by) && (definition.required || text.trim() !== '')) {
      throw new SchleuseError('invalid_value', `${name} is not a valid and unambiguous ${definition.kind}.`, {
        field: name,
      });
    }
    typed[name] = { text, by };
  }
  const reply =
    replyText === undefined ? {} : { replyText: replyText.trim() ? replyText.replaceAll('\r\n', '\n') : undefined };
  const what = [...Object.keys(values), ...Object.keys(reply)].join(' ');
  return amend(act, { revision, what }, { values: typed, ...reply });
}

export async function confirmRepeat(act: Act, { revision }: BodyOf<'confirm_repeat'>): Promise<ActResult> {
  const amendments = Amendments.parse(act.row.amendments);
  for (let repeats = (amendments.repeats ?? 0) + 1; ; repeats++) {
    const { reasons } = await rebuild(act.workspace, act.mail, { ...act.row, amendments: { ...amendments, repeats } });
    if (!reasons.some(({ code }) => code === 'repeated_action'))
      return amend(act, { revision, what: 'repeat' }, { repeats });
  }
}

export async function choosePartner(act: Act, { revision, partnerId }: BodyOf<'choose_partner'>): Promise<ActResult> {
  const { id } = await findPartner(act, partnerId);
  return amend(act, { revision, what: 'partner' }, { partner: { id, by: actorOf(act.person) } });
}

export async function recordCallBack(act: Act, body: BodyOf<'record_call_back'>): Promise<ActResult> {
  const partner = await findPartner(act, act.decision.partner?.id ?? '');
  const digits = (phone: string): string => phone.replace(/\D/g, '');
  const iban = parseValue({ kind: 'iban', text: body.iban });
  const refuse = (field: string, message: string): SchleuseError =>
    new SchleuseError('call_back_refused', message, { field });
  if (digits(partner.phone) === '' || digits(body.phone) !== digits(partner.phone)) {
    return refuse('phone', "Only a call to the partner's number in the reference data counts.");
  }
  if (!isSettled(partner, 'phone', act.workspace.now))
    return refuse('phone', "The partner's number changed within the last 30 days.");
  if (typeof iban !== 'string' || iban !== act.decision.fields.iban?.value) {
    return refuse('iban', 'The partner named another account than the mail does.');
  }
  const { spokeTo, keepsOldAccount } = body;
  const callBack = {
    partnerId: partner.id,
    phone: partner.phone,
    iban,
    spokeTo,
    keepsOldAccount,
    by: actorOf(act.person),
  };
  return amend(act, { revision: body.revision, what: 'call_back' }, { callBack });
}

/** Adds a request of its own to the case. Once that is done, the first request is decided anew. */
export async function addSender(act: Act, { partnerId, scope }: BodyOf<'add_sender'>): Promise<ActResult> {
  const { workspace, mail, person } = act;
  const { id } = await findPartner(act, partnerId);
  const siblings = await loadRequests(workspace.transaction, mail.caseId);
  if (siblings.some(({ row }) => Amendments.parse(row.amendments).senderScope && row.state !== 'rejected')) {
    return new SchleuseError('wrong_state', 'This case has a request for a new sender already. Reject that one first.');
  }
  const amendments: Amendments = { partner: { id, by: actorOf(person) }, senderScope: scope };
  const request = { id: randomUUID(), index: siblings.length, revision: 1, amendments };
  const decision = await rebuild(workspace, mail, request);
  await saveRevision(workspace, { mail, request, decision }, { actor: person, event: 'decided' });
  return undefined;
}
