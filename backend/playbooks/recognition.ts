import type { FieldKind } from '../../shared/case-type.ts';
import type { Language } from '../../shared/primitives.ts';

/**
 * How a document names a value. Each string lists phrases, separated by commas. Case, accents, spaces and punctuation
 * do not count, and "Nr" stands for every spelling of "number".
 */
export interface Labels {
  /** Phrases before or above the value, in ranks from the surest to the vaguest. */
  names: readonly string[];
  /** Phrases anywhere in the value's clause, which count where no name is found. */
  hints?: string;
  /** Phrases before or above a value that make it another one, such as "delivery" for an invoice's date. */
  foreign?: string;
  /** Phrases anywhere in the value's clause that rule it out. */
  vetoes?: string;
  /** Where nothing is named, a value without any foreign label is taken, if there is no doubt which. */
  unlabelled?: boolean;
}

export interface FieldDefinition {
  kind: FieldKind;
  /** What the field holds, in English, for a language model and for the playbook's readers. */
  description: string;
  required: boolean;
  /** For a `flag`: the value that it stands for. */
  value?: string;
  /** Without labels, the field is found only by what the examples teach. A `flag` is found by its `names` alone. */
  labels?: Labels;
}

type TextsByLanguage = Partial<Record<Language, readonly string[]>>;

/**
 * Mails by language. The first line of each is its subject. A field's value is marked as `[SO-1234](orderNumber)`, an
 * order line as `[20](quantity)` and `[AB-10](sku)`.
 */
export interface Examples extends TextsByLanguage {
  /** Sentences that touch the matter without asking for it, such as "This is no complaint". */
  denials?: TextsByLanguage;
}

/** For a case type whose request can be a document by itself, such as an invoice. */
export interface DocumentForm {
  /** The headings of such a document, written like labels. */
  titles: string;
  /** The headings of the documents that such a one refers to, as an invoice does to a delivery note. */
  cites?: string;
  /** The field that numbers the document. It tells two documents in one file from two copies of one. */
  numberField: string;
  /** An e-invoice is such a document, and its values fill the fields of the same names. */
  eInvoice?: boolean;
}

/** The half of a playbook that zone 3 gets. */
export interface Recognition<Fields extends Record<string, FieldDefinition> = Record<string, FieldDefinition>> {
  caseType: string;
  description: string;
  fields: Fields;
  /** What the embedded analyser learns from. A function, so that a start with a trained model need not load them. */
  examples: () => Examples | Promise<Examples>;
  document?: DocumentForm;
  /** The probability from which it is proposed. Low only for a case type that always stops, where a miss costs more. */
  sureFrom?: number;
  /** News about the sender. It stands beside an attached document's request, where any other request replaces it. */
  announcement?: boolean;
}
