import type { Extraction, PartStatus } from '../../shared/extraction.ts';

/** Raise it with each change that can release other text from the same bytes. */
const PARSER_VERSION = '1';

export function emptyExtraction(status: PartStatus): Extraction {
  return {
    parserVersion: PARSER_VERSION,
    status,
    subject: '',
    segments: [],
    withheld: [],
    parts: [],
    eInvoices: [],
    findings: [],
  };
}
