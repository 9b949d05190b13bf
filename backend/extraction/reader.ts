import type { EInvoice, Finding, Mark, PageLayout, PartStatus, SegmentRole } from '../../shared/extraction.ts';

export interface SourceFile {
  name: string;
  bytes: Uint8Array;
  /** From the MIME header, for text formats. */
  charset?: string;
  /** From the MIME header. It only chooses among the kinds of text, which bytes alone cannot tell apart. */
  declaredType?: string;
  /** Shown inside the message's body. */
  inline?: boolean;
  /** The message ends in the middle of this file. */
  cutOff?: boolean;
}

/** Text that the reader sees, before Unicode cleaning. */
export interface VisibleText {
  text: string;
  /** Where it is left out, the place decides: `body` in a message, `document` in an attachment. */
  role?: SegmentRole;
  page?: number;
  layout?: PageLayout;
  recognised?: true;
  marks?: Mark[];
}

export interface HiddenText {
  text: string;
  technique: string;
  visibility: 'hidden' | 'uncertain';
  /** An index into the reading's `visible`, and an offset in that text. */
  anchor?: { index: number; offset: number };
}

/** In canonical form: see `EInvoice`. */
export interface EInvoiceValues {
  syntax: EInvoice['syntax'];
  invoiceNumber?: string;
  invoiceDate?: string;
  total?: string;
  currency?: string;
  payeeIbans: string[];
  orderNumber?: string;
  dueDate?: string;
  creditNote: boolean;
}

export interface Reading {
  visible: VisibleText[];
  hidden: HiddenText[];
  /** Files inside this one. Each becomes a part and is read in turn. */
  files?: SourceFile[];
  findings?: Pick<Finding, 'code' | 'severity'>[];
  eInvoice?: EInvoiceValues;
  /** For a file that is a message itself. */
  message?: { subject: string; displayName: string; headers?: string };
  /** Not worth reading, such as a logo. */
  incidental?: true;
  /** The message ends early. What there is of it is listed, under the status `corrupt`. */
  cutOff?: true;
  /** Where one reader serves a family, such as all zip files: what this file turned out to be. */
  mediaType?: string;
  channel?: string;
}

/** Shared by all parts of one mail, so that many small bombs count as one large one. */
export interface Budget {
  /** Call before inflating. Throws `UnreadablePart('too_large')` once the mail's allowance is spent. */
  unpack(byteCount: number): void;
  /** Call after each page or picture of a long read. A part that stays silent for too long counts as hanging. */
  keepAlive?(): void;
}

/** Reads a file whole or throws `UnreadablePart`. Any other error counts as `corrupt`. */
export type Reader = (file: SourceFile, budget: Budget) => Reading | Promise<Reading>;

export class UnreadablePart extends Error {
  readonly status: Exclude<PartStatus, 'extracted'>;
  /** Where the reader knows better than the first bytes tell. */
  readonly mediaType: string | undefined;

  constructor(status: Exclude<PartStatus, 'extracted'>, message: string, mediaType?: string) {
    super(message);
    this.name = 'UnreadablePart';
    this.status = status;
    this.mediaType = mediaType;
  }
}
