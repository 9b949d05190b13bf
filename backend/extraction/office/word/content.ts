import { child, children, textOf, type XmlElement } from '../../xml/element.ts';
import { clipping, paintOver } from '../appearance.ts';
import { wordsOf } from '../ooxml/values.ts';
import { conceal, hiddenBy, uncertainBy } from '../reading-builder.ts';
import type { Context } from './context.ts';
import { coversIn, readDrawing } from './drawing.ts';
import { judgeInstruction } from './fields.ts';
import { fontSize, runConcealment, shading } from './formatting.ts';
import { isOn, override, stack } from './styles.ts';
import { readTable } from './table.ts';

/** Elements that show their content unchanged. */
const TRANSPARENT = new Set([
  'w:hyperlink',
  'w:ins',
  'w:moveTo',
  'w:smartTag',
  'w:customXml',
  'w:sdtContent',
  'w:dir',
  'w:bdo',
]);

/** Reads paragraphs, tables and runs in order. Text in markup that is not known here is withheld. */
export function readContent(parent: XmlElement, context: Context): void {
  for (const element of children(parent)) {
    const { name } = element;
    if (name === 'w:r' || name === 'm:r') readRun(element, context);
    else if (name === 'w:p') readParagraph(element, context);
    else if (name === 'w:tbl') readTable(element, context, readContent);
    else if (name === 'w:sdt') readContentControl(element, context);
    else if (name === 'w:del' || name === 'w:moveFrom')
      readContent(element, conceal(context, hiddenBy('deleted_text')));
    else if (name === 'w:altChunk') attachChunk(element, context);
    else if (name === 'w:fldSimple') {
      judgeInstruction(element.attributes['w:instr'] ?? '', context.document.file.output);
      readContent(element, context);
    } else if (TRANSPARENT.has(name) || (name.startsWith('m:') && name !== 'm:phant')) {
      context.document.file.output.withhold(element.attributes['w:tooltip'] ?? '', hiddenBy('alt_text'));
      readContent(element, context);
    } else if (!name.endsWith('Pr')) context.document.file.output.add(wordsOf(element), uncertainBy('unknown_markup'));
  }
}

function readParagraph(element: XmlElement, outer: Context): void {
  const { styles, theme, file } = outer.document;
  const direct = child(element, 'w:pPr');
  const style = styles.resolve('paragraph', child(direct, 'w:pStyle'));
  const paragraph = override(stack(outer.paragraph, style.paragraph), direct);
  const backdrop = paintOver(outer.backdrop, shading(paragraph.get('w:shd'), theme));
  const covers = coversIn(element, outer);
  readContent(element, { ...outer, run: stack(outer.run, style.run), paragraph, backdrop, covers });
  file.output.endParagraph(outer.inCell);
}

/** A bound control shows the data that it is bound to, whatever text it was saved with. */
function readContentControl(control: XmlElement, context: Context): void {
  const properties = child(control, 'w:sdtPr');
  const content = child(control, 'w:sdtContent');
  if (!content) return;
  const formatted = ['w:showingPlcHdr', 'w:date', 'w:dropDownList', 'w:comboBox', 'w14:checkbox'];
  const bound = child(properties, 'w:dataBinding') && !formatted.some((name) => child(properties, name));
  readContent(
    content,
    conceal(context, bound && !context.document.isBoundValue(wordsOf(content)) && uncertainBy('bound_data')),
  );
}

function attachChunk(chunk: XmlElement, { document, path, concealment }: Context): void {
  if (!concealment) document.file.attach(path, chunk.attributes['r:id']);
}

function readRun(element: XmlElement, outer: Context): void {
  const { styles, theme, page } = outer.document;
  const direct = child(element, 'w:rPr');
  const styled = stack(outer.run, styles.resolve('character', child(direct, 'w:rStyle')).run);
  const run = children(element, 'w:rPr').reduce(override, styled);
  const { paragraph, backdrop, automaticColour, clip } = outer;
  const textContext = conceal(
    outer,
    runConcealment({ run, paragraph, backdrop, automaticColour, page, theme }) ??
      (clip && clipping(clip, clip.characterCount, fontSize(run))) ??
      (outer.covers.length > 0 && uncertainBy('covered')),
  );
  const struck = isOn(run.get('w:strike')) || isOn(run.get('w:dstrike'));
  for (const item of children(element)) {
    if (['w:drawing', 'w:pict', 'w:object'].includes(item.name)) {
      // The size and colour of a run do not touch a shape that it anchors.
      readDrawing(item, conceal(outer, isOn(run.get('w:vanish')) && hiddenBy('hidden_run')), readContent);
    } else if (item.name !== 'w:rPr') readRunItem(item, textContext, struck);
  }
}

function readRunItem(item: XmlElement, context: Context, struck: boolean): void {
  const { output } = context.document.file;
  const { fields, concealment } = context;
  switch (item.name) {
    case 'w:t':
    case 'm:t':
      if (fields.inInstruction) fields.addInstruction(textOf(item));
      else output.add(textOf(item).replace(/[\r\n\t]/g, ' '), concealment, struck);
      break;
    case 'w:instrText':
      fields.addInstruction(textOf(item));
      break;
    case 'w:fldChar':
      fields.step(item.attributes['w:fldCharType']);
      break;
    case 'w:delText':
      output.add(textOf(item), hiddenBy('deleted_text'));
      break;
    case 'w:tab':
    case 'w:ptab':
      if (context.inCell) output.space();
      else output.nextCell();
      break;
    case 'w:br':
    case 'w:cr':
      output.endParagraph(context.inCell);
      break;
    case 'w:footnoteReference':
    case 'w:endnoteReference':
      if (!concealment)
        context.document.shownNotes.add(`${item.name.replace('Reference', '')} ${item.attributes['w:id']}`);
      break;
    case 'w:noBreakHyphen':
      output.add('-', concealment, struck);
      break;
    case 'w:ruby':
      for (const part of children(item, 'w:rubyBase')) readContent(part, context);
      break;
    default:
      output.add(wordsOf(item), uncertainBy('unknown_markup'));
  }
}
