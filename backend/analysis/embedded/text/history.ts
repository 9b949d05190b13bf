import type { Segment } from '../../../../shared/extraction.ts';

const FORWARD_NOTICE =
  /-{2,} ?(?:weitergeleitete nachricht|forwarded message)|anfang der weitergeleiteten|begin forwarded/;
const REPLY_NOTICE =
  /-{2,} ?(?:ursprüngliche nachricht|original[- ]?(?:message|nachricht))|\*?(?:von|from):[^\n]{1,200}\n(?:[^\n]{1,200}\n){0,2}\*?(?:gesendet|sent|datum|date|an|to):/;
const ATTRIBUTION =
  /(?:am|on) [^\n]{5,160}(?:\n[^\n]{0,120})?(?:schrieb[^\n]{0,120}(?:\n[^\n]{0,80})?|wrote):[ \r]{0,4}$/;
const HISTORY = new RegExp(`^[ \\t]{0,8}(?:(?<forward>${FORWARD_NOTICE.source})|${REPLY_NOTICE.source})`, 'im');
const CITATION = new RegExp(`^(?:>[^\\n]*|${ATTRIBUTION.source})`, 'gim');

function blank(text: string): string {
  return ' '.repeat(text.length);
}

/**
 * Plain text does not mark its history the way HTML does. Gives the writer's own words and the earlier mail as two
 * views of the segment, each with the other's text blanked out, so that offsets hold in both.
 */
export function separateHistory(segment: Segment): Segment[] {
  const { text, role } = segment;
  if (role !== 'body') return [segment];
  const history = HISTORY.exec(text);
  const end = history?.index ?? text.length;
  const own = text.slice(0, end).replace(CITATION, blank);
  if (own === text) return [segment];
  const start = Math.min(end, ...[text.search(CITATION)].filter((index) => index >= 0));
  const earlier = blank(text.slice(0, start)) + text.slice(start).replace(/^[> ]*>/gm, blank);
  return [
    { ...segment, text: own },
    { ...segment, text: earlier, role: history?.groups?.forward ? 'forwarded' : 'quoted' },
  ];
}
