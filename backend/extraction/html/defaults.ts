import { type Concealment, hidden, uncertain } from './concealment.ts';
import { parseLegacyColour } from './css/colour.ts';
import { type Declaration, declare, type Setting } from './css/declarations.ts';
import { lengthOf } from './css/length.ts';
import { EXTRA_SPACE, FONT_SIZES, SIDES } from './css/properties.ts';
import { parseInlineStyle } from './css/style-sheet.ts';
import { imageKind, UNMODELLED, type Value } from './css/values.ts';
import type { Element } from './document.ts';

/** The browser's own style sheet, as far as it bears on visibility. */
const USER_AGENT_RULES = {
  [`html body address article aside blockquote center dd details dialog dir div dl dt fieldset figcaption figure footer
    form h1 h2 h3 h4 h5 h6 header hgroup hr legend listing main menu nav ol p plaintext pre search section summary ul
    xmp`]: 'display:block',
  'area base basefont datalist head link meta param rp': 'display:none',
  body: 'margin:8px',
  'p dl ul ol menu dir pre blockquote figure': 'margin-top:1em;margin-bottom:1em',
  'blockquote figure dd': 'margin-left:40px',
  'ul ol menu dir': 'padding-left:40px',
  li: 'display:list-item',
  h1: 'font-size:2em;margin:.67em 0',
  h2: 'font-size:1.5em;margin:.83em 0',
  h3: 'font-size:1.17em;margin:1em 0',
  h4: 'margin:1.33em 0',
  h5: 'font-size:.83em;margin:1.67em 0',
  h6: 'font-size:.67em;margin:2.33em 0',
  'small sub sup': 'font-size:smaller',
  big: 'font-size:larger',
  rt: 'font-size:50%',
  'pre listing plaintext xmp': 'white-space:pre',
  nobr: 'white-space:nowrap',
  's strike del': 'text-decoration:line-through',
  mark: 'background:yellow;color:black',
  hr: 'border:1px inset;margin:.5em 0;overflow:hidden',
  button:
    'display:inline-block;background:#efefef;color:black;font-size:13px;line-height:normal;text-indent:0;padding:1px 6px',
  dialog: 'position:absolute;background:white;color:black',
  bdo: 'unicode-bidi:isolate-override',
  marquee: 'display:inline-block',
  slot: 'display:contents',
  table: 'display:table;text-indent:0;box-sizing:border-box',
  caption: 'display:table-caption',
  colgroup: 'display:table-column-group',
  col: 'display:table-column',
  thead: 'display:table-header-group',
  tbody: 'display:table-row-group',
  tfoot: 'display:table-footer-group',
  tr: 'display:table-row',
  'td th': 'display:table-cell',
};

const BY_TAG = new Map<string, Declaration[]>();
for (const [tags, css] of Object.entries(USER_AGENT_RULES)) {
  const declarations = parseInlineStyle(css, false);
  for (const tag of tags.split(/\s+/)) BY_TAG.set(tag, [...(BY_TAG.get(tag) ?? []), ...declarations]);
}

const QUIRKY_TABLE = parseInlineStyle('font-size:medium;line-height:normal;white-space:normal', false);
const LINK = parseInlineStyle('color:#00e', false);
const NOT_SHOWN = parseInlineStyle('display:none', false);
/** The colour of the body, which a table in quirks mode takes in place of its parent's. */
export const BODY_COLOUR = 'body-colour';
QUIRKY_TABLE.push(declare([['color', BODY_COLOUR]]));

export function userAgentDeclarations({ tag, attributes }: Element, quirks: boolean): Declaration[] {
  const own = BY_TAG.get(tag) ?? [];
  if (tag === 'a' && attributes.has('href')) return LINK;
  return tag === 'table' && quirks ? [...own, ...QUIRKY_TABLE] : own;
}

/** Elements whose text is not shown as flowing text, whatever their style. */
const CONTENT_RULES = new Map<string, Concealment>([
  ...'script style template title noembed noframes iframe'
    .split(' ')
    .map((tag) => [tag, hidden(`${tag}_element`)] as const),
  ...'audio canvas meter object progress video'.split(' ').map((tag) => [tag, uncertain('fallback_content')] as const),
  ...'select option optgroup textarea'.split(' ').map((tag) => [tag, uncertain('form_control')] as const),
  ...'svg math noscript marquee frameset rt'.split(' ').map((tag) => [tag, uncertain(`${tag}_element`)] as const),
]);

/** Elements that paint something other than text. */
export const REPLACED = new Set(
  'audio canvas embed iframe img input meter object progress select svg textarea video'.split(' '),
);

export function isClosedDetails(element: Element | undefined): boolean {
  // Of those that share a name, only the first stays open.
  return element?.tag === 'details' && (!element.attributes.has('open') || element.attributes.has('name'));
}

export const CLOSED_DETAILS = uncertain('closed_details');

export function contentConcealment(element: Element): Concealment | undefined {
  const { tag, attributes, parent } = element;
  if (isClosedDetails(parent) && (tag !== 'summary' || element.placeInType > 1)) return CLOSED_DETAILS;
  if (attributes.has('popover') || attributes.get('hidden')?.toLowerCase() === 'until-found')
    return hidden('hidden_attribute');
  const isShadowRoot = (child: Element['children'][number]): boolean =>
    child.kind === 'element' && child.tag === 'template' && child.attributes.has('shadowrootmode');
  if (element.childCounts?.has('template') && element.children.some(isShadowRoot)) return uncertain('shadow_root');
  return CONTENT_RULES.get(tag);
}

function dimension(text: string): Value | undefined {
  const form = /^\s*(\d+(?:\.\d*)?)(%?)/.exec(text);
  return form ? lengthOf(Number(form[1]), form[2] ? 'percent' : 'pixels') : undefined;
}

