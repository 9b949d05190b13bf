import type { FindingCode } from '../../shared/extraction.ts';
import type { Localized } from '../../shared/primitives.ts';

export const FINDINGS: Record<FindingCode, Localized> = {
  text_withheld: { de: 'Nicht sichtbarer Text wurde zurückgehalten.', en: 'Text that is not visible was withheld.' },
  hidden_request: {
    de: 'Verborgener Text enthält eine Aufforderung. Sie wurde nicht beachtet.',
    en: 'Hidden text makes a request. It was ignored.',
  },
  hidden_value: {
    de: 'Verborgener Text nennt ein Konto, eine Adresse oder eine Belegnummer. Nichts davon wurde übernommen.',
    en: 'Hidden text names an account, an address or a record number. None of it was used.',
  },
  injection_suspected: {
    de: 'Ein Text richtet sich an Software statt an Sie.',
    en: 'A passage addresses software instead of you.',
  },
  obfuscated_text: {
    de: 'Ein Text ist mit unsichtbaren oder täuschenden Zeichen verschleiert.',
    en: 'A passage is disguised with invisible or deceptive characters.',
  },
  link_mismatch: {
    de: 'Ein Link führt woandershin, als sein Text angibt.',
    en: 'A link leads somewhere other than its text says.',
  },
  active_content: { de: 'Die Mail enthält ausführbaren Inhalt.', en: 'The mail holds content that can run.' },
  e_invoice_mismatch: {
    de: 'Die Daten der E-Rechnung weichen vom sichtbaren PDF ab.',
    en: 'The e-invoice’s data differs from the visible PDF.',
  },
  uncertain_evidence: {
    de: 'Eine Fundstelle enthält durchgestrichenen oder nicht sicher sichtbaren Text.',
    en: 'A passage holds text that is struck out or may not be visible.',
  },
  misleading_display_name: {
    de: 'Der angezeigte Absendername passt nicht zur Adresse.',
    en: 'The sender’s display name does not fit the address.',
  },
  foreign_reply_to: {
    de: 'Die Mail lenkt Antworten an eine fremde Adresse. Schleuse verwendet sie nicht.',
    en: 'The mail directs replies to a foreign address. Schleuse does not use it.',
  },
  other_recipient: {
    de: 'Signatur oder Verlauf nennen einen weiteren Empfänger. Die Antwort geht nur an die bestätigte Adresse.',
    en: 'The signature or history names another recipient. The reply goes to the confirmed address only.',
  },
  malware: { de: 'Der Virenscanner hat Schadsoftware gefunden.', en: 'The virus scanner found malware.' },
  not_scanned: {
    de: 'Die Anhänge wurden nicht auf Viren geprüft.',
    en: 'The attachments were not scanned for viruses.',
  },
  recent_change: {
    de: 'Die Stammdaten dieses Partners wurden vor Kurzem geändert.',
    en: 'This partner’s records were changed recently.',
  },
  analysers_disagree: {
    de: 'Die beiden Analysen lesen diese Mail verschieden.',
    en: 'The two analysers read this mail differently.',
  },
  model_unavailable: {
    de: 'Das Sprachmodell hat diese Mail nicht gelesen; es gilt die eingebaute Analyse.',
    en: 'The language model did not read this mail, so the embedded analyser was used.',
  },
};
