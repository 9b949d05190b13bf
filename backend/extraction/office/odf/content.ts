import { children, descendants, textOf, type XmlElement } from '../../xml/element.ts';
import { FOREIGN_PREFIX } from '../../xml/parse-xml.ts';
import { isBeyondMargins, points } from '../geometry.ts';
import { type Concealment, conceal, hiddenBy, uncertainBy } from '../reading-builder.ts';
import { applyStyle, type Context, isStruck, textConcealment } from './context.ts';
import { readShape } from './shapes.ts';
import { readTable } from './table.ts';

const ASIDES = new Map<string, Concealment>([
  ['office:annotation', hiddenBy('comment')],
  ['text:tracked-changes', hiddenBy('deleted_text')],
  ['table:tracked-changes', hiddenBy('deleted_text')],
  ['presentation:notes', hiddenBy('speaker_notes')],
  ['svg:title', hiddenBy('alt_text')],
  ['svg:desc', hiddenBy('alt_text')],
  ['table:content-validations', hiddenBy('comment')],
]);
/** Fields whose text depends on a condition that is worked out on opening. */
const CONDITIONAL_FIELDS = new Set(['text:hidden-text', 'text:conditional-text']);
/** These hold no prose: a note's number, a list's number, a picture's bytes. */
const SKIPPED = new Set(['text:note-citation', 'text:number', 'office:binary-data']);

/** Reads the blocks below an element. Characters count only inside a paragraph. */
export function readBlocks(parent: XmlElement, context: Context): void {
  for (const element of children(parent)) readElement(element, context, readBlocks);
}

function readInline(parent: XmlElement, context: Context): void {
  for (const node of parent.children) {
    if (typeof node !== 'string') readElement(node, context, readInline);
    else context.output.add(node.replace(/[ \t\r\n]+/g, ' '), textConcealment(context), isStruck(context));
  }
}

export function wordsOf(element: XmlElement): string {
  return /^text:[ph]$/.test(element.name) || children(element).length === 0
    ? `${textOf(element)}\n`
    : children(element).map(wordsOf).join('');
}

function readElement(element: XmlElement, context: Context, readChildren: typeof readBlocks): void {
  const { name, attributes } = element;
  const { output, inCell } = context;
  const aside = ASIDES.get(name);
  if (aside) output.withhold(wordsOf(element), aside);
  else if (name.startsWith('form:')) {
    const values = ['form:label', 'form:current-value', 'form:value'].map((key) => attributes[key] ?? '');
    output.withhold(values.join(' '), uncertainBy('form_field'));
    readBlocks(element, conceal(context, uncertainBy('form_field')));
  } else if (name === 'text:p' || name === 'text:h') readParagraph(element, context);
  else if (name === 'text:s' || (name === 'text:tab' && inCell)) output.space();
  else if (name === 'text:tab') output.nextCell();
  else if (name === 'text:line-break') output.endParagraph(inCell);
  else if (name === 'table:table') readTable(element, context, readBlocks);
  else if (name.startsWith('draw:')) readShape(element, context, readBlocks);
  else if (name === 'text:note-body') {
    output.space();
    readBlocks(element, { ...context, inCell: true });
  } else if (!SKIPPED.has(name)) {
    const style = context.styles.get(name === 'text:section' ? 'section' : 'text', attributes['text:style-name']);
    readChildren(element, conceal(applyStyle(context, style, 'section'), wrapperConcealment(element)));
  }
}

function wrapperConcealment({ name, attributes }: XmlElement): Concealment | undefined {
  const display = attributes['text:display'];
  if (display === 'none') return hiddenBy('hidden_run');
  if (display === 'condition' || CONDITIONAL_FIELDS.has(name)) return uncertainBy('conditional_text');
  return name.startsWith(FOREIGN_PREFIX) ? uncertainBy('unknown_markup') : undefined;
}

function readParagraph(element: XmlElement, outer: Context): void {
  const style = outer.styles.get('paragraph', element.attributes['text:style-name']);
  const indents = ['fo:margin-left', 'fo:text-indent'].map((name) => points(style[`paragraph ${name}`]));
  let context = applyStyle(outer, style, style['graphic draw:fill'] === 'solid' ? 'graphic' : 'paragraph');
  context = conceal(
    context,
    descendants(element, 'text:hidden-paragraph').length > 0 && uncertainBy('conditional_text'),
  );
  context = conceal(
    context,
    indents.some((indent) => isBeyondMargins(indent, outer.page.width)) && hiddenBy('off_page'),
  );
  readInline(element, context);
  outer.output.endParagraph(outer.inCell);
}
