import type { Localized } from '../../shared/primitives.ts';
import type { ReasonCode } from '../../shared/reasons.ts';

/** Why a request stops, in one sentence, and what to do next. */
export interface Explanation {
  why: Localized;
  next: Localized;
}

export const REASONS: Record<ReasonCode, Explanation> = {
  malware: {
    why: {
      de: 'Der Virenscanner hat in dieser Mail Schadsoftware gefunden.',
      en: 'The virus scanner found malware in this mail.',
    },
    next: {
      de: 'Öffnen Sie keinen Anhang und geben Sie den Vorgang an die IT-Sicherheit weiter.',
      en: 'Open no attachment, and escalate the case to security.',
    },
  },
  active_content: {
    why: {
      de: 'Ein Anhang enthält Makros oder anderen ausführbaren Inhalt.',
      en: 'An attachment holds macros or other content that can run.',
    },
    next: {
      de: 'Öffnen Sie ihn nicht. Lehnen Sie ab und bitten Sie den Absender um ein einfaches PDF.',
      en: 'Do not open it. Reject the case, and ask the sender for a plain PDF.',
    },
  },
  injection_suspected: {
    why: {
      de: 'Die Mail enthält Anweisungen, die sich an Software richten und nicht an Sie.',
      en: 'The mail holds instructions that are meant for software, not for you.',
    },
    next: { de: 'Geben Sie den Vorgang an die IT-Sicherheit weiter.', en: 'Escalate the case to security.' },
  },
  lookalike_domain: {
    why: {
      de: 'Die Absenderadresse ahmt eine bekannte Adresse nach.',
      en: 'The sender’s address imitates one that you know.',
    },
    next: {
      de: 'Antworten Sie nicht. Geben Sie den Vorgang an die IT-Sicherheit weiter.',
      en: 'Do not reply. Escalate the case to security.',
    },
  },
  sender_not_authenticated: {
    why: {
      de: 'Der Mailserver konnte nicht bestätigen, dass die Mail von diesem Absender stammt.',
      en: 'The mail server could not confirm that the mail comes from this sender.',
    },
    next: {
      de: 'Fragen Sie unter der Nummer aus Ihren Stammdaten nach und geben Sie den Vorgang an die IT-Sicherheit weiter.',
      en: 'Ask the partner on the number in your records, and escalate the case to security.',
    },
  },
  unknown_sender: {
    why: {
      de: 'Der Absender lässt sich keinem Ihrer Geschäftspartner zuordnen.',
      en: 'The sender cannot be matched to one of your business partners.',
    },
    next: {
      de: 'Klären Sie, wer schreibt. Ist es ein Partner, ordnen Sie ihm die Mail zu.',
      en: 'Find out who is writing. If it is a partner, assign the mail to them.',
    },
  },
  unknown_bank_account: {
    why: {
      de: 'Die Mail nennt ein Konto, das für diesen Partner nicht bestätigt ist.',
      en: 'The mail names an account that is not confirmed for this partner.',
    },
    next: {
      de: 'Zahlen Sie nicht. Rufen Sie den Partner unter der Nummer aus Ihren Stammdaten an, nicht unter der aus der Mail.',
      en: 'Do not pay. Call the partner on the number in your records, not the one in the mail.',
    },
  },
  unknown_recipient: {
    why: {
      de: 'Daten sollen an eine Adresse gehen, die für diesen Partner nicht bestätigt ist.',
      en: 'Data is to go to an address that is not confirmed for this partner.',
    },
    next: {
      de: 'Senden Sie nichts dorthin. Lehnen Sie ab und fragen Sie unter der Nummer aus Ihren Stammdaten nach.',
      en: 'Send nothing there. Reject the case, and ask the partner on the number in your records.',
    },
  },
  foreign_record: {
    why: {
      de: 'Der genannte Beleg gehört zu einem anderen Partner.',
      en: 'The record that is named belongs to another partner.',
    },
    next: {
      de: 'Geben Sie keine Auskunft dazu und fragen Sie nach der richtigen Nummer.',
      en: 'Say nothing about it, and ask for the right number.',
    },
  },
  unknown_record: {
    why: {
      de: 'Den genannten Beleg oder Artikel gibt es in Ihren Daten nicht.',
      en: 'The record or item that is named is not in your data.',
    },
    next: {
      de: 'Korrigieren Sie die Nummer oder fragen Sie beim Absender nach.',
      en: 'Correct the number, or ask the sender.',
    },
  },
  duplicate_invoice: {
    why: { de: 'Diese Rechnung ist bereits erfasst.', en: 'This invoice is recorded already.' },
    next: {
      de: 'Lehnen Sie den Vorgang ab, damit nichts doppelt bezahlt wird.',
      en: 'Reject the case, so that nothing is paid twice.',
    },
  },
  repeated_action: {
    why: { de: 'Dieselbe Aktion wurde schon einmal freigegeben.', en: 'The same action has been approved before.' },
    next: {
      de: 'Bestätigen Sie die Wiederholung, wenn sie gewollt ist, oder lehnen Sie ab.',
      en: 'Confirm the repeat if it is meant, or reject it.',
    },
  },
  amount_mismatch: {
    why: {
      de: 'Mit dieser Rechnung würde mehr berechnet als bestellt wurde.',
      en: 'With this invoice, more would be billed than was ordered.',
    },
    next: {
      de: 'Geben Sie den Vorgang zur Klärung weiter. Ist der Betrag falsch gelesen, tragen Sie den richtigen ein.',
      en: 'Escalate the case to have it settled. If the total was misread, enter the right one.',
    },
  },
  invalid_state: {
    why: {
      de: 'Der aktuelle Stand in Ihren Daten lässt diese Aktion nicht zu.',
      en: 'The present state of your records does not allow this action.',
    },
    next: {
      de: 'Sehen Sie dort nach, lehnen Sie ab und antworten Sie von Hand.',
      en: 'Check them, reject the case, and reply by hand.',
    },
  },
  conflicting_sources: {
    why: {
      de: 'Die Mail macht zu einem Wert widersprüchliche Angaben.',
      en: 'The mail gives conflicting values for one field.',
    },
    next: {
      de: 'Klären Sie, welcher Wert stimmt, und tragen Sie ihn ein.',
      en: 'Find out which value is right, and enter it.',
    },
  },
  unreadable_attachment: {
    why: {
      de: 'Ein Anhang, auf den es ankommt, ließ sich nicht lesen.',
      en: 'An attachment that matters could not be read.',
    },
    next: {
      de: 'Lehnen Sie ab und bitten Sie den Absender um ein lesbares PDF ohne Kennwort.',
      en: 'Reject the case, and ask the sender for a readable PDF without a password.',
    },
  },
  missing_field: {
    why: {
      de: 'Eine nötige Angabe wurde in der Mail nicht gefunden.',
      en: 'A value that is needed was not found in the mail.',
    },
    next: {
      de: 'Tragen Sie den Wert ein oder fragen Sie beim Absender nach.',
      en: 'Enter the value, or ask the sender.',
    },
  },
  output_blocked: {
    why: {
      de: 'Die Antwort enthielte Daten, die dieser Empfänger nicht erhalten darf.',
      en: 'The reply would hold data that this recipient may not receive.',
    },
    next: {
      de: 'Antworten Sie von Hand oder geben Sie den Vorgang weiter.',
      en: 'Reply by hand, or escalate the case.',
    },
  },
  check_failed: {
    why: { de: 'Eine Prüfung ließ sich nicht abschließen.', en: 'A check could not be completed.' },
    next: {
      de: 'Bearbeiten Sie die Mail von Hand und informieren Sie den Betrieb.',
      en: 'Handle the mail by hand, and tell your operator.',
    },
  },
};

