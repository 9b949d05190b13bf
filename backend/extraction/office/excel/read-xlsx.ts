import type { Reading } from '../../reader.ts';
import { child, children, textOf } from '../../xml/element.ts';
import { refuseDdeFormula } from '../active-content.ts';
import type { OfficeFile } from '../ooxml/office-file.ts';
import { Theme } from '../ooxml/theme.ts';
import { isTrue } from '../ooxml/values.ts';
import { hiddenBy } from '../reading-builder.ts';
import { type RichText, richText } from './cells.ts';
import { readSheet } from './sheet.ts';
import { SheetStyles } from './styles.ts';

export function readXlsx(file: OfficeFile): Reading {
  const { mainPath, output } = file;
  const root = file.main('workbook');
  const styles = new SheetStyles(file.related(mainPath, 'styles'), new Theme(file.related(mainPath, 'theme')));
  const from1904 = isTrue(child(root, 'workbookPr')?.attributes.date1904);
  const workbook = { file, styles, from1904, sharedStrings: readSharedStrings(file, styles) };
  const views = children(child(root, 'bookViews'));
  const windowHidden =
    views.length > 0 && views.every(({ attributes }) => (attributes.visibility ?? 'visible') !== 'visible');
  children(child(root, 'sheets')).forEach(({ attributes }, index) => {
    output.startPage(index + 1);
    const hidden = windowHidden || (attributes.state ?? 'visible') !== 'visible';
    readSheet(file.requiredPath(mainPath, attributes['r:id']), hidden ? hiddenBy('hidden_sheet') : undefined, workbook);
  });
  for (const formula of children(child(root, 'definedNames')).map(textOf)) {
    refuseDdeFormula(formula);
    if (formula.startsWith('"')) output.withhold(formula, hiddenBy('properties'));
  }
  return output.finish();
}

function readSharedStrings(file: OfficeFile, styles: SheetStyles): RichText[] {
  const strings: RichText[] = [];
  const path = file.relations(file.mainPath, 'sharedStrings')[0]?.path;
  if (path) file.stream(path, ['si'], (element) => strings.push(richText(element, styles)));
  return strings;
}
