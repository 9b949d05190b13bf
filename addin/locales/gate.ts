import type { Localized } from '../../shared/primitives.ts';

/** The output gate's rules that other words can satisfy, by the name that a stop reason carries in `field`. */
export const WORDING_RULES: Record<string, Localized> = {
  link: { de: 'Link oder Webadresse', en: 'Link or web address' },
  address: { de: 'Mailadresse', en: 'Mail address' },
  phone_number: { de: 'Telefonnummer oder lange Zahl', en: 'Phone number or long number' },
  account_number: { de: 'Kontonummer', en: 'Account number' },
  record_number: { de: 'Weitere Belegnummer oder Code', en: 'Further record number or code' },
  internal_id: { de: 'Interne Kennung', en: 'Internal id' },
  forbidden_term: { de: 'Anderer Partner oder interner Begriff', en: 'Another partner or an internal term' },
  markup: { de: 'HTML oder Formatierungscode', en: 'HTML or formatting code' },
  invisible_character: { de: 'Unsichtbares Zeichen', en: 'Invisible character' },
  system_text: { de: 'Anweisung an Software', en: 'Instruction to software' },
};

export const GATE_RULES: Record<string, Localized> = {
  ...WORDING_RULES,
  recipient: { de: 'Kein bestätigter Empfänger', en: 'No confirmed recipient' },
  attachment: { de: 'Nicht zugelassener Anhang', en: 'Attachment that is not released' },
  data_class: { de: 'Interne oder vertrauliche Daten', en: 'Internal or confidential data' },
  foreign_data: { de: 'Daten eines anderen Partners', en: 'Another partner’s data' },
};
