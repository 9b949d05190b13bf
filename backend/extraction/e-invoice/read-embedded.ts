import { shareFoundIn } from '../pdf/vocabulary.ts';
import { type EInvoiceValues, type HiddenText, type Reading, type SourceFile, UnreadablePart } from '../reader.ts';
import { decodeText } from '../text/decode-text.ts';
import { parseXml } from '../xml/parse-xml.ts';
import { contradictsPage } from './compare-with-page.ts';
import { attachmentsOf, parseEInvoice } from './parse-e-invoice.ts';
import { listTexts } from './read-xml.ts';

/** Shorter texts are codes, names and units. */
const SENTENCE = /\p{L}{2}\P{L}*\s\P{L}*\p{L}+\P{L}+\p{L}+\P{L}+\p{L}/u;
const MAX_SENTENCE_SEARCH = 200;
/** Above this share of its words, a note merely repeats the page. */
const REPEATED_SHARE = 0.8;
/** Longer comments are licence terms, which read like requests. They are dropped without a report. */
const MAX_COMMENT_LENGTH = 1000;
const E_INVOICE_NAME = /^(?:factur-x|zugferd-invoice|xrechnung)\.xml$/i;

type Embedded = Pick<Reading, 'hidden' | 'eInvoice' | 'findings' | 'files'>;

function describe({ invoiceNumber, total, currency, payeeIbans }: EInvoiceValues): string {
  return [invoiceNumber, total, currency, ...payeeIbans].filter(Boolean).join(' ');
}

/** XML inside a PDF, which its reader does not see. Only values that the page does not contradict are released. */
export function readEmbeddedXml(file: SourceFile, page: string): Embedded {
  try {
    return readAgainstPage(file, page);
  } catch (error) {
    if (!(error instanceof UnreadablePart)) throw error;
    // As a part of its own, a damaged e-invoice gets its status while the page stays readable.
    if (E_INVOICE_NAME.test(file.name)) return { hidden: [], files: [file] };
    return {
      hidden: [{ text: decodeText(file), technique: 'embedded_file', visibility: 'hidden' }],
    };
  }
}

function readAgainstPage({ bytes }: SourceFile, page: string): Embedded {
  const comments: string[] = [];
  const root = parseXml(bytes, { onComment: (text) => comments.push(text) });
  const texts = comments.filter((text) => text.length <= MAX_COMMENT_LENGTH);
  const eInvoice = parseEInvoice(root);
  for (const [, text] of listTexts(root)) texts.push(text);
  const shareOnPage = shareFoundIn(page);
  const technique = eInvoice ? 'e_invoice_text' : 'embedded_file';
  const hidden = [...new Set(texts)]
    .filter((text) => SENTENCE.test(text.trim().slice(0, MAX_SENTENCE_SEARCH)) && shareOnPage(text) < REPEATED_SHARE)
    .map((text): HiddenText => ({ text: text.trim(), technique, visibility: 'hidden' }));
  if (!eInvoice) return { hidden };
  const files = attachmentsOf(root);
  if (!contradictsPage(eInvoice, page)) return { hidden, eInvoice, files };
  hidden.push({ text: describe(eInvoice), technique: 'e_invoice_values', visibility: 'hidden' });
  return { hidden, files, findings: [{ code: 'e_invoice_mismatch', severity: 'critical' }] };
}
