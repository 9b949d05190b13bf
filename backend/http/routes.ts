import { createRoute } from '@hono/zod-openapi';
import { z } from 'zod';
import {
  AuditPage,
  CaseView,
  ClassSetting,
  DraftInvoicePage,
  ErrorBody,
  ImportBody,
  ImportResult,
  PartnerMatches,
  REQUEST_BODIES,
  type RequestAction,
  Session,
} from '../../shared/api.ts';
import { ACTION_CLASSES, type ActionType } from '../playbooks/actions.ts';

const json = <Schema extends z.ZodType>(schema: Schema) => ({ content: { 'application/json': { schema } } });
const body = <Schema extends z.ZodType>(schema: Schema) => ({ ...json(schema), required: true });

const refusal = { ...json(ErrorBody.meta({ id: 'Error' })), description: 'A refusal with a stable code' };
const answers = <Schema extends z.ZodType>(schema: Schema, description: string) => ({
  200: { ...json(schema), description },
  '4XX': refusal,
  '5XX': refusal,
});

const caseAnswers = answers(CaseView.meta({ id: 'Case' }), 'The case as it is now');
const PageSize = z.coerce.number().int().min(1).max(500).default(100);
const Position = z.coerce.number().int().min(0);

export const getSession = createRoute({
  method: 'get',
  path: '/session',
  summary: 'The caller, their mailboxes, and the words for each case type',
  responses: answers(Session, 'The session'),
});

export const submitMail = createRoute({
  method: 'post',
  path: '/cases',
  summary: 'Send a mail through zones 1 to 4. The same bytes give the same case, checked against current data',
  request: { query: z.object({ mailbox: z.string().toLowerCase() }) },
  requestBody: { required: true, content: { 'message/rfc822': { schema: { type: 'string', format: 'binary' } } } },
  responses: caseAnswers,
});

export const getCase = createRoute({
  method: 'get',
  path: '/cases/{caseId}',
  summary: 'Read a case',
  request: { params: z.object({ caseId: z.uuid() }) },
  responses: caseAnswers,
});

const ACTION_SUMMARIES: Record<RequestAction, string> = {
  approve: 'Approve the package with this hash, and wait up to two seconds for the receipt',
  reject: 'Reject the request, with a reason',
  correct: 'Replace values or the reply text. All checks run again, and earlier approvals become void',
  escalate: 'Hand the request to a role',
  confirm_repeat: 'Confirm that an action which was done before is wanted again',
  choose_partner: 'Name the partner of a mail from an unknown sender. Someone else then has to approve',
  add_sender: "Start a request, for two approvers, that adds the mail's sender to a partner",
  record_call_back: 'Record that the partner confirmed the new account on their stored number',
};

export const requestActionRoute = (action: RequestAction) =>
  createRoute({
    method: 'post',
    path: `/requests/{requestId}/${action}`,
    summary: ACTION_SUMMARIES[action],
    request: { params: z.object({ requestId: z.uuid() }), body: body(REQUEST_BODIES[action]) },
    responses: caseAnswers,
  });

export const searchPartners = createRoute({
  method: 'get',
  path: '/partners',
  summary: 'Find partners by words of their id, name or city',
  request: {
    query: z.object({
      query: z
        .string()
        .regex(/^[^\0]{0,100}$/)
        .default(''),
    }),
  },
  responses: answers(PartnerMatches, 'The first matches by name'),
});

export const getAuditLog = createRoute({
  method: 'get',
  path: '/audit',
  summary: 'Read the approval log',
  request: { query: z.object({ caseId: z.uuid().optional(), before: Position.optional(), limit: PageSize }) },
  responses: answers(AuditPage, 'Entries, newest first'),
});

export const getDraftInvoices = createRoute({
  method: 'get',
  path: '/register/invoices',
  summary: 'List the draft invoices in the built-in register',
  request: { query: z.object({ offset: Position.default(0), limit: PageSize }) },
  responses: answers(DraftInvoicePage, 'Drafts, newest first'),
});

export const setMode = createRoute({
  method: 'put',
  path: '/modes/{actionType}',
  summary: 'Stop an action class, or put it on review or auto',
  request: {
    params: z.object({ actionType: z.enum(Object.keys(ACTION_CLASSES) as ActionType[]) }),
    body: body(ClassSetting),
  },
  responses: answers(ClassSetting, 'The setting in force'),
});

export const importReference = createRoute({
  method: 'post',
  path: '/reference/import',
  summary: 'Preview or approve a replacement of the reference data',
  request: { body: body(ImportBody) },
  responses: answers(ImportResult, 'What the import changes, and whether it was applied'),
});
