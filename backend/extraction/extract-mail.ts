import type { Extraction, Part, SegmentRole } from '../../shared/extraction.ts';
import { type Allowance, createAllowance } from './allowance.ts';
import type { SeparateEInvoice } from './e-invoice/compare-with-neighbours.ts';
import { emptyExtraction } from './empty-extraction.ts';
import { MAX_INPUT_BYTES, MAX_NESTING, MAX_PASSAGES } from './limits.ts';
import { type Failure, failed, type Outcome, readFile } from './read-file.ts';
import type { Reading, SourceFile, VisibleText } from './reader.ts';
import { addFinding, releaseEInvoice, releaseLine, releaseReading } from './release.ts';
import { sniffMediaType } from './sniff-media-type.ts';
import { judge } from './suspicion/judge.ts';

export interface ExtractionInput {
  bytes: Uint8Array;
  /** Set for a bare file. A `.msg` is then the message itself; anything else is an empty message's only attachment. */
  documentName?: string;
}

/** How the sandbox follows the work, so that it can blame a hang or crash on one part and read the rest again. */
export interface Supervision {
  /** Parts that brought a parser down before. They are listed and not read. */
  faults?: Record<string, Failure>;
  /** Called before a part is read, and while that makes headway. Null stands for the mail as a whole. */
  onProgress?: (partId: string | null) => void;
}

interface Job extends Supervision {
  extraction: Extraction;
  allowance: Allowance;
  channels: Map<string | null, string>;
  separateEInvoices: SeparateEInvoice[];
}

interface Parent {
  part?: Part;
  depth: number;
  /** Inside an attached message, whose words are not the sender's. */
  forwarded: boolean;
}

const FIRST_PART_ID = 'p1';

async function read(job: Job, file: SourceFile, partId: string | null, mediaType: string): Promise<Outcome> {
  const fault = partId && job.faults?.[partId];
  if (fault) return failed(fault, mediaType);
  const keepAlive = (): void => job.onProgress?.(partId);
  if (partId) keepAlive();
  const outcome = await readFile(file, mediaType, { unpack: job.allowance.unpack, keepAlive });
  return job.allowance.admit(outcome.reading) ? outcome : failed('too_large', outcome.mediaType);
}

function roleInPart({ role }: VisibleText, reading: Reading, forwarded: boolean): SegmentRole {
  if (reading.message) return 'forwarded';
  return role && role !== 'document' ? (forwarded ? 'forwarded' : role) : 'document';
}

async function addPart(job: Job, file: SourceFile, id: string, parent: Parent, known?: Outcome): Promise<void> {
  const { extraction } = job;
  const sniffed = known?.mediaType ?? (await sniffMediaType(file));
  const { status, mediaType, channel, reading } =
    known ?? (parent.depth < MAX_NESTING ? await read(job, file, id, sniffed) : failed('too_large', sniffed));
  const place = { extraction, partId: id, channel };
  const name = releaseLine({ ...place, channel: 'file_name' }, file.name, 'file_name');
  const parentId = parent.part?.id ?? null;
  const part = { id, parentId, name, mediaType, size: file.bytes.length, status, incidental: !!reading.incidental };
  extraction.parts.push(part);
  job.channels.set(id, channel);
  if (status === 'blocked') addFinding(place, { code: 'active_content', severity: 'critical' });
  if (reading.message) {
    releaseLine(place, reading.message.subject, 'forwarded');
    releaseLine(place, reading.message.displayName, 'forwarded');
  }
  releaseReading(place, reading, (visible) => roleInPart(visible, reading, parent.forwarded));
  if (reading.eInvoice) {
    const shownIn = [part, parent.part].find((candidate) => candidate?.mediaType === 'application/pdf');
    releaseEInvoice(place, reading.eInvoice, shownIn?.id);
    if (!shownIn) job.separateEInvoices.push({ place, name, values: reading.eInvoice });
  }
  await addParts(job, reading, { part, depth: parent.depth + 1, forwarded: parent.forwarded || !!reading.message });
}

/** Ids spell the path, so that they stay the same when a mail is read again without one of its parts. */
async function addParts(job: Job, { files = [] }: Reading, parent: Parent): Promise<void> {
  const prefix = parent.part ? `${parent.part.id}.` : 'p';
  for (const [index, file] of files.entries()) await addPart(job, file, `${prefix}${index + 1}`, parent);
}

async function addMessage(job: Job, { status, reading }: Outcome): Promise<void> {
  const { extraction } = job;
  const place = { extraction, partId: null, channel: 'body' };
  const { subject = '', displayName = '', headers } = reading.message ?? {};
  extraction.status = status;
  extraction.subject = releaseLine({ ...place, channel: 'subject' }, subject, 'subject');
  if (headers) extraction.containerHeaders = headers;
  releaseLine({ ...place, channel: 'display_name' }, displayName, 'display_name');
  releaseReading(place, reading, ({ role }) => role ?? 'body');
  await addParts(job, reading, { depth: 0, forwarded: false });
}

async function addDocument(job: Job, file: SourceFile): Promise<void> {
  const outcome = await read(job, file, FIRST_PART_ID, await sniffMediaType(file));
  const isOutlookMessage = outcome.reading.message && outcome.mediaType !== 'message/rfc822';
  if (!isOutlookMessage) return addPart(job, file, FIRST_PART_ID, { depth: 0, forwarded: false }, outcome);
  return addMessage(job, outcome);
}

/** Zone 2's whole work, in this process. Mail from outside goes through `createExtractor`, which runs it sandboxed. */
export async function extractMail(input: ExtractionInput, supervision: Supervision = {}): Promise<Extraction> {
  const { bytes, documentName } = input;
  if (bytes.length > MAX_INPUT_BYTES) return emptyExtraction('too_large');
  const job: Job = {
    ...supervision,
    extraction: emptyExtraction('extracted'),
    allowance: createAllowance(),
    channels: new Map(),
    separateEInvoices: [],
  };
  if (documentName === undefined) await addMessage(job, await read(job, { name: '', bytes }, null, 'message/rfc822'));
  else await addDocument(job, { name: documentName, bytes });
  // Parting by role and decoding can make many passages of one.
  if (job.extraction.segments.length + job.extraction.withheld.length > 2 * MAX_PASSAGES)
    return emptyExtraction('too_large');
  job.onProgress?.(null);
  if (job.separateEInvoices.length > 0) {
    const { compareWithNeighbours } = await import('./e-invoice/compare-with-neighbours.ts');
    compareWithNeighbours(job.extraction, job.separateEInvoices);
  }
  judge(job.extraction, (partId) => job.channels.get(partId) ?? 'body');
  return job.extraction;
}
