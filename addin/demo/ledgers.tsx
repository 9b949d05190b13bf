import type { ReactElement } from 'react';
import type { AuditEntry, DraftInvoice } from '../../shared/api.ts';
import type { ApiClient } from '../api/client.ts';
import { MailText } from '../case/mail-text.tsx';
import { formatMoney, shortHash } from '../locales/format.ts';
import { LOCALES, useLanguage } from '../locales/language.ts';
import { PANE } from '../locales/pane.ts';
import { LiveTable } from './live-table.tsx';
import { DEMO, EVENTS } from './texts.ts';

const LOG_LENGTH = 100;

async function loadLog(api: ApiClient): Promise<AuditEntry[]> {
  return (await api.auditLog({ limit: LOG_LENGTH })).entries;
}

async function loadDrafts(api: ApiClient): Promise<DraftInvoice[]> {
  return (await api.draftInvoices()).invoices;
}

export function ApprovalLog({ api }: { api: ApiClient }): ReactElement {
  const language = useLanguage();
  return (
    <LiveTable
      api={api}
      title={DEMO.log}
      columns={[DEMO.time, DEMO.event, DEMO.who, PANE.checksum]}
      load={loadLog}
      toRow={({ sequence, at, event, actor, packageHash }) => ({
        key: String(sequence),
        emphasised: event === 'approved',
        cells: [
          new Date(at).toLocaleTimeString(LOCALES[language]),
          EVENTS[event][language],
          actor.id.startsWith('system:') ? 'Schleuse' : actor.name,
          packageHash && (
            <code key="hash" title={packageHash}>
              {shortHash(packageHash)}
            </code>
          ),
        ],
      })}
    />
  );
}

export function DraftInvoices({ api }: { api: ApiClient }): ReactElement {
  const language = useLanguage();
  return (
    <LiveTable
      api={api}
      title={DEMO.drafts}
      columns={[DEMO.draft, DEMO.supplier, DEMO.invoice, DEMO.total]}
      load={loadDrafts}
      toRow={({ reference, partnerName, invoiceNumber, total, currency }) => ({
        key: reference,
        cells: [
          reference,
          partnerName,
          <MailText key="number">{invoiceNumber}</MailText>,
          formatMoney(total, currency, language),
        ],
      })}
    />
  );
}
