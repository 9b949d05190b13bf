import type { Extraction, Finding, Mark, PageLayout, SegmentRole, Withheld } from '../../shared/extraction.ts';
import { WORD_BOX_LENGTH } from '../../shared/word-box.ts';
import { writeEInvoice } from './e-invoice-segment.ts';
import type { EInvoiceValues, HiddenText, Reading, VisibleText } from './reader.ts';
import { findRoles, isForwardSubject, type Stretch } from './text/find-roles.ts';
import { cleanText } from './unicode/clean-text.ts';
import type { Draft } from './unicode/draft.ts';

/** Where text comes from, and the extraction that it goes to. */
export interface Place {
  extraction: Extraction;
  partId: string | null;
  channel: string;
}

type Locate = (offset: number) => Withheld['anchor'];

/** Stops text that is encoded again and again. What lies deeper stays withheld as it is. */
const MAX_DECODING_DEPTH = 3;
/** A name or subject is shown in lists and logs. No client writes a longer one. */
const MAX_LINE_LENGTH = 2000;

/** Adds a finding, unless the part has its like already. */
export function addFinding(place: Place, finding: Omit<Finding, 'channel' | 'partId'>): void {
  const { extraction, partId, channel } = place;
  const isKnown = extraction.findings.some(
    (known) =>
      known.code === finding.code &&
      known.severity === finding.severity &&
      known.channel === channel &&
      (known.partId ?? null) === partId,
  );
  if (!isKnown) extraction.findings.push({ ...finding, channel, ...(partId && { partId }) });
}

function withhold(place: Place, hidden: HiddenText, anchor: Withheld['anchor'], depth = 0): void {
  const { extraction, partId, channel } = place;
  const { technique, visibility } = hidden;
  const draft = cleanText(hidden.text);
  const text = draft.text.trim() || (draft.smuggled.some((inner) => inner.text === hidden.text) ? hidden.text : '');
  const id = `w${extraction.withheld.length + 1}`;
  if (text) extraction.withheld.push({ id, partId, channel, technique, visibility, text, ...(anchor && { anchor }) });
  for (const inner of draft.smuggled) {
    if (inner.text === hidden.text) continue;
    if (depth < MAX_DECODING_DEPTH) withhold(place, { ...inner, visibility: 'hidden' }, anchor, depth + 1);
  }
}

function withholdSmuggled(place: Place, draft: Draft, locate: Locate): void {
  if (draft.isObfuscated) addFinding(place, { code: 'obfuscated_text', severity: 'warning' });
  for (const passage of draft.smuggled) withhold(place, { ...passage, visibility: 'hidden' }, locate(passage.offset));
}

function moveMarks(marks: Mark[], draft: Draft, { start, end }: Stretch): Mark[] {
  const move = (offset: number): number => Math.min(Math.max(draft.locate(offset), start), end) - start;
  return marks
    .map((mark) => ({ kind: mark.kind, start: move(mark.start), end: move(mark.end) }))
    .filter((mark) => mark.end > mark.start);
}

function moveLayout(layout: PageLayout, draft: Draft): PageLayout {
  const wordBoxes = layout.wordBoxes.map((value, index) => (index % WORD_BOX_LENGTH < 2 ? draft.locate(value) : value));
  return { ...layout, wordBoxes };
}

function releaseVisible(place: Place, visible: VisibleText, role: SegmentRole): Locate {
  const { extraction, partId } = place;
  const { page, layout, recognised } = visible;
  const draft = cleanText(visible.text);
  const isForward = isForwardSubject(extraction.subject);
  const whole = {
    role: role === 'quoted' && isForward ? 'forwarded' : role,
    start: 0,
    end: draft.text.length,
  } as const;
  const stretches = (role === 'body' && !layout ? findRoles(draft.text, isForward) : [whole]).flatMap((stretch) => {
    const text = draft.text.slice(stretch.start, stretch.end);
    if (!text.trim()) return [];
    const id = `s${extraction.segments.length + 1}`;
    const marks = moveMarks(visible.marks ?? [], draft, stretch);
    extraction.segments.push({
      ...{ id, partId, role: stretch.role, text },
      ...(page && { page }),
      ...(layout && { layout: moveLayout(layout, draft) }),
      ...(recognised && { recognised }),
      ...(marks.length > 0 && { marks }),
    });
    return { ...stretch, id };
  });
  const locate: Locate = (offset) => {
    const found = stretches.findLast(({ start }) => start <= offset) ?? stretches[0];
    return found && { segmentId: found.id, offset: Math.max(0, Math.min(offset, found.end) - found.start) };
  };
  withholdSmuggled(place, draft, locate);
  return (offset) => locate(draft.locate(offset));
}

/** Releases a subject or a name, and returns it cleaned. */
export function releaseLine(place: Place, text: string, role: SegmentRole): string {
  const { segments } = place.extraction;
  const count = segments.length;
  releaseVisible(place, { text: text.replace(/[\t\n\v\f\r\u0085\u2028\u2029]+/g, ' ').trim() }, role);
  return segments[count]?.text.slice(0, MAX_LINE_LENGTH).replace(/\p{Cs}$/u, '') ?? '';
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
  const { text, values } = writeEInvoice(invoice, id, (value) => {
    const draft = cleanText(value);
    withholdSmuggled(place, draft, () => undefined);
    return draft.text.replace(/\s+/g, ' ').trim();
  });
  extraction.segments.push({ id, partId, role: 'e_invoice', text });
  extraction.eInvoices.push({ partId, ...(shownIn && { shownInPartId: shownIn }), syntax: invoice.syntax, values });
}
