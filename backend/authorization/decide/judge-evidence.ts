import type { Extraction, Finding, Segment } from '../../../shared/extraction.ts';
import type { Passage } from '../../../shared/primitives.ts';

/** Words that turn a request round from any distance. */
const REVERSING =
  /(?<!\p{L})(?:nicht|kein\p{L}{0,2}|nie(?:mals)?|nein|ungültig|hinfällig|not|no|never|\p{L}{2,6}n['’]t|void|pas|niet|non)(?!\p{L})/iu;
/** Longer uncertain text is a block of its own, such as a footer for phones, and no word dropped into a sentence. */
const MAX_INSERTION_LENGTH = 60;

function lineAround({ text }: Segment, { start, end }: { start: number; end: number }): [number, number] {
  const lineEnd = text.indexOf('\n', end);
  return [start === 0 ? 0 : text.lastIndexOf('\n', start - 1) + 1, lineEnd < 0 ? text.length : lineEnd];
}

/** Warns where the reader may see something else than the analyser did, in text that the request rests on. */
export function evidenceFindings(extraction: Extraction, passages: Passage[]): Finding[] {
  const segments = new Map(extraction.segments.map((segment) => [segment.id, segment]));
  const passagesIn = (segment: Segment): Passage[] => passages.filter(({ segmentId }) => segmentId === segment.id);
  const isRequestText = ({ role }: Segment): boolean => role === 'body' || role === 'subject' || role === 'forwarded';
  const sharesLine = (segment: Segment, start: number, end: number): boolean => {
    const [from, to] = lineAround(segment, { start, end });
    return passagesIn(segment).some((passage) => passage.start <= to && passage.end >= from);
  };
  const findings: Finding[] = [];
  const warn = (channel: string, where: Pick<Finding, 'passage' | 'withheldId'>): void => {
    findings.push({ code: 'uncertain_evidence', channel, severity: 'warning', ...where });
  };

  for (const { id, visibility, anchor, text, channel } of extraction.withheld) {
    const segment = anchor && segments.get(anchor.segmentId);
    if (visibility !== 'uncertain' || !anchor || !segment) continue;
    const [from, to] = lineAround(segment, { start: anchor.offset, end: anchor.offset });
    const isInsertion = text.length <= MAX_INSERTION_LENGTH || (anchor.offset > from && anchor.offset < to);
    const reverses = isInsertion && REVERSING.test(text) && (isRequestText(segment) || passagesIn(segment).length > 0);
    if (reverses || sharesLine(segment, anchor.offset, anchor.offset)) warn(channel, { withheldId: id });
  }
  for (const segment of extraction.segments) {
    for (const { kind, start, end } of segment.marks ?? []) {
      const counts =
        kind === 'struck'
          ? isRequestText(segment) || sharesLine(segment, start, end)
          : passagesIn(segment).some((passage) => passage.start < end && passage.end > start);
      if (counts) warn(kind, { passage: { segmentId: segment.id, start, end } });
    }
  }
  return findings;
}
