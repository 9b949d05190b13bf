import type { Extraction, Finding, Segment, Withheld } from '../../../shared/extraction.ts';
import type { Passage } from '../../../shared/primitives.ts';

/** Words that turn a request round from any distance. */
const REVERSING =
  /(?<!\p{L})(?:nicht|kein\p{L}{0,2}|nie(?:mals)?|nein|ungültig|hinfällig|not|no|never|\p{L}{2,6}n['’]t|void|pas|niet|non)(?!\p{L})/iu;
/** Longer uncertain text is a block of its own, such as a footer for phones, and no word dropped into a sentence. */
const MAX_INSERTION_LENGTH = 60;
/** With fewer words, uncertain text is a caption or a button. */
const MIN_UNREAD_WORDS = 5;
/** Unread words for each one that was read. */
const MAX_UNREAD_RATIO = 0.5;
const CONTENT_ROLES: ReadonlySet<string> = new Set(['body', 'forwarded', 'document']);

const wordsOf = (texts: { text: string }[]): Set<string> =>
  new Set(texts.flatMap(({ text }) => text.toLowerCase().match(/[\p{L}\p{N}]{2,}/gu) ?? []));

/** The longest uncertain passage, if much of what the reader probably sees in a part reached no analyser. */
function findUnread({ segments, withheld }: Extraction, partId: string | null): Withheld | undefined {
  const own = segments.filter((segment) => segment.partId === partId);
  const asides = new Set(own.filter(({ role }) => !CONTENT_ROLES.has(role)).map(({ id }) => id));
  const uncertain = withheld.filter(
    (passage) =>
      passage.partId === partId && passage.visibility === 'uncertain' && !asides.has(passage.anchor?.segmentId ?? ''),
  );
  if (uncertain.length === 0) return undefined;
  const read = wordsOf(own.filter(({ id }) => !asides.has(id)));
  const unread = [...wordsOf(uncertain)].filter((word) => !read.has(word)).length;
  if (unread < MIN_UNREAD_WORDS || unread <= read.size * MAX_UNREAD_RATIO) return undefined;
  return uncertain.reduce((longest, passage) => (passage.text.length > longest.text.length ? passage : longest));
}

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
  for (const partId of new Set([null, ...passages.map(({ segmentId }) => segments.get(segmentId)?.partId ?? null)])) {
    const unread = findUnread(extraction, partId);
    if (unread && !findings.some(({ withheldId }) => withheldId === unread.id))
      warn(unread.channel, { withheldId: unread.id });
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
