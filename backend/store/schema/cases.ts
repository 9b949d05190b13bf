import {
  bigint,
  boolean,
  date,
  index,
  integer,
  json,
  pgTable,
  primaryKey,
  text,
  unique,
  uuid,
} from 'drizzle-orm/pg-core';
import type { AuditEntry, FailureCode, Mode, RequestState, RequestView } from '../../../shared/api.ts';
import { instant, money, tenant } from './columns.ts';

// Records are `json` and not `jsonb`, which refuses some characters that mail can hold. Each is parsed again when read.

export const originals = pgTable(
  'originals',
  {
    caseId: uuid().primaryKey(),
    tenant: tenant(),
    mailbox: text().notNull(),
    digest: text().notNull(),
    record: json().notNull(),
  },
  (table) => [unique().on(table.tenant, table.mailbox, table.digest)],
);

const caseId = () =>
  uuid()
    .notNull()
    .references(() => originals.caseId);

/** The extraction itself is a file, since it can be as large as the mail. */
export const extractions = pgTable('extractions', {
  caseId: caseId().primaryKey(),
  tenant: tenant(),
  digest: text().notNull(),
  parserVersion: text().notNull(),
});

export const proposals = pgTable(
  'proposals',
  {
    caseId: caseId().primaryKey(),
    tenant: tenant(),
    record: json().notNull(),
    day: date().notNull(),
    modelTokens: integer().notNull(),
  },
  (table) => [index().on(table.tenant, table.day)],
);

export const requests = pgTable(
  'requests',
  {
    id: uuid().primaryKey(),
    tenant: tenant(),
    caseId: caseId(),
    index: integer().notNull(),
    state: text().$type<RequestState>().notNull(),
    revision: integer().notNull(),
    amendments: json().notNull(),
    rejection: json().$type<RequestView['rejection']>(),
    escalation: json().$type<RequestView['escalation']>(),
    failure: text().$type<FailureCode>(),
  },
  (table) => [unique().on(table.caseId, table.index), index().on(table.tenant, table.state)],
);

const requestId = () =>
  uuid()
    .notNull()
    .references(() => requests.id);

export const decisions = pgTable(
  'decisions',
  {
    requestId: requestId(),
    revision: integer().notNull(),
    tenant: tenant(),
    record: json().notNull(),
    expiresAt: instant(),
  },
  (table) => [primaryKey({ columns: [table.requestId, table.revision] })],
);

/** Only those of a request's current revision count. */
export const approvals = pgTable(
  'approvals',
  {
    requestId: requestId(),
    revision: integer().notNull(),
    tenant: tenant(),
    approverId: text().notNull(),
    approverName: text().notNull(),
    approvedAt: instant(),
    signed: text().notNull(),
  },
  (table) => [primaryKey({ columns: [table.requestId, table.revision, table.approverId] })],
);

/** What approved packages have claimed: an effect key, part of an order's total, part of a daily cap. */
export const reservations = pgTable(
  'reservations',
  {
    tenant: tenant(),
    effectKey: text().notNull(),
    requestId: requestId().unique(),
    actionType: text().notNull(),
    partnerId: text().notNull(),
    objectId: text().notNull(),
    objectKey: text().notNull(),
    orderId: text(),
    amount: money(),
    currency: text().notNull(),
    byRule: boolean().notNull(),
    day: date().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.tenant, table.effectKey] }),
    index().on(table.tenant, table.objectKey),
    index().on(table.tenant, table.orderId),
    index().on(table.tenant, table.actionType, table.day),
  ],
);

export const receipts = pgTable('receipts', {
  requestId: requestId().primaryKey(),
  tenant: tenant(),
  record: json().notNull(),
});

export const classSettings = pgTable(
  'class_settings',
  {
    tenant: tenant(),
    actionType: text().notNull(),
    mode: text().$type<Mode>().notNull(),
    dailyCount: integer().notNull(),
    dailyAmount: money(),
  },
  (table) => [primaryKey({ columns: [table.tenant, table.actionType] })],
);

export const auditEntries = pgTable(
  'audit_entries',
  {
    tenant: tenant(),
    sequence: bigint({ mode: 'number' }).notNull(),
    at: instant(),
    event: text().$type<AuditEntry['event']>().notNull(),
    actorId: text().notNull(),
    actorName: text().notNull(),
    caseId: uuid(),
    requestId: uuid(),
    packageHash: text(),
    details: json().$type<AuditEntry['details']>().notNull(),
    previousHash: text().notNull(),
    hash: text().notNull(),
  },
  (table) => [primaryKey({ columns: [table.tenant, table.sequence] }), index().on(table.caseId)],
);
