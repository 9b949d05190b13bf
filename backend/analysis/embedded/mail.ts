import type { Segment, SegmentRole } from '../../../shared/extraction.ts';
import type { Source } from './fields/read-fields.ts';
import { forwardedSentences, letterSentences, sentencesOf, subjectSentences } from './text/message.ts';

export interface Attachment {
  partId: string;
  name: Segment | undefined;
  /** Empty where the file could not be read. */
  pages: Segment[];
}

/** A mail's segments by the part that they play. What is seldom needed is read when asked for. */
export interface Mail {
  letter: Source;
  forwarded: Source | undefined;
  history(): Source;
  attachments: Attachment[];
}

const FORWARD_SUBJECT = /^\s*(?:\[[^\]]{1,20}\]\s*)?(?:wg|fwd?)\s?:/i;

function attachmentsOf(segments: readonly Segment[]): Attachment[] {
  const attachments = new Map<string, Attachment>();
  for (const segment of segments) {
    const { partId, role } = segment;
    if (partId === null) continue;
    const attachment = attachments.get(partId) ?? { partId, name: undefined, pages: [] };
    attachments.set(partId, attachment);
    if (role === 'file_name') attachment.name = segment;
    if (role === 'document') attachment.pages.push(segment);
  }
  return [...attachments.values()];
}

export function documentSource(pages: readonly Segment[]): Source {
  return { segments: pages, sentences: pages.flatMap((page) => sentencesOf(page)) };
}

export function arrangeMail(segments: readonly Segment[]): Mail {
  const withRole = (...roles: SegmentRole[]): Segment[] => segments.filter(({ role }) => roles.includes(role));
  const subject = withRole('subject').flatMap((segment) => subjectSentences(segment));
  const text = withRole('body', 'signature').flatMap((segment) => letterSentences(segment));
  // Outlook quotes a forwarded mail just like one that is answered.
  const isForward = withRole('subject').some(({ text }) => FORWARD_SUBJECT.test(text));
  const forwarded = isForward ? withRole('forwarded', 'quoted') : withRole('forwarded');
  return {
    letter: { segments: withRole('body'), sentences: [...subject, ...text] },
    forwarded:
      forwarded.length > 0 ? { segments: forwarded, sentences: forwarded.flatMap(forwardedSentences) } : undefined,
    history: () => documentSource(withRole('quoted', 'forwarded')),
    attachments: attachmentsOf(segments),
  };
}
