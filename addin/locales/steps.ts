import type { PartnerMatch } from '../../shared/api.ts';
import type { FieldKind } from '../../shared/case-type.ts';
import type { Localized } from '../../shared/primitives.ts';

export const CALL_BACK = {
  recorded: { de: '{name} hat {phone} angerufen und gesprochen mit:', en: '{name} called {phone} and spoke to:' },
  dial: { de: 'Rufen Sie diese Nummer aus Ihren Stammdaten an:', en: 'Call this number from your records:' },
  notTheMails: {
    de: 'Wählen Sie keine Nummer aus der Mail. Sie kann einem Betrüger gehören.',
    en: 'Do not dial a number from the mail. It may belong to a fraudster.',
  },
  spokeTo: { de: 'Mit wem haben Sie gesprochen?', en: 'Whom did you speak to?' },
  iban: { de: 'Welche IBAN nennt der Partner?', en: 'Which IBAN does the partner name?' },
  ibanHint: {
    de: 'Lassen Sie sich die IBAN vorlesen. Schreiben Sie sie nicht aus der Mail ab.',
    en: 'Have them read it out. Do not copy it from the mail.',
  },
  oldAccount: { de: 'Gilt das bisherige Konto weiter?', en: 'Does the old account stay?' },
  replaced: { de: 'Nein, es wird ersetzt', en: 'No, it is replaced' },
  kept: { de: 'Ja, beide gelten', en: 'Yes, both are valid' },
  afterwards: { de: 'Danach müssen zwei Personen freigeben.', en: 'Two people then have to approve.' },
  save: { de: 'Rückruf speichern', en: 'Save call-back' },
  otherAccount: {
    de: 'Das ist nicht die IBAN aus der Mail. Kein Tippfehler? Dann geben Sie den Vorgang an die IT-Sicherheit weiter.',
    en: 'This is not the IBAN in the mail. No typing error? Then escalate the case to security.',
  },
  unsettledPhone: {
    de: 'Diese Nummer wurde in den letzten 30 Tagen geändert. Ein Rückruf dort zählt noch nicht.',
    en: 'This number was changed within the last 30 days. A call to it does not count yet.',
  },
} satisfies Record<string, Localized>;

export const PARTNER_CHOICE = {
  search: { de: 'Partner suchen', en: 'Search partners' },
  searchExample: { de: 'Name, Ort oder Nummer', en: 'Name, city or number' },
  matches: { de: 'Gefundene Partner', en: 'Partners found' },
  noMatch: { de: 'Kein Partner gefunden.', en: 'No partner found.' },
  choose: { de: 'Zuordnen', en: 'Assign' },
  chooseNote: {
    de: 'Gilt nur für dieses Anliegen. Freigeben muss danach eine andere Person.',
    en: 'For this request only. Someone else then has to approve.',
  },
  scope: { de: 'Was gehört künftig zu diesem Partner?', en: 'What belongs to this partner from now on?' },
  address: { de: 'Nur diese Adresse', en: 'This address only' },
  domain: { de: 'Alle Adressen der Domain', en: 'Every address of the domain' },
  add: { de: 'Zur Freigabe vorlegen', en: 'Submit for approval' },
  addNote: {
    de: 'Gilt auch für künftige Mails. Zwei Personen müssen es freigeben.',
    en: 'For future mail too. Two people have to approve it.',
  },
  chosenByHand: { de: 'Partner von Hand zugeordnet', en: 'Partner assigned by hand' },
  chosenNote: {
    de: 'Der Absender ist für diesen Partner nicht bestätigt. Prüfen Sie, ob die Mail wirklich von ihm kommt.',
    en: 'The sender is not confirmed for this partner. Check that the mail really comes from them.',
  },
  change: { de: 'Anderen Partner wählen', en: 'Choose another partner' },
} satisfies Record<string, Localized>;

export const PARTNER_KINDS: Record<PartnerMatch['kind'], Localized> = {
  supplier: { de: 'Lieferant', en: 'Supplier' },
  customer: { de: 'Kunde', en: 'Customer' },
};

export const REPLY = {
  text: { de: 'Text der Antwort', en: 'Text of the reply' },
  hint: {
    de: 'Ohne Links, Mailadressen, Telefon-, Konto- oder weitere Belegnummern. Gesendet wird erst nach der Freigabe.',
    en: 'No links, mail addresses, or phone, account or further record numbers. It is sent only once approved.',
  },
  draft: { de: 'Vorschlag des Sprachmodells', en: 'The language model’s suggestion' },
  draftNote: {
    de: 'Ungeprüft: Die Mail kann ihn beeinflusst haben. Lesen Sie ihn ganz.',
    en: 'Unchecked: the mail may have influenced it. Read all of it.',
  },
  useDraft: { de: 'Vorschlag übernehmen', en: 'Use the suggestion' },
} satisfies Record<string, Localized>;

export const OTHER_READING = {
  model: { de: 'Das Sprachmodell liest stattdessen:', en: 'The language model reads instead:' },
  embedded: { de: 'Die eingebaute Analyse liest stattdessen:', en: 'The embedded analyser reads instead:' },
  nothing: { de: 'Kein Anliegen', en: 'No request' },
  more: { de: 'und {count} weitere', en: 'and {count} more' },
} satisfies Record<string, Localized>;

export const INVALID_ENTRY: Localized = { de: 'Dieser Wert ist ungültig.', en: 'This value is invalid.' };

/** How to type a value that was refused. */
export const ENTRY_ADVICE: Partial<Record<FieldKind, Localized>> = {
  money: { de: 'Schreiben Sie den Betrag mit Cent, etwa 1.234,50.', en: 'Give the cents too, such as 1,234.50.' },
  currency: { de: 'Nennen Sie das Kürzel, etwa EUR.', en: 'Give the code, such as EUR.' },
  iban: { de: 'Prüfen Sie die IBAN auf Tippfehler.', en: 'Check the IBAN for typing errors.' },
};
