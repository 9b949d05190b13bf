import type { Extraction, Finding, Segment, SegmentRole, Withheld } from '../../shared/extraction.ts';
import { writeEInvoice } from './e-invoice-segment.ts';
import type { EInvoiceValues, HiddenText, Reading, VisibleText } from './reader.ts';

/** Where text comes from, and the extraction that it goes to. */
export interface Place {
  extraction: Extraction;
  partId: string | null;
  channel: string;
}

type Locate = (offset: number) => Withheld['anchor'];

export function addFinding(place: Place, finding: Pick<Finding, 'code' | 'severity'>): void {
  const { extraction, partId, channel } = place;
  extraction.findings.push({ ...finding, channel, ...(partId && { partId }) });
}

function withhold({ extraction, partId, channel }: Place, hidden: HiddenText, anchor: Withheld['anchor']): void {
  const { text, technique, visibility } = hidden;
  const id = `w${extraction.withheld.length + 1}`;
  extraction.withheld.push({ id, partId, channel, technique, visibility, text, ...(anchor && { anchor }) });
}

function releaseVisible({ extraction, partId }: Place, visible: VisibleText, role: SegmentRole): Locate {
  if (!visible.text.trim()) return () => undefined;
  const segment: Segment = { ...visible, id: `s${extraction.segments.length + 1}`, partId, role };
  extraction.segments.push(segment);
  return (offset) => ({ segmentId: segment.id, offset });
}

/** Releases a subject or a name, and returns it cleaned. */
export function releaseLine(place: Place, text: string, role: SegmentRole): string {
  releaseVisible(place, { text }, role);
  return text;
}

export function releaseReading(place: Place, reading: Reading, roleOf: (text: VisibleText) => SegmentRole): void {
  const locators = reading.visible.map((visible) => releaseVisible(place, visible, roleOf(visible)));
  for (const hidden of reading.hidden) {
    withhold(place, hidden, hidden.anchor && locators[hidden.anchor.index]?.(hidden.anchor.offset));
  }
  for (const finding of reading.findings ?? []) addFinding(place, finding);
}

export function releaseEInvoice(place: Place & { partId: string }, invoice: EInvoiceValues, shownIn?: string): void {
  const { extraction, partId } = place;
  const id = `s${extraction.segments.length + 1}`;
  const { text, values } = writeEInvoice(invoice, id, (value) => value);
  extraction.segments.push({ id, partId, role: 'e_invoice', text });
  extraction.eInvoices.push({ partId, ...(shownIn && { shownInPartId: shownIn }), syntax: invoice.syntax, values });
}
