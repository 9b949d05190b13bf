import { hasProgram } from '../container/embedded-object.ts';
import { block, refuseRemoteSource } from '../office/active-content.ts';
import { hiddenBy, type ReadingBuilder } from '../office/reading-builder.ts';
import { judgeInstruction } from '../office/word/fields.ts';

/** Groups marked `\*` are skipped by readers that do not know them. Word shows these. */
export const SHOWN = new Set('shpinst shptxt do dptxbxtext nesttableprops footnote ud cs background'.split(' '));

/** Groups that hold no prose, or repeat what stands elsewhere. */
export const IGNORED = new Set(
  `fonttbl colortbl stylesheet listtable listoverridetable revtbl rsidtbl generator xmlnstbl themedata datastore
  colorschememapping latentstyles pgdsctbl pgptbl pict shppict nonshppict blipuid shprslt nonesttables bkmkstart bkmkend
  pn pnseclvl pntext listtext datafield formfield wgrffmtfilter panose falt fchars lchars atnid atnref atrfstart atrfend
  atndate objclass objname oleclsid xmlopen xmlattr ftnsep ftnsepc aftnsep aftnsepc defchp defpap mmathPr upr`.split(
    /\s+/,
  ),
);

/** Groups whose text is withheld, with the technique's name. */
export const ASIDES: ReadonlyMap<string, string> = new Map(
  Object.entries({
    info: 'properties',
    userprops: 'properties',
    docvar: 'properties',
    annotation: 'comment',
    atnauthor: 'comment',
    xe: 'field_code',
    tc: 'field_code',
  }),
);

const COMPOUND_FILE_START = Buffer.from('d0cf11e0a1b11ae1', 'hex');
/** An object's data starts with two numbers, then the name of its class. */
const DOCUMENT_OBJECT =
  /^.{12}(?:Excel\.(?:Sheet|Chart)|Word\.(?:Document|Picture)|PowerPoint\.(?:Show|Slide)|AcroExch\.Document|PBrush|StaticMetafile|StaticDib)(?:\.\w+)?\0/s;

/** Groups whose text is gathered and then judged as a whole. */
export const JUDGES: ReadonlyMap<string, (text: string, output: ReadingBuilder) => void> = new Map([
  ['fldinst', judgeInstruction],
  ['template', refuseRemoteSource],
  ['objdata', readObject],
]);

function readObject(hex: string, output: ReadingBuilder): void {
  const data = Buffer.from(hex.replace(/[^\da-f]/gi, ''), 'hex');
  if (!DOCUMENT_OBJECT.test(data.toString('latin1', 0, 100))) block('an embedded program');
  const start = data.indexOf(COMPOUND_FILE_START);
  if (start < 0) return;
  const bytes = data.subarray(start);
  if (hasProgram(bytes)) block('an embedded program');
  output.files.push({ name: '', bytes });
}

export function withholder(technique: string): (text: string, output: ReadingBuilder) => void {
  return (text, output) => output.withhold(text, hiddenBy(technique));
}
