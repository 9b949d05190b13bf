import { decodeCodePage, WESTERN_CODE_PAGE } from '../container/code-page.ts';
import { CHARACTERS, tokenize } from './tokens.ts';

const HEADER_WINDOW = 200;
const TABLES = new Set(['fonttbl', 'colortbl', 'stylesheet', 'info', 'pict']);
const WHITE_SPACE = new Map(Object.entries({ par: '\r\n', line: '\r\n', tab: '\t' }));

/** The HTML that Outlook has wrapped in RTF ([MS-OXRTFEX]), if this RTF is such a wrapper. */
export function encapsulatedHtml(rtf: Buffer): string | undefined {
  if (!rtf.toString('latin1', 0, HEADER_WINDOW).includes('\\fromhtml1')) return undefined;
  let state = { ignored: false, rtfOnly: false };
  const saved: (typeof state)[] = [];
  let codePage = WESTERN_CODE_PAGE;
  let starred = false;
  let html = '';
  for (const token of tokenize(rtf)) {
    let text: string | undefined;
    if (token.kind === 'open') saved.push({ ...state });
    else if (token.kind === 'close') state = saved.pop() ?? state;
    else if (token.kind === 'bytes') text = decodeCodePage(Buffer.from(token.text, 'latin1'), codePage);
    else if (token.kind === 'unicode') text = token.text;
    else if (token.kind === 'word') {
      const { name, value } = token;
      if (name === 'ansicpg') codePage = value || codePage;
      if (name === 'htmlrtf') state.rtfOnly = value !== 0;
      if (name === 'htmltag') state.rtfOnly = false;
      else if (starred || TABLES.has(name)) state.ignored = true;
      starred = name === '*';
      text = WHITE_SPACE.get(name) ?? CHARACTERS.get(name);
    }
    if (text && !state.ignored && !state.rtfOnly) html += text;
  }
  return html;
}
