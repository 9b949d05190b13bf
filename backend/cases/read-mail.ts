import type { Extraction } from '../../shared/extraction.ts';
import type { MalwareVerdict } from '../../shared/original.ts';
import { Proposal } from '../../shared/proposal.ts';
import type { ModelAnalyser } from '../analysis/model/model-analyser.ts';
import { emptyExtraction } from '../extraction/empty-extraction.ts';
import type { Extractor } from '../extraction/extractor.ts';
import { logFailure } from '../operations/log.ts';

export interface Analyser {
  /** Whatever it returns is parsed before anything believes it. */
  analyse(input: Pick<Extraction, 'segments' | 'eInvoices'>): unknown;
}

export interface Readers {
  extractor: Extractor;
  analyser: Analyser;
  model?: ModelAnalyser | undefined;
}

/** Known malware is not handed to a parser, sandboxed or not. */
const NOT_PARSED: Extraction = { ...emptyExtraction('malware'), parserVersion: 'none' };

/** Zone 2. */
export async function extract(
  { extractor }: Readers,
  { malware, ...input }: { bytes: Uint8Array; documentName?: string; malware: MalwareVerdict },
): Promise<Extraction> {
  return malware === 'infected' ? NOT_PARSED : extractor.extract(input);
}

/** Zone 3, which gets the released text and nothing else. */
export async function analyse({ analyser }: Readers, { segments, eInvoices }: Extraction): Promise<Proposal> {
  try {
    return Proposal.parse(await analyser.analyse({ segments, eInvoices }));
  } catch (error) {
    logFailure('analysis_failed', error);
    return { analyser: 'none', requests: [], unsure: true, failed: true };
  }
}
