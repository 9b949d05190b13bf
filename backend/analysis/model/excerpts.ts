import type { Segment, SegmentRole } from '../../../shared/extraction.ts';
import { letterSentences } from '../embedded/text/message.ts';

/** A stretch of released text that the model is shown, and so the only place in which its quotes are looked for. */
export interface Excerpt {
  segment: Segment;
  /** Where `text` starts in the segment. */
  offset: number;
  text: string;
}

const SENT_WHOLE: readonly SegmentRole[] = ['subject', 'body', 'forwarded', 'file_name', 'document'];
const RECORD_NUMBER = /[A-Z]-?\d{3}|\d{6}/;

const whole = (segment: Segment): Excerpt => ({ segment, offset: 0, text: segment.text });

/** A signature's accounts and addresses are no part of a request. A postscript below it is. */
function postscriptOf(segment: Segment): Excerpt[] {
  const tokens = letterSentences(segment).flatMap((sentence) => sentence.tokens);
  const offset = tokens[0]?.start;
  return offset === undefined ? [] : [{ segment, offset, text: segment.text.slice(offset, tokens.at(-1)?.end) }];
}

/** What the task needs. Earlier mail is needed only to tell which record a letter means that names none. */
export function chooseExcerpts(segments: readonly Segment[]): Excerpt[] {
  const own = segments.flatMap((segment) => {
    if (segment.role === 'signature') return postscriptOf(segment);
    return SENT_WHOLE.includes(segment.role) ? whole(segment) : [];
  });
  const namesRecord = ({ text }: { text: string }): boolean => RECORD_NUMBER.test(text);
  const history = own.some(namesRecord) ? [] : segments.filter((each) => each.role === 'quoted' && namesRecord(each));
  return [...own, ...history.map(whole)].filter(({ text }) => text.trim() !== '');
}
