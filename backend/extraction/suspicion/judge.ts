import type { Extraction, Finding, Segment, Withheld } from '../../../shared/extraction.ts';
import { addFinding } from '../release.ts';
import { addressesSoftware } from './addresses-software.ts';
import { indexReleased, isDescriptive, judgeWithheld } from './judge-withheld.ts';

const INJECTION = { code: 'injection_suspected', severity: 'critical' } as const;
const OWN_CHANNEL: ReadonlySet<string> = new Set(['subject', 'display_name', 'file_name']);
/** Stops the search for the place from costing more than the check. Beyond it the whole segment is named. */
const MAX_SEARCHED_PARAGRAPHS = 500;

function locate({ id, text }: Segment): Finding['passage'] {
  let start = 0;
  for (const paragraph of text.split('\n\n', MAX_SEARCHED_PARAGRAPHS)) {
    if (addressesSoftware(paragraph)) return { segmentId: id, start, end: start + paragraph.length };
    start += paragraph.length + 2;
  }
  return { segmentId: id, start: 0, end: text.length };
}

/** A hidden sentence can come as several runs, lines or cells. They are judged as one, under the first one's id. */
function joinNeighbours(withheld: Withheld[]): Withheld[] {
  const joined: Withheld[] = [];
  for (const passage of withheld) {
    const last = joined.at(-1);
    const isSameKind = last?.partId === passage.partId && last.technique === passage.technique;
    const isAdjacent =
      last?.anchor?.segmentId === passage.anchor?.segmentId &&
      (passage.anchor?.offset ?? 0) - (last?.anchor?.offset ?? 0) <= 2;
    const standsAlone = isDescriptive(passage) || passage.technique === 'plain_alternative';
    if (last && isSameKind && isAdjacent && !standsAlone) last.text += `\n${passage.text}`;
    else joined.push({ ...passage });
  }
  return joined;
}

function judgeAllWithheld(extraction: Extraction): void {
  if (extraction.withheld.length === 0) return;
  const released = indexReleased(extraction.segments.map(({ text }) => text).join('\n'));
  const opening = new Set(
    extraction.segments.filter(({ role }) => role === 'body' || role === 'forwarded').map(({ id }) => id),
  );
  for (const passage of joinNeighbours(extraction.withheld)) {
    const { id: withheldId, partId, channel, anchor } = passage;
    const place = { extraction, partId, channel };
    if (!extraction.findings.some((known) => known.code === 'text_withheld' && known.channel === channel)) {
      addFinding(place, { code: 'text_withheld', severity: 'info', withheldId });
    }
    if (addressesSoftware(passage.text)) addFinding(place, { ...INJECTION, withheldId });
    const code = judgeWithheld(passage, anchor?.offset === 0 && opening.has(anchor.segmentId), released);
    if (code) addFinding(place, { code, severity: 'warning', withheldId });
  }
}

/** Adds the findings that need the whole mail. They inform and stop; their absence authorizes nothing. */
export function judge(extraction: Extraction, channelOf: (partId: string | null) => string): void {
  for (const segment of extraction.segments) {
    if (!addressesSoftware(segment.text)) continue;
    const { partId, role } = segment;
    const channel = OWN_CHANNEL.has(role) ? role : channelOf(partId);
    addFinding({ extraction, partId, channel }, { ...INJECTION, passage: locate(segment) });
  }
  judgeAllWithheld(extraction);
}
