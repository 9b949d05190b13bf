import type { AuditEvent } from '../../shared/api.ts';
import type { Localized } from '../../shared/primitives.ts';

export const DEMO = {
  simulated: { de: 'Simuliertes Outlook', en: 'Simulated Outlook' },
  explanation: {
    de: 'Postfach und Firmen sind erfunden. Aufgabenbereich und Server sind echt.',
    en: 'The mailbox and its companies are invented. The task pane and the server are real.',
  },
  noToken: {
    de: 'Öffnen Sie den vollständigen Link, den „schleuse demo“ ausgegeben hat.',
    en: 'Open the whole link that “schleuse demo” printed.',
  },
  person: { de: 'Angemeldet als', en: 'Signed in as' },
  language: { de: 'Sprache', en: 'Language' },
  inbox: { de: 'Posteingang', en: 'Inbox' },
  pickFile: { de: 'Eigene .eml öffnen', en: 'Open your own .eml' },
  dropHint: { de: 'oder hierher ziehen', en: 'or drop it here' },
  dropNow: { de: 'Loslassen, um die Mail zu öffnen', en: 'Drop to open the mail' },
  readingPane: { de: 'Lesebereich', en: 'Reading pane' },
  mailBody: { de: 'Text der Mail', en: 'Text of the mail' },
  noPreview: { de: 'Für diese Datei gibt es keine Vorschau.', en: 'There is no preview of this file.' },
  hasAttachment: { de: 'mit Anhang', en: 'with attachment' },
  to: { de: 'An', en: 'To' },
  taskPane: { de: 'Aufgabenbereich von Schleuse', en: 'Schleuse task pane' },
  log: { de: 'Freigabeprotokoll', en: 'Approval log' },
  time: { de: 'Zeit', en: 'Time' },
  event: { de: 'Ereignis', en: 'Event' },
  who: { de: 'Wer', en: 'Who' },
  drafts: { de: 'Rechnungsentwürfe im Register', en: 'Draft invoices in the register' },
  draft: { de: 'Entwurf', en: 'Draft' },
  supplier: { de: 'Lieferant', en: 'Supplier' },
  invoice: { de: 'Rechnung', en: 'Invoice' },
  total: { de: 'Betrag', en: 'Total' },
  noEntries: { de: 'Noch keine Einträge.', en: 'No entries yet.' },
} satisfies Record<string, Localized>;

export const EVENTS: Record<AuditEvent, Localized> = {
  received: { de: 'Mail eingegangen', en: 'Mail received' },
  decided: { de: 'Geprüft', en: 'Checked' },
  corrected: { de: 'Korrigiert', en: 'Corrected' },
  escalated: { de: 'Weitergegeben', en: 'Escalated' },
  approved: { de: 'Freigegeben', en: 'Approved' },
  rejected: { de: 'Abgelehnt', en: 'Rejected' },
  dispatched: { de: 'Zur Ausführung übergeben', en: 'Dispatched' },
  executed: { de: 'Ausgeführt', en: 'Carried out' },
  failed: { de: 'Fehlgeschlagen', en: 'Failed' },
  reference_imported: { de: 'Stammdaten eingelesen', en: 'Reference data imported' },
  import_approved: { de: 'Import freigegeben', en: 'Import approved' },
  mode_changed: { de: 'Modus geändert', en: 'Mode changed' },
};