function leadingNumber(text: string): number {
  return Number.parseFloat(text) || 0;
}

/** A table's `border` up to this many pixels pushes nothing out of sight. */
const THICKEST_FRAME = 10;

const LEGACY_FONT_SIZES = [...FONT_SIZES.values()].slice(1);

function legacyFontSize(text: string): Value | undefined {
  const form = /^[\t\n\f\r ]*([+-]?)(\d+)/.exec(text);
  if (!form) return undefined;
  const size = form[1] ? 3 + Number(form[0]) : Number(form[2]);
  return lengthOf(LEGACY_FONT_SIZES[Math.min(Math.max(size, 1), 7) - 1] ?? 0);
}

const TABLE_PARTS = 'table thead tbody tfoot tr td th col colgroup';
const SIZED = `${TABLE_PARTS} img hr iframe embed object video canvas svg input marquee`;

interface Hint {
  attribute: string;
  /** All, where it is left out. */
  tags?: string;
  longhands: string[];
  parse(text: string): Value | undefined;
}

const HINTS: Hint[] = [
  {
    attribute: 'bgcolor',
    tags: `body marquee ${TABLE_PARTS}`,
    longhands: ['background-color'],
    parse: parseLegacyColour,
  },
  {
    attribute: 'background',
    tags: `body ${TABLE_PARTS}`,
    longhands: ['background-image'],
    parse: (text) => (text.trim() ? imageKind(text) : undefined),
  },
  { attribute: 'text', tags: 'body', longhands: ['color'], parse: parseLegacyColour },
  { attribute: 'color', tags: 'font', longhands: ['color'], parse: parseLegacyColour },
  { attribute: 'size', tags: 'font', longhands: ['font-size'], parse: legacyFontSize },
  {
    attribute: 'face',
    tags: 'font',
    longhands: ['font-family'],
    parse: (text) =>
      text
        .toLowerCase()
        .replace(/["']/g, '')
        .split(',')
        .map((name) => name.trim()),
  },
  { attribute: 'width', tags: SIZED, longhands: ['width'], parse: dimension },
  { attribute: 'height', tags: SIZED, longhands: ['height'], parse: dimension },
  { attribute: 'cellspacing', tags: 'table', longhands: [EXTRA_SPACE], parse: leadingNumber },
  {
    attribute: 'border',
    tags: 'table',
    longhands: ['frame-width'],
    parse: (text) => (leadingNumber(text) > THICKEST_FRAME ? UNMODELLED : undefined),
  },
  { attribute: 'hspace', tags: 'img', longhands: ['margin-left', 'margin-right'], parse: dimension },
  { attribute: 'vspace', tags: 'img', longhands: ['margin-top', 'margin-bottom'], parse: dimension },
  { attribute: 'nowrap', tags: 'td th', longhands: ['text-wrap-mode'], parse: () => 'nowrap' },
  {
    attribute: 'align',
    tags: 'table img',
    longhands: ['float'],
    parse: (text) => /^(?:left|right)$/.exec(text.toLowerCase())?.[0],
  },
  { attribute: 'dir', longhands: ['direction'], parse: (text) => /^(?:ltr|rtl)$/.exec(text.toLowerCase())?.[0] },
  { attribute: 'overflow', tags: 'svg', longhands: ['transform'], parse: () => UNMODELLED },
  { attribute: 'transform', tags: 'svg', longhands: ['transform'], parse: () => UNMODELLED },
  ...['leftmargin', 'marginwidth', 'topmargin', 'marginheight'].map((attribute, index) => ({
    attribute,
    tags: 'body',
    longhands: [index < 2 ? 'margin-left' : 'margin-top'],
    parse: (text: string) => lengthOf(leadingNumber(text)),
  })),
];

const HINTS_BY_ATTRIBUTE = new Map(HINTS.map((hint) => [hint.attribute, { ...hint, tags: hint.tags?.split(' ') }]));

/** The attributes that style an element, with those that it takes from its table or the body. */
export function presentationalAttributes(element: Element, body: Element | undefined): [string, string][] {
  const { tag, attributes } = element;
  const found: [string, string][] = [];
  for (const entry of attributes) {
    const hint = HINTS_BY_ATTRIBUTE.get(entry[0]);
    if (hint && (hint.tags?.includes(tag) ?? true)) found.push(entry);
  }
  const padding =
    tag === 'td' || tag === 'th' ? element.parent?.parent?.parent?.attributes.get('cellpadding') : undefined;
  const link = tag === 'a' && attributes.has('href') ? body?.attributes.get('link') : undefined;
  if (padding !== undefined) found.push(['cellpadding', padding]);
  if (link !== undefined) found.push(['link', link]);
  if (attributes.has('hidden') || (tag === 'dialog' && !attributes.has('open'))) found.push(['hidden', '']);
  return found;
}

const BORROWED_HINTS = new Map<string, Pick<Hint, 'longhands' | 'parse'>>([
  [
    'cellpadding',
    { longhands: SIDES.map((side) => `padding-${side}`), parse: (text) => dimension(text.replace('%', '')) },
  ],
  ['link', { longhands: ['color'], parse: parseLegacyColour }],
]);

export function hintDeclarations(attributes: [string, string][]): Declaration[] {
  return attributes.flatMap(([name, text]) => {
    if (name === 'hidden') return NOT_SHOWN;
    const hint = HINTS_BY_ATTRIBUTE.get(name) ?? BORROWED_HINTS.get(name);
    const value = hint?.parse(text);
    return hint && value !== undefined ? declare(hint.longhands.map((longhand): Setting => [longhand, value])) : [];
  });
}