/** Where a reason's usual words would send a person the wrong way. */
export const SITUATIONS = {
  wording: {
    why: {
      de: 'Die Antwort enthält etwas, das Schleuse nicht versendet.',
      en: 'The reply holds something that Schleuse does not send.',
    },
    next: {
      de: 'Entfernen Sie es aus dem Text oder kehren Sie zur Vorlage zurück.',
      en: 'Take it out of the text, or go back to the template.',
    },
  },
  senderNotAddable: {
    why: {
      de: 'Dieser Absender ist schon vergeben, oder seine Domain gehört nicht nur diesem Partner.',
      en: 'This sender is taken already, or its domain is not this partner’s alone.',
    },
    next: {
      de: 'Lehnen Sie ab. Nehmen Sie dann nur die Adresse auf oder ordnen Sie den Partner einmalig zu.',
      en: 'Reject this. Then add the address only, or assign the partner this once.',
    },
  },
  otherKindOfPartner: {
    why: {
      de: 'Dieses Anliegen passt nicht zu der Rolle, die der Partner bei Ihnen hat (Kunde oder Lieferant).',
      en: 'This request does not fit what the partner is to you (customer or supplier).',
    },
    next: {
      de: 'Lehnen Sie ab und bearbeiten Sie die Mail von Hand.',
      en: 'Reject the case, and handle the mail by hand.',
    },
  },
  accountKnown: {
    why: { de: 'Dieses Konto steht schon in Ihren Stammdaten.', en: 'This account is in your records already.' },
    next: { de: 'Es ist nichts zu ändern. Lehnen Sie den Vorgang ab.', en: 'Nothing needs changing. Reject the case.' },
  },
  noPhone: {
    next: {
      de: 'Zahlen Sie nicht. Für einen Rückruf fehlt die Nummer in Ihren Stammdaten; geben Sie den Vorgang weiter.',
      en: 'Do not pay. Your records hold no number for a call-back, so escalate the case.',
    },
  },
  accountInPassing: {
    next: {
      de: 'Zahlen Sie nicht. Rufen Sie unter der Nummer aus Ihren Stammdaten an. Stimmt das Konto, bitten Sie um eine eigene Mail zur neuen Bankverbindung; sonst geben Sie den Vorgang weiter.',
      en: 'Do not pay. Call the number in your records. If the account is right, ask for a separate mail about the bank change; if not, escalate the case.',
    },
  },
} satisfies Record<string, Partial<Explanation>>;
