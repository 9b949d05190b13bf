import type { Change, DataRelease, OutgoingMessage, Provenance } from '../../shared/action-package.ts';
import { CaseTypeTexts, FieldKind } from '../../shared/case-type.ts';
import type { Segment } from '../../shared/extraction.ts';
import type { Passage } from '../../shared/primitives.ts';
import { ProposedRequest } from '../../shared/proposal.ts';
import type { Reason } from '../../shared/reasons.ts';
import type { ConfirmedRecord } from '../reference/confirm.ts';
import type { Company, Confirmed, ConfirmedPartner, Invoice, Item, Order, Partner } from '../reference/records.ts';
import { ACTION_CLASSES, type ActionType } from './actions.ts';
import type { FieldDefinition, Recognition } from './recognition.ts';

export interface Sourced<T> {
  value: T;
  provenance: Provenance;
}

export interface ConfirmedLine {
  item: ConfirmedRecord<Item>;
  quantity: number;
  provenance: Provenance;
}

interface ParsedKinds {
  money: number;
  order: ConfirmedRecord<Order>;
  invoice: ConfirmedRecord<Invoice>;
  lines: ConfirmedLine[];
}
type ValueOf<Kind extends FieldKind> = Kind extends keyof ParsedKinds ? ParsedKinds[Kind] : string;

export type FieldDefinitions = Record<string, FieldDefinition>;

/** What `check` sees: any field may be absent. */
export type FoundFields<Fields extends FieldDefinitions> = {
  [Name in keyof Fields]?: Sourced<ValueOf<Fields[Name]['kind']>>;
};

/** What `build` sees: the required fields are there. */
export type CompleteFields<Fields extends FieldDefinitions> = FoundFields<Fields> & {
  [Name in keyof Fields as Fields[Name]['required'] extends true ? Name : never]: Sourced<
    ValueOf<Fields[Name]['kind']>
  >;
};

/** A value that code found in the released text, whatever the analyser proposed. */
export interface Mention<T> {
  value: T;
  passage: Passage;
  text: string;
  segment: Segment;
}

export interface RuleContext<Fields> {
  fields: Fields;
  partner: ConfirmedPartner;
  company: Company;
  segments: Segment[];
  /** Each account in the mail that is neither the partner's nor the company's. */
  unknownAccounts: Mention<string>[];
  /** The partner's incoming invoices with a number from the mail or for an order in it, approved drafts included. */
  recordedInvoices: Invoice[];
  /** What the partner said in a recorded, still valid call-back. */
  callBack: { iban: string; keepsOldAccount: boolean } | undefined;
}

/** The playbook's share of a package. Zone 4 adds target, risk, approvers, versions and the hash. */
export interface Draft {
  objectId: string;
  changes: Change[];
  /** The business values that make two requests the same one. */
  effect: (string | number | null)[];
  amount?: { minorUnits: number; currency: string };
  reply?: { to: Confirmed<string>[]; message: OutgoingMessage; releases: DataRelease[] };
  quoted?: string;
}

export interface Rules<Fields extends FieldDefinitions> {
  action: ActionType;
  /** Who may ask for this. Anyone, if left out. */
  partnerKind?: Partner['kind'];
  /** Where anyone may ask: which record is meant for a firm that both supplies and buys. */
  usualPartnerKind?: Partner['kind'];
  /** Which orders a field of the kind `order` selects among. Sales orders, if left out. */
  orderKind?: Order['kind'];
  /** The request may stand in an attachment, so an unreadable one stops it even when no field is missing. */
  needsAttachments?: boolean;
  /** Why a repeat stops. A person can confirm only a `repeated_action`, which is the default. */
  onRepeat?: 'repeated_action' | 'duplicate_invoice';
  check?(context: RuleContext<FoundFields<Fields>>): Reason[];
  /** Runs only when nothing stops the request. */
  build(context: RuleContext<CompleteFields<Fields>>): Draft;
}

export interface Playbook<Fields extends FieldDefinitions = FieldDefinitions> {
  /** Part of each package's hash: raise it when the rules change, and open approvals become void. */
  version: string;
  recognition: Recognition<Fields>;
  texts: CaseTypeTexts;
  rules: Rules<Fields>;
}

function findFault({ version, recognition, texts, rules }: Playbook): string | undefined {
  if (!ProposedRequest.shape.caseType.safeParse(recognition.caseType).success) return 'needs a name such as `my_case`';
  if (typeof version !== 'string' || typeof rules?.build !== 'function') return 'needs `version` and `rules.build`';
  if (!Object.hasOwn(ACTION_CLASSES, rules.action)) return `names the unknown action ${rules.action}`;
  if (!CaseTypeTexts.safeParse(texts).success) return 'needs each of its `texts` in German and English';
  const unfit = Object.entries(recognition.fields).find(
    ([name, { kind }]) => !texts.labels[name] || !FieldKind.safeParse(kind).success,
  );
  return unfit && `needs a known kind and a label for its field ${unfit[0]}`;
}

/** Types the rules' fields from the recognition, and refuses a playbook that could fail only once mail arrives. */
export function definePlaybook<const Fields extends FieldDefinitions>(definition: Playbook<Fields>): Playbook {
  const playbook = definition as unknown as Playbook;
  const fault = findFault(playbook);
  if (fault) throw new Error(`The playbook ${playbook.recognition.caseType} ${fault}.`);
  return playbook;
}
