import type { FailureCode } from '../../shared/api.ts';
import type { ErrorCode } from '../../shared/errors.ts';
import type { Localized } from '../../shared/primitives.ts';

export type OutlookErrorCode =
  'outlook_missing' | 'outlook_too_old' | 'outlook_failed' | 'selection_changed' | 'sign_in_failed';

export type ProblemCode = ErrorCode | OutlookErrorCode | 'backend_unreachable';

export const PROBLEMS: Record<ProblemCode, Localized> = {
  invalid_request: {
    de: 'Der Server hat die Anfrage nicht verstanden. Öffnen Sie Schleuse neu.',
    en: 'The server did not understand the request. Open Schleuse again.',
  },
  empty_message: { de: 'Diese Datei ist leer.', en: 'This file is empty.' },
  not_a_message: { de: 'Diese Datei ist keine E-Mail.', en: 'This file is not a mail.' },
  truncated_message: {
    de: 'Diese Mail ist unvollständig: Sie bricht mittendrin ab.',
    en: 'This mail is incomplete: it breaks off in the middle.',
  },
  invalid_value: {
    de: 'Ein eingegebener Wert ist ungültig oder mehrdeutig.',
    en: 'A value that you entered is invalid or ambiguous.',
  },
  invalid_reference_data: {
    de: 'Die Stammdaten sind fehlerhaft. Informieren Sie den Betrieb.',
    en: 'The reference data is faulty. Tell your operator.',
  },
  invalid_configuration: {
    de: 'Schleuse ist fehlerhaft eingerichtet. Informieren Sie den Betrieb.',
    en: 'Schleuse is set up wrongly. Tell your operator.',
  },
  unauthenticated: {
    de: 'Ihre Anmeldung ist ungültig oder abgelaufen.',
    en: 'Your sign-in is invalid or has expired.',
  },
  forbidden: { de: 'Dafür fehlt Ihnen die Berechtigung.', en: 'You do not have the right to do this.' },
  foreign_origin: {
    de: 'Schleuse wurde unter einer nicht zugelassenen Adresse geöffnet.',
    en: 'Schleuse was opened at an address that is not allowed.',
  },
  other_approver_needed: {
    de: 'Diese Freigabe muss eine andere Person erteilen.',
    en: 'Another person has to give this approval.',
  },
  invalid_grant: {
    de: 'Die Erlaubnis zur Ausführung war ungültig. Nichts wurde ausgeführt.',
    en: 'The leave to execute was invalid. Nothing was done.',
  },
  not_found: { de: 'Diesen Vorgang gibt es nicht mehr.', en: 'This case no longer exists.' },
  stale_hash: {
    de: 'Der Vorgang hat sich geändert und wurde nicht freigegeben. Prüfen Sie den neuen Stand.',
    en: 'The case has changed and was not approved. Check it as it is now.',
  },
  stale_revision: {
    de: 'Jemand hat den Vorgang inzwischen geändert. Prüfen Sie den neuen Stand.',
    en: 'Someone has changed the case meanwhile. Check it as it is now.',
  },
  approval_expired: {
    de: 'Die Frist für diese Freigabe ist abgelaufen.',
    en: 'The time for this approval has run out.',
  },
  wrong_state: { de: 'Über diesen Vorgang wurde inzwischen entschieden.', en: 'This case has been decided meanwhile.' },
  package_altered: {
    de: 'Der gespeicherte Vorgang wurde verändert. Informieren Sie die IT-Sicherheit.',
    en: 'The stored case has been altered. Tell security.',
  },
  call_back_refused: {
    de: 'Dieser Rückruf bestätigt das Konto nicht.',
    en: 'This call-back does not confirm the account.',
  },
  message_too_large: {
    de: 'Diese Mail ist zu groß für Schleuse. Bearbeiten Sie sie von Hand.',
    en: 'This mail is too large for Schleuse. Handle it by hand.',
  },
  request_too_large: { de: 'Die Eingabe ist zu lang.', en: 'The entry is too long.' },
  internal_error: {
    de: 'In Schleuse ist ein Fehler aufgetreten. Die Mail bleibt in Outlook.',
    en: 'Something went wrong in Schleuse. The mail stays in Outlook.',
  },
  store_locked: {
    de: 'Die Datenbank ist gerade belegt. Versuchen Sie es gleich noch einmal.',
    en: 'The database is busy. Try again in a moment.',
  },
  scanner_unavailable: {
    de: 'Der Virenscanner ist nicht erreichbar. Versuchen Sie es später noch einmal.',
    en: 'The virus scanner cannot be reached. Try again later.',
  },
  backend_unreachable: {
    de: 'Schleuse ist nicht erreichbar. Outlook können Sie wie gewohnt nutzen.',
    en: 'Schleuse cannot be reached. You can use Outlook as usual.',
  },
  outlook_missing: {
    de: 'Schleuse hat keine Verbindung zu Outlook. Öffnen Sie das Add-in dort neu.',
    en: 'Schleuse is not connected to Outlook. Open the add-in there again.',
  },
  outlook_too_old: {
    de: 'Diese Outlook-Version ist für Schleuse zu alt. Nutzen Sie Outlook im Web.',
    en: 'This version of Outlook is too old for Schleuse. Use Outlook on the web.',
  },
  outlook_failed: { de: 'Outlook hat die Mail nicht übergeben.', en: 'Outlook did not hand over the mail.' },
  selection_changed: {
    de: 'Inzwischen ist eine andere Mail ausgewählt. Nichts wurde ausgeführt.',
    en: 'Another mail is selected now. Nothing was done.',
  },
  sign_in_failed: { de: 'Die Anmeldung ist nicht gelungen.', en: 'Signing in did not succeed.' },
};

/** Why an approved action did not take effect. */
export const FAILURES: Record<FailureCode, Localized> = {
  package_altered: {
    de: 'Der Vorgang wurde nach der Freigabe verändert. Informieren Sie die IT-Sicherheit.',
    en: 'The case was altered after its approval. Tell security.',
  },
  output_blocked: {
    de: 'Die Ausgangsprüfung hat die Nachricht zurückgehalten. Antworten Sie von Hand.',
    en: 'The output check held the message back. Reply by hand.',
  },
  target_changed: {
    de: 'Der Datensatz hat sich seit der Freigabe geändert. Prüfen Sie ihn im Zielsystem.',
    en: 'The record has changed since the approval. Check it in the target system.',
  },
  target_refused: {
    de: 'Das Zielsystem hat die Aktion abgewiesen. Bearbeiten Sie die Mail von Hand.',
    en: 'The target system refused the action. Handle the mail by hand.',
  },
};
