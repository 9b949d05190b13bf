import type { SegmentRole } from '../../../shared/extraction.ts';
import type { Element, Node } from './document.ts';

/** What mail programs mark their blocks with. Outlook prefixes ids and classes with `x_` when it quotes them. */
const MARKERS = new Map<string, SegmentRole>(
  Object.entries({
    '.gmail_quote': 'quoted',
    '.gmail_attr': 'quoted',
    '.yahoo_quoted': 'quoted',
    '.protonmail_quote': 'quoted',
    '.moz-cite-prefix': 'quoted',
    '#olk_src_body_section': 'quoted',
    '#mail-editor-reference-message-container': 'quoted',
    '.moz-forward-container': 'forwarded',
    '.gmail_signature': 'signature',
    '.moz-signature': 'signature',
    '.protonmail_signature_block': 'signature',
    '#signature': 'signature',
    '#ms-outlook-mobile-signature': 'signature',
  } as const),
);

const FORWARD_NOTICE =
  /forwarded message|weitergeleitete[nr]? nachricht|message transf[ée]r[ée]|mensaje reenviado|messaggio inoltrato|doorgestuurd bericht|(?:subject|betreff):\s{0,9}(?:fwd?|wg):/i;
const HEADER_BLOCK = /^\s*(?:from|von|de|da|van|od|från|fra)\s?:/i;
/** A block's opening words tell what it is, so no more than this is read. */
const OPENING_LENGTH = 80;
const MOST_OPENING_NODES = 40;

function openingOf(element: Element): string {
  let text = '';
  let visited = 0;
  const visit = (node: Node): boolean => {
    if (node.kind === 'text') text += node.isBlank ? ' ' : node.text.slice(0, OPENING_LENGTH);
    const isDone = ++visited > MOST_OPENING_NODES || text.length > OPENING_LENGTH;
    return isDone || (node.kind === 'element' && node.children.some(visit));
  };
  visit(element);
  return text;
}

function markerKeys({ keys }: Element): string[] {
  return keys.map((key) => key.toLowerCase().replace(/^([#.])(?:x_)+/, '$1'));
}

/** The role of the element's content. */
export function roleInside(element: Element): SegmentRole | undefined {
  const isCitation = element.tag === 'blockquote' && element.attributes.get('type')?.toLowerCase() === 'cite';
  if (!isCitation && element.keys.length === 1) return undefined;
  const role = isCitation
    ? 'quoted'
    : markerKeys(element)
        .map((key) => MARKERS.get(key))
        .find(Boolean);
  return role === 'quoted' && FORWARD_NOTICE.test(openingOf(element)) ? 'forwarded' : role;
}

/** Outlook wraps nothing around the earlier mail: all that follows its header block belongs to it. */
export function startsHistory(element: Element): boolean {
  if (element.tag !== 'div') return false;
  if (element.attributes.has('id') && markerKeys(element).includes('#divrplyfwdmsg')) return true;
  const css = element.attributes.get('style') ?? '';
  return /border-top:\s*solid|border-style:\s*solid none none/i.test(css) && HEADER_BLOCK.test(openingOf(element));
}
