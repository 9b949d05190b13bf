import type {
  AuditPage,
  BodyOf,
  CaseView,
  ClassSetting,
  DraftInvoicePage,
  ImportResult,
  PartnerMatches,
  RequestAction,
  Session,
} from '../../shared/api.ts';
import type { CaseTypeInfo } from '../../shared/case-type.ts';
import type { Source } from '../../shared/original.ts';
import { type AuditQuery, readAudit } from '../audit/audit-log.ts';
import { actorOf, type Person, type VerifyToken } from '../authorization/access/identity.ts';
import { demand } from '../authorization/access/policy.ts';
import type { Authorizer } from '../authorization/authorizer.ts';
import { NEW_SENDER } from '../authorization/decide/examine-new-sender.ts';
import { readDraftInvoices } from '../connectors/register/read-register.ts';
import type { ActionType } from '../playbooks/actions.ts';
import type { Playbook } from '../playbooks/define-playbook.ts';
import { importReference } from '../reference/import/import-reference.ts';
import type { FileSource } from '../reference/import/read-reference.ts';
import { searchPartners } from '../reference/search-partners.ts';
import { type Front, receiveMail } from './receive-mail.ts';
import type { Executions } from './run-executions.ts';
import { type ViewOptions, viewCase } from './view-case.ts';

/** The token travels on, because zone 4 verifies it again. */
export interface Caller {
  token: string;
  person: Person;
}

/** All that an interface can ask for. Each call is decided by the policy. */
export interface Service {
  signIn(token: string): Promise<Caller>;
  session(caller: Caller): Session;
  /** `readBytes` runs only once the caller has proved to be entitled. */
  submit(caller: Caller, mail: { mailbox: string; source: Source; readBytes(): Promise<Buffer> }): Promise<CaseView>;
  getCase(caller: Caller, caseId: string): Promise<CaseView>;
  act<Action extends RequestAction>(
    caller: Caller,
    call: { requestId: string; action: Action; body: BodyOf<Action> },
  ): Promise<CaseView>;
  searchPartners(caller: Caller, query: string): Promise<PartnerMatches>;
  auditLog(caller: Caller, query: AuditQuery): Promise<AuditPage>;
  draftInvoices(caller: Caller, page: { limit: number; offset: number }): Promise<DraftInvoicePage>;
  setMode(caller: Caller, actionType: ActionType, setting: ClassSetting): Promise<void>;
  importReference(caller: Caller, source: FileSource, approvedHash: string | undefined): Promise<ImportResult>;
}

export interface ServiceOptions extends Front, ViewOptions {
  authorizer: Authorizer;
  executions: Executions;
  verifyToken: VerifyToken;
  playbooks: readonly Playbook[];
}

function describe({ recognition, texts }: Playbook): CaseTypeInfo {
  const fields = Object.entries(recognition.fields).map(([name, { kind, required }]) => ({ name, kind, required }));
  return { caseType: recognition.caseType, texts, fields };
}

export function createService(options: ServiceOptions): Service {
  const { store, policy, authorizer, companyOf } = options;
  const caseTypes = [...options.playbooks.map(describe), NEW_SENDER];

  async function viewWithReceipts(person: Person, caseId: string): Promise<CaseView> {
    const view = await viewCase(options, person, caseId);
    const due = view.requests.filter(({ state, held }) => (state === 'approved' || state === 'executing') && !held);
    if (due.length === 0) return view;
    await Promise.all(due.map(({ id }) => options.executions.settle(id)));
    return viewCase(options, person, caseId);
  }

  return {
    async signIn(token) {
      const person = await options.verifyToken(token);
      demand(policy, person, { action: 'sign_in' });
      return { token, person };
    },
    session({ person }) {
      const { tenant, roles, mailboxes } = person;
      return {
        person: actorOf(person),
        tenant: { id: tenant, name: companyOf(tenant).name },
        roles,
        mailboxes,
        caseTypes,
      };
    },
    async submit({ person }, { mailbox, source, readBytes }) {
      const { tenant } = person;
      demand(policy, person, { action: 'submit', mailbox });
      const caseId = await receiveMail(options, { tenant, mailbox, source, bytes: await readBytes(), by: person });
      await authorizer.review({ tenant, caseId });
      return viewWithReceipts(person, caseId);
    },
    getCase: ({ person }, caseId) => viewCase(options, person, caseId),
    act: async ({ token, person }, call) => viewWithReceipts(person, await authorizer.act({ ...call, token })),
    async searchPartners({ person }, query) {
      demand(policy, person, { action: 'read_partners' });
      return {
        partners: await store.read({ tenant: person.tenant, role: 'authorizer' }, (transaction) =>
          searchPartners(transaction, query),
        ),
      };
    },
    async auditLog({ person }, query) {
      demand(policy, person, { action: 'read_log' });
      return {
        entries: await store.read({ tenant: person.tenant, role: 'front' }, (transaction) =>
          readAudit(transaction, query),
        ),
      };
    },
    async draftInvoices({ person }, page) {
      demand(policy, person, { action: 'read_register' });
      return { invoices: await readDraftInvoices(store, { ...page, tenant: person.tenant }) };
    },
    setMode: ({ token }, actionType, setting) => authorizer.setMode({ token, actionType, setting }),
    async importReference({ person }, source, hash) {
      const { tenant } = person;
      demand(policy, person, { action: 'import_reference' });
      const intent = hash === undefined ? 'preview' : { approver: actorOf(person), hash };
      return importReference({ store, tenant, company: companyOf(tenant), source, intent, now: options.clock() });
    },
  };
}
