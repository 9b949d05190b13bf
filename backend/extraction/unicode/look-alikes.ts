import type { Draft } from './draft.ts';

/** For each Latin letter, the Cyrillic, Greek, Armenian and phonetic letters that pass for it. */
const TWINS =
  'AАΑ BВΒ CСϹ EЕΕ HНΗ IІΙӀ JЈ KКΚ MМΜ NΝ OОΟՕ PРΡ QԚ SЅ TТΤ WԜ XХΧ YУΥҮ ZΖ aаαɑᴀ bʙ cсϲᴄ dԁᴅ eеᴇ fꜰ gɡɢց hһհʜ iіιɪ jјϳᴊ kκᴋ lӏʟ mᴍ nոɴ oоοօᴏ pрρᴘ qԛ rʀ sѕꜱ tᴛ uυսᴜ vνѵᴠ wԝѡᴡ xх yуүʏ zᴢ';
const LATIN_OF = new Map(
  TWINS.split(' ').flatMap(([latin = '', ...twins]) => twins.map((twin) => [twin, latin] as const)),
);
const TWIN = new RegExp(`[${[...LATIN_OF.keys()].join('')}]`, 'g');
/** Shorter mixtures are formula signs, such as "αT". */
const MIN_WORD_LENGTH = 4;

export function toLatin(text: string): string {
  return text.replace(TWIN, (twin) => LATIN_OF.get(twin) ?? twin);
}

/** Spells a word that mixes Latin letters with their twins as the reader takes it. Russian and Greek words stay. */
export function replaceLookAlikes(draft: Draft): void {
  if (draft.text.search(TWIN) < 0) return;
  draft.rewrite(/[\p{L}\d]+/gu, (word) => {
    const latin = toLatin(word);
    const isDisguised = latin !== word && /[A-Za-z]|\d{4}/.test(word) && /^[\p{sc=Latin}\d]+$/u.test(latin);
    if (!isDisguised || word.length < MIN_WORD_LENGTH) return word;
    draft.isObfuscated = true;
    return latin;
  });
}
