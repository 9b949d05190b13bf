import type { SenderEvidence } from '../../shared/original.ts';
import { Proposal } from '../../shared/proposal.ts';
import type { Account } from '../analysis/model/daily-cap.ts';
import type { ModelAnalyser } from '../analysis/model/model-analyser.ts';
import type { Mail } from '../authorization/decide/inputs.ts';
import { dangerReasons } from '../authorization/decide/judge-content.ts';
import { logFailure } from '../operations/log.ts';

/** Mail that a shop or an accounting system generates is as much business as a person's. */
const ANSWERABLE: readonly SenderEvidence['automation'][] = [null, 'generated'];

export interface Consultation {
  model: ModelAnalyser | undefined;
  /** With the embedded analyser's proposal. */
  mail: Mail;
  tenant: string;
  isPartner(address: string): Promise<boolean>;
  /** The tokens that the tenant's stored proposals of that day have used. */
  spentOn(day: string): Promise<number>;
}

/** Strangers must neither talk to the model nor spend its tokens. */
async function mayReachModel({ mail, isPartner }: Consultation): Promise<boolean> {
  const { address, authentication, automation, internal } = mail.original.sender;
  if (address === null || authentication === 'failed' || !ANSWERABLE.includes(automation)) return false;
  return dangerReasons(mail).length === 0 && (internal || (await isPartner(address)));
}

/** The proposal after the language model has had its say, if there is one and the mail is for it. */
export async function consultModel(consultation: Consultation): Promise<Proposal> {
  const { model, mail, tenant, spentOn } = consultation;
  const { segments, eInvoices } = mail.extraction;
  const question = { segments, eInvoices, embedded: mail.proposal };
  if (!model?.isNeeded(question) || !(await mayReachModel(consultation))) return mail.proposal;
  const day = mail.original.receivedAt.slice(0, 'YYYY-MM-DD'.length);
  const account: Account = { tenant, day, loadSpent: () => spentOn(day) };
  try {
    return Proposal.parse(await model.ask(question, account));
  } catch (error) {
    logFailure('model_failed', error);
    return { ...mail.proposal, model: { failure: 'internal_error', inputTokens: 0, outputTokens: 0, milliseconds: 0 } };
  }
}
