import { type PdfDocument, rewrite } from './document.ts';

/** A name in which each letter may be written as `#` and its code. */
function namePattern(name: string): string {
  const letters = [...name].map((letter) => `(?:${letter}|#${letter.charCodeAt(0).toString(16)})`);
  return `/${letters.join('')}(?![\\w#.-])`;
}

const LAUNCH = new RegExp(`(?:${namePattern('S')}|obj)\\s*${namePattern('Launch')}`, 'i');
const SCRIPT_ACTION = new RegExp(namePattern('JavaScript'), 'i');
const SCRIPT = new RegExp(
  `${namePattern('JS')}\\s*(?:\\d+\\s+\\d+\\s+R|<[\\s\\dA-F]*>|\\((?<literal>(?:\\\\[^]|[^()\\\\]|\\([^()]{0,200}\\)){0,400})\\)|\\()`,
  'gi',
);
/** Acrobat's own formatting of form fields, and the print dialog that web shops open. */
const HARMLESS_SCRIPT =
  /^\s*(?:AF[A-Za-z]+_\w+|(?:this\.)?print)\((?:"[^"]*"|new Array ?\([\w\s",.]*\)|[\w\s,.-])*\);?\s*$/;
/** Objects inside these cannot be found in the file's bytes. */
const OBJECT_STREAM = new RegExp(namePattern('ObjStm'), 'i');

/** Whether the PDF runs a script or starts a program. PDFium's interface shows only some of the places for either. */
export function hasActiveContent(document: PdfDocument, original: string): boolean {
  let source = original;
  if (OBJECT_STREAM.test(source) || document.pdfium.call.EPDF_IsEncrypted(document.handle)) {
    source = rewrite(document);
  }
  if (LAUNCH.test(source)) return true;
  if (!SCRIPT_ACTION.test(source)) return false;
  return [...source.matchAll(SCRIPT)].some(({ groups }) => {
    const script = groups?.literal
      ?.replace(/^\xfe\xff|\0/g, '')
      .replace(/\\([()])/g, '$1')
      .replace(/\\[rn]/g, ' ');
    return !HARMLESS_SCRIPT.test(script ?? '');
  });
}
