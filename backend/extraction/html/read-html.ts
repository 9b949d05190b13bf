import type { Reading } from '../reader.ts';
import { createCascade } from './cascade.ts';
import { collect } from './collect.ts';
import { parseDocument } from './document.ts';
import { gather } from './gather.ts';
import { judgeClients } from './judge-clients.ts';
import { createStepCounter } from './limits.ts';
import { transcribe } from './transcript.ts';
import { mergeVariants } from './variants.ts';

/** Releases the text that every mail client shows and withholds the rest. Throws `UnreadablePart` past a limit. */
export function readHtml(html: string): Reading {
  const spend = createStepCounter();
  const document = parseDocument(html, spend);
  const gathered = gather(document, spend);
  const cascade = createCascade(document, gathered.sheet, spend);
  const context = { sheet: gathered.sheet, spend };
  const judgement = judgeClients(document, gathered, cascade, context);
  const { items, hasMisleadingLink } = collect(document.children, { ...context, gathered, cascade, judgement });
  const reading = transcribe(mergeVariants(items, judgement.allClients));
  return hasMisleadingLink ? { ...reading, findings: [{ code: 'link_mismatch', severity: 'info' }] } : reading;
}
