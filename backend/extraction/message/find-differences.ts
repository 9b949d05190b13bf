import type { HiddenText, Reading } from '../reader.ts';

/** Tags are matched too, so that what is smuggled in them counts as a difference. */
const WORD = /[\p{L}\p{N}]+|[\u{e0020}-\u{e007e}]+/gu;
/** What a converter writes out for a link or picture. The group is the part that the markup must contain. */
const TARGET =
  /(?:https?:\/\/|www\.)([^\s/<>()[\]?#]+)[^\s<>[\]]*|(?:mailto|tel|cid):([^\s<>()[\]?]+)|\[image:|\[(?:\d+)\]/gi;
const LIST_NUMBER = /^[\s>]{0,20}\d{1,3}[.)]\s/;
const MARKUP_TARGET = /(?:\/\/|mailto:|tel:|cid:)(?:www\.)?([^\s/<>()"'?#]+)/gi;

function wordsOf(text: string): string[] {
  return (
    text
      .normalize('NFC')
      .toLowerCase()
      .replace(/[\u00ad\u200b-\u200d]/g, '')
      .match(WORD) ?? []
  );
}

/** The paragraphs of the other alternatives that have a word which the shown one lacks. */
export function findDifferences(others: Reading[], shown: Reading & { source: string }): HiddenText[] {
  const paragraphs = others
    .flatMap((other) => [...other.visible, ...other.hidden])
    .flatMap(({ text }) => text.split(/\n[ \t\r>]{0,40}\n/));
  if (paragraphs.length === 0) return [];
  const known = new Set(wordsOf([...shown.visible, ...shown.hidden].map(({ text }) => text).join('\n')));
  const targets = new Set(Array.from(shown.source.matchAll(MARKUP_TARGET), (match) => match[1]?.toLowerCase()));
  const withoutTargets = (paragraph: string): string =>
    paragraph.replace(TARGET, (target, host?: string, other?: string) => {
      const name = (host ?? other)?.toLowerCase().replace(/^www\./, '');
      return name === undefined || targets.has(name) ? ' ' : target;
    });
  const differs = (line: string): boolean => wordsOf(line.replace(LIST_NUMBER, '')).some((word) => !known.has(word));
  return paragraphs
    .map(withoutTargets)
    .filter((paragraph) => paragraph.split('\n').some(differs))
    .map((text) => ({ text, technique: 'plain_alternative', visibility: 'hidden' }));
}
