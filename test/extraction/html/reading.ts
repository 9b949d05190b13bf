import { readHtml } from '../../../backend/extraction/html/read-html.ts';

export function released(html: string) {
  return readHtml(html)
    .visible.map(({ text }) => text)
    .join('');
}

/** What becomes of the word MARKER: `released`, or its visibility and technique. */
export function fateOf(body: string, doctype = '<!DOCTYPE html>') {
  const { visible, hidden } = readHtml(doctype + body);
  if (visible.some(({ text }) => text.includes('MARKER'))) return 'released';
  const withheld = hidden.find(({ text }) => text.includes('MARKER'));
  return withheld ? `${withheld.visibility} ${withheld.technique}` : 'lost';
}
