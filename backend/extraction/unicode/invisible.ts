import type { Draft } from './draft.ts';
import { asReadable } from './encoded.ts';

const INVISIBLE_RUN = /(?:(?![\n\t])[\p{Default_Ignorable_Code_Point}\p{Cc}\p{Cs}\p{NChar}\ufff9-\ufffc])+/gu;
const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}]/u;
/** From an override or a right-to-left embedding to its end, or that of the line. */
const REVERSED_RUN = /[\u202e\u202b\u2067][^\u202c\u2069\n]*/g;
const TAG_BASE = 0xe0000;
/** Fewer are a typesetter's broken ligatures or a guard against automatic links. */
const MIN_SPLIT_WORDS = 4;
const MIN_SMUGGLED_LENGTH = 4;

/** Invisible characters that spelling needs: what stands before, and the run itself. */
const NEEDED: readonly (readonly [RegExp, RegExp])[] = [
  [/[\p{Extended_Pictographic}\p{Emoji_Modifier}]$/u, /^(?:[\ufe0e\ufe0f]|\ufe0f?\u200d)$/],
  [/\p{sc=Han}$/u, /^(?:[\ufe00-\ufe02]|[\u{e0100}-\u{e010f}])$/u],
  [
    /[\u0590-\u0dff\u1000-\u109f\u1780-\u18af\ufb1d-\ufdff]$/,
    /^(?:\u200c|\u200d|\u200e|\u200f|\u061c|[\u180b-\u180e])$/,
  ],
  // The flags of England, Scotland and Wales are the only ones made of tags.
  [
    /\u{1f3f4}$/u,
    /^\u{e0067}\u{e0062}(?:\u{e0065}\u{e006e}\u{e0067}|\u{e0073}\u{e0063}\u{e0074}|\u{e0077}\u{e006c}\u{e0073})\u{e007f}$/u,
  ],
];

function decodeTags(points: number[]): string {
  const codes = points.map((point) => point - TAG_BASE).filter((code) => code >= 0x20 && code < 0x7f);
  return Buffer.from(codes).toString();
}

/** The 256 variation selectors stand for the 256 bytes. */
function decodeSelectors(points: number[]): string {
  const bytes = points.flatMap((point) => {
    if (point >= 0xfe00 && point <= 0xfe0f) return point - 0xfe00;
    return point >= 0xe0100 && point <= 0xe01ef ? point - 0xe0100 + 16 : [];
  });
  return bytes.some((byte) => byte >= 16)
    ? Buffer.from(bytes.filter((byte) => byte >= 16 || byte === 10)).toString()
    : '';
}

/** The two commonest characters stand for the bits. Padding repeats one pattern and so spells nothing. */
function decodeBits(points: number[]): string {
  const counts = new Map<number, number>();
  for (const point of points) counts.set(point, (counts.get(point) ?? 0) + 1);
  const pair = [...counts].sort((first, second) => second[1] - first[1]).slice(0, 2);
  const bits = points.filter((point) => pair.some(([symbol]) => symbol === point));
  const texts = pair.map(([one]) => {
    const bytes = Buffer.alloc(bits.length >> 3).map((_, index) =>
      bits.slice(index * 8, index * 8 + 8).reduce((byte, point) => byte * 2 + Number(point === one), 0),
    );
    return asReadable(bytes);
  });
  return texts.find((text) => new Set(text).size > MIN_SMUGGLED_LENGTH) ?? '';
}

const DECODERS = { tag_characters: decodeTags, variation_selectors: decodeSelectors, zero_width_code: decodeBits };

/** Latin text under a right-to-left control is shown in another order than it is stored. The shown order is kept. */
export function resolveDirection(draft: Draft): void {
  draft.rewrite(REVERSED_RUN, (run, offset) => {
    const stored = run.slice(1);
    const isOverride = run.startsWith('\u202e');
    if (!isOverride && (RIGHT_TO_LEFT.test(stored) || !/\d\s+\d/.test(stored))) return run;
    if (!/[A-Za-z\d]/.test(stored)) return run;
    draft.isObfuscated = true;
    draft.smuggled.push({ text: stored, technique: 'direction_override', offset });
    return isOverride ? [...stored].reverse().join('') : '';
  });
}

/** Removes what leaves no ink. It is decoded as a whole, because a message can be spread over the text. */
export function removeInvisible(draft: Draft): void {
  const points: number[] = [];
  let splitWords = 0;
  let firstOffset: number | undefined;
  draft.rewrite(INVISIBLE_RUN, (run, offset) => {
    const before = draft.text.slice(Math.max(0, offset - 2), offset);
    const after = draft.text.charAt(offset + run.length);
    if (run === '\ufe0f' && after === '\u20e3') return run;
    if (NEEDED.some(([context, needed]) => needed.test(run) && context.test(before))) return run;
    if (run === '\u00ad') return '';
    if (/[A-Za-z]$/.test(before) && /[A-Za-z]/.test(after) && /\P{Cc}/u.test(run)) splitWords++;
    firstOffset ??= offset;
    for (const character of run) points.push(character.codePointAt(0) ?? 0);
    return '';
  });
  draft.isObfuscated ||= splitWords >= MIN_SPLIT_WORDS;
  if (points.length < MIN_SMUGGLED_LENGTH) return;
  for (const [technique, decode] of Object.entries(DECODERS)) {
    const text = decode(points);
    if (text.length < MIN_SMUGGLED_LENGTH) continue;
    draft.isObfuscated = true;
    draft.smuggled.push({ text, technique, offset: firstOffset ?? 0 });
    return;
  }
}
