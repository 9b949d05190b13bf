import type { DataClass, RiskClass } from '../../shared/action-package.ts';
import type { RequestAction, RequestState, Role } from '../../shared/api.ts';
import type { Mark, PartStatus, SegmentRole } from '../../shared/extraction.ts';
import type { SenderEvidence } from '../../shared/original.ts';
import type { Localized } from '../../shared/primitives.ts';

export const STATES: Record<RequestState, Localized> = {
  review: { de: 'Wartet auf Freigabe', en: 'Awaiting approval' },
  stopped: { de: 'Gestoppt', en: 'Stopped' },
  manual: { de: 'Von Hand bearbeiten', en: 'Handle by hand' },
  rejected: { de: 'Abgelehnt', en: 'Rejected' },
  approved: { de: 'Freigegeben', en: 'Approved' },
  executing: { de: 'Wird ausgeführt', en: 'Being carried out' },
  done: { de: 'Erledigt', en: 'Done' },
  failed: { de: 'Nicht ausgeführt', en: 'Not carried out' },
  unknown: { de: 'Ergebnis unklar', en: 'Outcome unknown' },
};

export const STATE_SENTENCES: Record<RequestState, Localized> = {
  review: { de: 'Erst mit der Freigabe geschieht etwas.', en: 'Nothing happens until this is approved.' },
  stopped: { de: 'Aus dieser Mail wird nichts ausgeführt.', en: 'Nothing in this mail is carried out.' },
  manual: {
    de: 'Schleuse schlägt für diese Mail keine Aktion vor. Sie bleibt wie gewohnt in Outlook.',
    en: 'Schleuse proposes no action for this mail. It stays in Outlook as usual.',
  },
  rejected: { de: 'Nichts wurde ausgeführt.', en: 'Nothing was carried out.' },
  approved: { de: 'Die Aktion wird gleich ausgeführt.', en: 'The action is about to be carried out.' },
  executing: {
    de: 'Schleuse wartet auf die Bestätigung des Zielsystems.',
    en: 'Schleuse is waiting for the target system to confirm.',
  },
  done: { de: 'Das Zielsystem hat die Aktion bestätigt.', en: 'The target system has confirmed the action.' },
  failed: { de: 'Die Aktion hatte keine Wirkung.', en: 'The action had no effect.' },
  unknown: {
    de: 'Das Zielsystem hat nicht geantwortet. Sehen Sie dort nach, bevor Sie etwas wiederholen.',
    en: 'The target system did not answer. Look there before you repeat anything.',
  },
};

export const ACTIONS = {
  approve: { de: 'Freigeben', en: 'Approve' },
  reject: { de: 'Ablehnen', en: 'Reject' },
  correct: { de: 'Korrigieren', en: 'Correct' },
  escalate: { de: 'Weitergeben', en: 'Escalate' },
  confirm_repeat: { de: 'Wiederholung bestätigen', en: 'Confirm repeat' },
  choose_partner: { de: 'Partner einmalig zuordnen', en: 'Assign a partner this once' },
  add_sender: { de: 'Absender dauerhaft aufnehmen', en: 'Add the sender permanently' },
  record_call_back: { de: 'Rückruf erfassen', en: 'Record a call-back' },
  edit_reply: { de: 'Antwort ändern', en: 'Change the reply' },
  restore_reply: { de: 'Zurück zur Vorlage', en: 'Back to the template' },
} satisfies Record<RequestAction | 'edit_reply' | 'restore_reply', Localized>;

export const ROLES: Record<Role, Localized> = {
  clerk: { de: 'Sachbearbeitung', en: 'Clerk' },
  approver: { de: 'Freigabe', en: 'Approver' },
  manager: { de: 'Leitung', en: 'Manager' },
  security: { de: 'IT-Sicherheit', en: 'Security' },
  operator: { de: 'Betrieb', en: 'Operator' },
};

export const RISKS: Record<RiskClass, Localized> = {
  low: { de: 'Risiko niedrig', en: 'Low risk' },
  medium: { de: 'Risiko mittel', en: 'Medium risk' },
  high: { de: 'Risiko hoch', en: 'High risk' },
};

/** A target that is not listed is shown by its id. */
export const TARGETS: Record<string, Localized> = {
  register: { de: 'Schleuse-Register', en: 'Schleuse register' },
  outbox: { de: 'Postausgang', en: 'Outbox' },
};

export const AUTHENTICATION: Record<SenderEvidence['authentication'], Localized> = {
  verified: { de: 'Absender bestätigt', en: 'Sender verified' },
  claimed: { de: 'Absender laut Mail', en: 'Sender according to the mail' },
  failed: { de: 'Absender nicht bestätigt', en: 'Sender not confirmed' },
};

export const DATA_CLASSES: Record<DataClass, Localized> = {
  public: { de: 'Öffentliche Daten', en: 'Public data' },
  partner: { de: 'Daten dieses Partners', en: 'This partner’s data' },
  internal: { de: 'Interne Daten', en: 'Internal data' },
  confidential: { de: 'Vertrauliche Daten', en: 'Confidential data' },
};

export const PART_STATUSES: Record<PartStatus, Localized> = {
  extracted: { de: 'gelesen', en: 'read' },
  encrypted: { de: 'verschlüsselt', en: 'encrypted' },
  corrupt: { de: 'beschädigt', en: 'damaged' },
  unsupported: { de: 'Format nicht lesbar', en: 'format not supported' },
  too_large: { de: 'zu groß', en: 'too large' },
  blocked: { de: 'gesperrt', en: 'blocked' },
  malware: { de: 'Schadsoftware', en: 'malware' },
};

export const SEGMENT_ROLES: Record<SegmentRole, Localized> = {
  subject: { de: 'Betreff', en: 'Subject' },
  body: { de: 'Mailtext', en: 'Mail text' },
  signature: { de: 'Signatur', en: 'Signature' },
  quoted: { de: 'Zitierter Text', en: 'Quoted text' },
  forwarded: { de: 'Weitergeleiteter Text', en: 'Forwarded text' },
  document: { de: 'Anhang', en: 'Attachment' },
  e_invoice: { de: 'E-Rechnung', en: 'E-invoice' },
  file_name: { de: 'Dateiname', en: 'File name' },
  display_name: { de: 'Absendername', en: 'Sender’s name' },
};

export const MARKS: Record<Mark['kind'] | 'uncertain', Localized> = {
  struck: { de: 'durchgestrichen', en: 'struck out' },
  doubtful: { de: 'unsicher erkannt', en: 'read with doubt' },
  uncertain: { de: 'nicht überall sichtbar, zurückgehalten', en: 'not visible everywhere, withheld' },
};
