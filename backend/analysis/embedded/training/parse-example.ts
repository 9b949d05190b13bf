import type { Segment } from '../../../../shared/extraction.ts';
import type { Passage } from '../../../../shared/primitives.ts';

export interface Annotation extends Passage {
  field: string;
}

export interface ParsedExample {
  subject: Segment;
  body: Segment;
  annotations: Annotation[];
}

export const ANNOTATION = /\[([^[\]\n]+)\]\((\w+)\)/g;

export function splitExample(example: string): { subject: string; body: string } {
  const [subject = '', ...lines] = example.split('\n');
  return { subject, body: lines.join('\n') };
}

/** An example as the segments that zone 2 would give, and the passages that it marks. */
export function parseExample(example: string): ParsedExample {
  const annotations: Annotation[] = [];
  const toSegment = (role: 'subject' | 'body', marked: string): Segment => {
    let removed = 0;
    const text = marked.replace(ANNOTATION, (whole, value: string, field: string, index: number) => {
      annotations.push({ field, segmentId: role, start: index - removed, end: index - removed + value.length });
      removed += whole.length - value.length;
      return value;
    });
    return { id: role, partId: null, role, text };
  };
  const { subject, body } = splitExample(example);
  return { subject: toSegment('subject', subject), body: toSegment('body', body), annotations };
}
